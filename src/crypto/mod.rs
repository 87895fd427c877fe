//! The engine. It knows no names, seats or files, and uses the symbols of `protocol.md`.
#![allow(non_snake_case)]

pub mod batch;
pub mod card;
pub mod challenge;
pub mod group;
pub mod linear;
pub mod parallel;
pub mod product;
pub mod secret;
pub mod shuffle;
pub mod signing;
pub mod unlock;
pub mod wire;

pub use signing::PublicKey;

#[cfg(test)]
mod tests;
