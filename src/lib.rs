//! Draw Secret Santa names, or deal cards, by passing a file around.
#![deny(missing_docs, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod crypto;
mod error;
pub mod games;
pub mod limits;
mod methods;
mod roster;
mod rules;
mod seat;
mod text;
mod transcript;

pub use crypto::signing::{BadKey, PublicKey};
pub use error::{Cause, Class, Error, Fault};
pub use games::penney::{counter, score, tegenzet, winnaar, winner};
pub use methods::deck::Deal;
pub use methods::{
    Advice, Dealers, Method, Note, Options, Pile, PlanError, Quota, Remedy, Warning, Way,
};
pub use roster::{FileKind, Person, Roster, RosterCause, RosterError, RosterLimit, RosterWarning};
pub use seat::{
    Action, Hand, Identity, Opening, Pending, Rehearsal, Secrets, Trouble, Turn, rehearse,
};
pub use text::printable;
pub use transcript::{
    Audit, Checked, DrawId, Fingerprint, Kind, Merged, Message, Outcome, Plan, Player, Progress,
    Reached, Replaced, Seat, Skipped, Stray, Task, Transcript,
};

#[cfg(test)]
mod tests;
