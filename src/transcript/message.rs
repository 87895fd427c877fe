//! A signed message and its encoding (`protocol.md`, section 6.1).
#![deny(clippy::indexing_slicing)]

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use ed25519_dalek::{Signer, SigningKey};
use serde::{Deserialize, Serialize};

use super::bodies::Decoded;
use super::codec;
use super::ids::{DrawId, MessageId, Seat};
use super::steps::{Act, Step};
use crate::crypto::PublicKey;
use crate::crypto::challenge::Challenge;
use crate::crypto::wire::Reader;
use crate::error::Fault;

/// The order of the fields is the file format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub draw: [u8; 32],
    pub seat: u32,
    pub act: Act,
    pub index: u32,
    pub key: PublicKey,
    /// The messages that this one depends on.
    pub names: Vec<MessageId>,
}

impl Header {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        codec::encode(self, &mut bytes);
        bytes
    }

    /// Where every challenge of the message starts: it ties each proof to the draw, the author,
    /// its key, the step and all that the step depends on.
    pub fn challenge(&self) -> Challenge {
        Challenge::new("lootjes/proof").with(&self.encode())
    }

    /// What a pinned seat's identity key signs: the first message, up to that signature.
    pub fn endorsed(&self, body: &[u8]) -> [u8; 64] {
        Challenge::new("lootjes/endorsement").with(&self.encode()).with(body).digest()
    }
}

/// One signed step of one seat. Cheap to clone.
#[derive(Clone)]
pub struct Message(Arc<Inner>);

struct Inner {
    header: Header,
    body: Vec<u8>,
    signature: [u8; 64],
    digest: [u8; 64],
    id: MessageId,
    signed: OnceLock<bool>,
    /// Whether this was found sound before. That follows from the message and those that it names
    /// by hash, so it holds in every transcript that has them.
    proven: AtomicBool,
    decoded: Decoded,
}

fn digest(content: &[u8]) -> [u8; 64] {
    Challenge::new("lootjes/message").with(content).digest()
}

fn id(digest: &[u8; 64], signature: &[u8; 64]) -> MessageId {
    Challenge::new("lootjes/id").with(digest).with(signature).id()
}

impl Message {
    fn new(header: Header, body: Vec<u8>, digest: [u8; 64], signature: [u8; 64]) -> Message {
        let (id, decoded) = (id(&digest, &signature), Decoded::default());
        let (signed, proven) = (OnceLock::new(), AtomicBool::new(false));
        Message(Arc::new(Inner { header, body, signature, digest, id, signed, proven, decoded }))
    }

    pub(crate) fn sign(header: Header, body: Vec<u8>, key: &SigningKey) -> Message {
        let digest = digest(&[header.encode().as_slice(), &body].concat());
        Message::new(header, body, digest, key.sign(&digest).to_bytes())
    }

    /// Reads one record. The id at its end shows damage without the cost of checking a signature.
    pub(crate) fn read(records: &mut Reader) -> Result<Message, Fault> {
        let cut = |_| Fault::damage("it ends in the middle of a message");
        let length = records.u32().map_err(cut)?;
        let content = records.take(length as usize).map_err(cut)?;
        let (signature, stated) = (records.array().map_err(cut)?, records.array().map_err(cut)?);
        let digest = digest(content);
        if id(&digest, signature) != *stated {
            return Err(Fault::damage("a message does not match its checksum"));
        }
        let (header, body) =
            codec::decode(content).ok_or_else(|| Fault::damage("a message cannot be read"))?;
        Ok(Message::new(header, body.to_vec(), digest, *signature))
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        let Inner { header, body, signature, id, .. } = &*self.0;
        let header = header.encode();
        let length = (header.len() + body.len()) as u32;
        for piece in [&length.to_le_bytes(), header.as_slice(), body, signature, id] {
            out.extend_from_slice(piece);
        }
    }

    /// The length of what `write` writes.
    pub(crate) fn size(&self) -> usize {
        184 + 32 * self.names().len() + self.body().len()
    }

    /// Whether the signature is valid. The answer is remembered.
    pub fn is_signed(&self) -> bool {
        *self.0.signed.get_or_init(|| self.key().signed(&self.0.digest, &self.0.signature))
    }

    /// The draw that the message is for.
    pub fn draw(&self) -> DrawId {
        DrawId(self.header().draw)
    }

    /// The seat that the message speaks for.
    pub fn seat(&self) -> Seat {
        Seat(self.header().seat)
    }

    /// A name for the message's file in a folder. It holds no user's text, and other messages get
    /// other names.
    pub fn file_name(&self) -> String {
        let Step { act, index, seat } = self.step();
        format!("{:05}-{act}-{index}-{:.16}.lootje", seat.0, hex::encode(self.id()))
    }

    pub(crate) fn header(&self) -> &Header {
        &self.0.header
    }

    pub(crate) fn step(&self) -> Step {
        Step { act: self.header().act, index: self.header().index, seat: self.seat() }
    }

    pub(crate) fn key(&self) -> PublicKey {
        self.header().key
    }

    pub(crate) fn names(&self) -> &[MessageId] {
        &self.header().names
    }

    pub(crate) fn body(&self) -> &[u8] {
        &self.0.body
    }

    pub(crate) fn id(&self) -> MessageId {
        self.0.id
    }

    pub(crate) fn decoded(&self) -> &Decoded {
        &self.0.decoded
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.0.proven.load(Ordering::Relaxed)
    }

    pub(crate) fn set_proven(&self) {
        self.0.signed.get_or_init(|| true);
        self.0.proven.store(true, Ordering::Relaxed);
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Message {}

impl std::hash::Hash for Message {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Message({})", self.file_name())
    }
}
