//! The methods: each turns a plan into a layout. No cryptography.

mod advice;
mod choose;
mod dealers;
pub(crate) mod deck;
mod error;
pub(crate) mod layout;
mod load;
mod m1;
mod m2;
mod m3;
pub(crate) mod m4;
mod options;
pub(crate) mod party;
mod remedy;
mod scheme;
pub(crate) mod sieve;
mod size;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use advice::advise;
pub use advice::{Advice, Note, Pile, Quota, Warning};
pub(crate) use choose::choose;
pub use error::{PlanError, Remedy};
pub(crate) use layout::LayoutError;
pub use options::{Dealers, Method, Options, Way};
pub(crate) use scheme::Scheme;
