//! What follows from a party's records (`docs/party-protocol.md`, section 7).

mod blame;
pub mod chores;
pub mod hands;
pub mod line;
mod names;
pub mod owing;
mod people;
pub mod plans;
mod whole;

pub use whole::State;
