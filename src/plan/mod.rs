//! What is agreed before anybody acts: who takes part, under which keys, and by which rules.
#![deny(clippy::wildcard_enum_match_arm)]

mod briefing;
pub(crate) mod cells;
pub(crate) mod changes;
mod encoding;
mod identity;
mod ids;
mod making;
pub(crate) mod terms;
mod valid;

pub use briefing::{Briefing, Makeup, NimSetup, Subject};
pub use changes::Change;
pub use identity::Identity;
pub(crate) use ids::MessageId;
pub use ids::{DrawId, Fingerprint, Seat};
pub use making::Player;
pub use terms::{Reached, Replaced};
pub use valid::{Kind, Plan};
