//! Draw Secret Santa names, or deal cards, by passing a file around.
#![deny(missing_docs, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod crypto;
pub mod games;
pub mod limits;
mod methods;
mod roster;
mod rules;
mod text;

pub use crypto::PublicKey;
pub use games::penney::{counter, score, tegenzet, winnaar, winner};

pub use methods::{
    Advice, Dealers, Method, Note, Options, Pile, PlanError, Quota, Remedy, Warning, Way,
};
pub use roster::{FileKind, Person, Roster, RosterCause, RosterError, RosterLimit, RosterWarning};
pub use text::printable;
