//! What one device does in a party (`docs/party-protocol.md`, sections 9 and 10).

pub mod act;
mod dealers;
mod dealing;
pub mod duty;
pub mod envelope;
pub mod joining;
mod mending;
pub mod notes;
pub mod planning;
pub mod ring;
pub mod store;
pub mod work;
