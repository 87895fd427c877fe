//! The engine. It knows no names, seats or files, and uses the symbols of `protocol.md`.

mod signing;

pub use signing::PublicKey;
