//! One ticket's secret store (`docs/party-protocol.md`, section 9.1).

use serde::{Deserialize, Serialize};
use zeroize::{Zeroize, ZeroizeOnDrop, Zeroizing};

use super::file;
use super::record::Record;
use crate::crypto::wire::Reader;
use crate::error::Error;
use crate::format::frame::{frame, unframe};
use crate::format::{FileType, codec};

const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize, ZeroizeOnDrop)]
pub struct Kept {
    pub signing_key: [u8; 32],
    pub z: [u8; 32],
    /// The seed of the ticket's note key, and of its keys for answers.
    pub note_secret: [u8; 32],
    /// Whether this store came from a backup.
    pub restored: bool,
    /// The plans that were there when a restored store first saw the party.
    pub found: Option<Vec<[u8; 32]>>,
    pub withdrawn: bool,
    /// Whether its owner has agreed to deal.
    pub agreed: bool,
    pub shares: Vec<Share>,
    /// The plans in doubt that its owner has been told of, and has agreed to replace.
    pub forgiven: Vec<[u8; 32]>,
    /// What the envelope last showed.
    pub card: Option<Card>,
    /// A recipient whom the rules forbid, and its owner takes all the same.
    pub accepted: Option<[u8; 16]>,
    /// The notes of others that have been shown.
    pub read: Vec<[u8; 32]>,
    /// A note is sealed to its reader alone, so its writer keeps the text.
    pub written: Vec<Written>,
}

/// A dealer's share of one plan's key.
#[derive(Clone, Serialize, Deserialize, Zeroize)]
pub struct Share {
    pub plan: [u8; 32],
    /// `None` once the party is closed.
    pub x: Option<[u8; 32]>,
    /// The last step of the one chain on which it has handed out.
    pub end: Option<[u8; 32]>,
    /// Whether it came from a backup, so that another store may have it too.
    pub restored: bool,
}

#[derive(Clone, Serialize, Deserialize, Zeroize)]
pub struct Card {
    pub plan: [u8; 32],
    pub recipient: [u8; 16],
}

#[derive(Clone, Serialize, Deserialize, Zeroize)]
pub struct Written {
    pub record: [u8; 32],
    /// The conversation: the plan and the mark that make its writer the giver or the recipient.
    pub plan: [u8; 32],
    pub mark: u32,
    /// The hash of a question's ring, from which its key for answers follows.
    pub ring: [u8; 32],
    pub answer: bool,
    pub number: u32,
    pub text: String,
}

/// `records` start with the ticket.
pub fn write(kept: &Kept, records: &[&[u8]]) -> Zeroizing<Vec<u8>> {
    let lists = kept.shares.len()
        + kept.forgiven.len()
        + kept.found.iter().flatten().count()
        + kept.read.len();
    let texts: usize = kept.written.iter().map(|note| 150 + note.text.len()).sum();
    let room = 300 + 120 * lists + texts + records.iter().map(|bytes| bytes.len()).sum::<usize>();
    frame(FileType::Member, VERSION, room, |out| {
        codec::encode(kept, out);
        records.iter().for_each(|bytes| out.extend_from_slice(bytes));
    })
}

pub fn read(bytes: &[u8]) -> Result<(Kept, Vec<Record>), Error> {
    let (kept, records) =
        codec::decode(unframe(FileType::Member, VERSION, bytes)?).ok_or(Error::BadStore)?;
    Ok((kept, file::read_all(Reader(records)).map_err(|_| Error::BadStore)?))
}
