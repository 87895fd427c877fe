//! Transcript files and message files (`protocol.md`, section 6.3).
#![deny(clippy::indexing_slicing)]

use super::{Message, Plan, Transcript};
use crate::crypto::wire::Reader;
use crate::error::{Cause, Error, Fault};
use crate::limits;

const TRANSCRIPT: &[u8] = b"LOOTJES\0";
const MESSAGE: &[u8] = b"LOOTJES\x01";

impl Transcript {
    /// Reads a transcript file. This finds damage, but checks no signature or proof.
    pub fn from_bytes(bytes: &[u8]) -> Result<Transcript, Error> {
        let (plan, records) = split(bytes)?;
        Transcript::with_records(Plan::decode(plan)?, records)
    }

    /// Reads a transcript file that should be of `plan`'s draw. Another gives [`Error::OtherDraw`].
    /// This lays out no plan, which can be costly however small the file is.
    pub fn from_copy(plan: &Plan, bytes: &[u8]) -> Result<Transcript, Error> {
        let (theirs, records) = split(bytes)?;
        if theirs != plan.bytes() {
            return Err(Error::OtherDraw);
        }
        Transcript::with_records(plan.clone(), records)
    }

    fn with_records(plan: Plan, mut file: Reader) -> Result<Transcript, Error> {
        let mut transcript = Transcript::new(plan);
        while !file.0.is_empty() {
            let message = Message::read(&mut file)?;
            let last = transcript.messages.keys().next_back();
            if last >= Some(&(message.step(), message.id())) {
                return Err(Fault::damage("its messages are out of order").into());
            }
            transcript.insert(message).map_err(|error| match error {
                Error::OtherDraw => Fault::damage("it holds a message of another draw").into(),
                limit => limit,
            })?;
        }
        Ok(transcript)
    }

    /// The transcript file. The same messages give the same bytes, in whatever order they came.
    pub fn to_bytes(&self) -> Vec<u8> {
        let plan = self.plan.bytes();
        let length = (plan.len() as u32).to_le_bytes();
        let mut out = [TRANSCRIPT, &length, plan, &self.plan.id().0].concat();
        out.reserve_exact(self.size - out.len());
        self.messages().for_each(|message| message.write(&mut out));
        out
    }

    /// The length of a file with this plan and no messages.
    pub(super) fn empty_size(plan: &Plan) -> usize {
        TRANSCRIPT.len() + 4 + plan.bytes().len() + 32
    }
}

impl Message {
    /// Reads a message file. This finds damage, but checks no signature or proof.
    pub fn from_bytes(bytes: &[u8]) -> Result<Message, Error> {
        let mut file = open(bytes, MESSAGE)?;
        let message = Message::read(&mut file)?;
        file.finish().map_err(|_| Fault::damage("it goes on after its message"))?;
        Ok(message)
    }

    /// The message as a file of its own, for a shared folder.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = MESSAGE.to_vec();
        self.write(&mut out);
        out
    }

    /// Whether these bytes start as a message file does, and not as a whole transcript.
    pub fn is_message_file(bytes: &[u8]) -> bool {
        bytes.starts_with(MESSAGE)
    }
}

/// A transcript file's encoded plan and its records, if they are within the limits.
fn split(bytes: &[u8]) -> Result<(&[u8], Reader<'_>), Error> {
    let mut file = open(bytes, TRANSCRIPT)?;
    let cut = |_| Fault::damage("it ends in the middle of the plan");
    let length = file.u32().map_err(cut)?;
    let plan = file.take(length as usize).map_err(cut)?;
    if Plan::id_of(plan).0 != *file.array().map_err(cut)? {
        return Err(Fault::damage("the plan does not match its checksum").into());
    }
    Error::within(plan.len(), limits::PLAN_BYTES, "bytes in a plan")?;

    // Counted by their lengths alone, so that too many are refused before any is held.
    let mut records = Reader(file.0);
    let skip = || {
        let length = records.u32().ok()?;
        records.take(length as usize).and_then(|_| records.take(64 + 32)).ok()
    };
    Error::within(std::iter::from_fn(skip).count(), limits::MESSAGES, "messages in a draw")?;
    Ok((plan, file))
}

fn open<'a>(bytes: &'a [u8], magic: &[u8]) -> Result<Reader<'a>, Error> {
    Error::within(bytes.len(), limits::FILE_BYTES, "bytes in a file")?;
    let foreign = || Fault::blameless(Cause::Foreign, format!("This is {}.", recognise(bytes)));
    Ok(Reader(bytes.strip_prefix(magic).ok_or_else(foreign)?))
}

/// What people give by mistake.
fn recognise(bytes: &[u8]) -> &'static str {
    let start = bytes.get(..200).unwrap_or(bytes);
    match start.trim_ascii_start() {
        [] => "an empty file, not a draw: it may not have been downloaded or synced yet",
        _ if bytes.starts_with(MESSAGE) => {
            "one message, not a whole draw: merge it into the draw's file"
        }
        _ if bytes.starts_with(TRANSCRIPT) => "a whole draw, not one message",
        _ if bytes.starts_with(crate::seat::SECRETS) => {
            "a seat's secrets, not a draw: keep them to yourself"
        }
        _ if bytes.starts_with(b"LOOTJ") => "a draw whose start is damaged",
        [b'P', b'K', 3, 4, ..] => {
            "a zip file or a workbook, not a draw: if the draw is inside, unpack it"
        }
        [b'<', ..] => {
            "a web page, not a draw: download the file itself, not the page that shows it"
        }
        [0xff, 0xfe, b'L', 0, b'O', 0, b'O', 0, b'T', ..]
        | [0xef, 0xbb, 0xbf, b'L', b'O', b'O', b'T', ..] => {
            "a draw that an editor or a shell saved as text, which ruins it"
        }
        _ if !start.contains(&0) || start.starts_with(&[0xff, 0xfe]) => {
            "text, not a draw: if it is a roster, make a draw from it first"
        }
        _ => "not a lootjes file, or its start is damaged",
    }
}
