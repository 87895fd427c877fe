//! The frame around stored secrets (`protocol.md`, section 9.1): a label, a version, a checksum.
#![deny(clippy::indexing_slicing)]

use zeroize::Zeroizing;

use crate::crypto::challenge::Challenge;
use crate::error::Error;

pub const SECRETS: &[u8] = b"LOOTJES\x02";
pub const IDENTITY: &[u8] = b"LOOTJES\x03";
const VERSION: [u8; 4] = 1u32.to_le_bytes();

fn checksum(bytes: &[u8]) -> [u8; 32] {
    Challenge::new("lootjes/store").with(bytes).id()
}

/// `write` adds at most `room` bytes: a buffer that grew would leave a copy that is not wiped.
pub fn frame(magic: &[u8], room: usize, write: impl FnOnce(&mut Vec<u8>)) -> Zeroizing<Vec<u8>> {
    let mut bytes = Zeroizing::new(Vec::with_capacity(magic.len() + VERSION.len() + room + 32));
    bytes.extend_from_slice(magic);
    bytes.extend_from_slice(&VERSION);
    write(&mut bytes);
    let checksum = checksum(&bytes);
    bytes.extend_from_slice(&checksum);
    bytes
}

pub fn unframe<'a>(magic: &[u8], bytes: &'a [u8]) -> Result<&'a [u8], Error> {
    let (framed, _) = (bytes.split_last_chunk())
        .filter(|(framed, stated)| checksum(framed) == **stated)
        .ok_or(Error::BadStore)?;
    framed.strip_prefix(magic).and_then(|rest| rest.strip_prefix(&VERSION)).ok_or(Error::BadStore)
}
