//! Format 1's set of messages: its chain, what it shows, whom it blames, and merging copies.
#![deny(clippy::wildcard_enum_match_arm)]

mod audit;
pub(crate) mod chain;
mod checked;
mod file;
mod history;
mod memory;
mod merge;
mod outcome;
mod pending;
mod progress;
mod redo;
mod set;
mod skim;
mod union;
pub(crate) mod verify;

pub use audit::{Audit, Stray};
pub use checked::Checked;
pub use history::History;
pub use memory::{Memory, Recalled};
pub use merge::{Merged, Skipped};
pub use outcome::Outcome;
pub use pending::{Pending, Turn};
pub use progress::Progress;
pub use redo::{Redo, RedoCheck};
pub use set::Transcript;
