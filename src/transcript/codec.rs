//! The encoding of plans, headers and stores (`protocol.md`, section 2): bincode with integers of
//! fixed width, which gives each value one encoding.

use bincode::config::Config;
use serde::{Serialize, de::DeserializeOwned};

use crate::limits;

fn config() -> impl Config {
    bincode::config::legacy().with_limit::<{ limits::PLAN_BYTES }>()
}

pub fn encode(value: &impl Serialize, out: &mut Vec<u8>) {
    // Writing to memory cannot fail, and these types have no value that bincode refuses.
    let _ = bincode::serde::encode_into_std_write(value, out, config());
}

/// The value at the start of `bytes`, and what follows it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    let (value, length) = bincode::serde::decode_from_slice(bytes, config()).ok()?;
    Some((value, bytes.get(length..)?))
}
