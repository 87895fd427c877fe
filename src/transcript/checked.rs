//! Remembering which messages were verified, so that the next command need not do it again.

use std::collections::BTreeSet;

use super::set::Transcript;
use crate::format::v1::store;
use crate::plan::MessageId;
use crate::protocol::Message;

/// The hashes of messages that were found sound. Whoever can write these bytes can get a wrong
/// message accepted, so keep them with the secrets, and do not use them for an audit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checked(pub(crate) BTreeSet<MessageId>);

impl Checked {
    /// The bytes to keep.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::write_checked(self.0.iter())
    }

    /// Damaged bytes give an empty set: all is then verified again.
    pub fn from_bytes(bytes: &[u8]) -> Checked {
        Checked(store::read_checked(bytes).iter().copied().collect())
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
