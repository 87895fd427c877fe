//! The engine. It knows no names, seats or files, and uses the symbols of `protocol.md`.
#![allow(non_snake_case)]

pub mod batch;
pub mod card;
pub mod challenge;
pub mod group;
pub mod linear;
pub mod one_of;
pub mod parallel;
pub mod product;
pub mod same_factor;
pub mod sealing;
pub mod secret;
pub mod shuffle;
pub mod signing;
pub mod trials;
pub mod unlock;
pub mod wire;
pub mod zero_test;

pub use signing::PublicKey;

#[cfg(test)]
mod tests;
