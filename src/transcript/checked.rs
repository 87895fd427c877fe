//! Remembering which messages were verified, so that the next command need not do it again.

use std::collections::BTreeSet;

use super::{Message, MessageId, Transcript};
use crate::crypto::challenge::Challenge;

/// The hashes of messages that were found sound. Whoever can write these bytes can get a wrong
/// message accepted, so keep them with the secrets, and do not use them for an audit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checked(BTreeSet<MessageId>);

/// A release that mends a verifier's fault changes this label, and so forgets what was checked.
fn checksum(ids: &[u8]) -> [u8; 32] {
    Challenge::new("lootjes/checked/1").with(ids).id()
}

impl Checked {
    /// The bytes to keep.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.0.iter().flatten().copied().collect();
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Damaged bytes give an empty set: all is then verified again.
    pub fn from_bytes(bytes: &[u8]) -> Checked {
        let whole = bytes.split_last_chunk().filter(|(ids, stated)| checksum(ids) == **stated);
        Checked(whole.iter().flat_map(|(ids, _)| ids.as_chunks().0).copied().collect())
    }
}

impl Transcript {
    /// The messages that have been found sound so far.
    pub fn checked(&self) -> Checked {
        Checked(self.messages().filter(|m| m.is_proven()).map(Message::id).collect())
    }

    /// Takes the signatures and proofs of these messages as verified.
    pub fn trust(&self, checked: &Checked) {
        self.messages().filter(|m| checked.0.contains(&m.id())).for_each(Message::set_proven);
    }
}
