//! What is sealed inside a note (`docs/party-protocol.md`, section 10).

use serde::{Deserialize, Serialize};

use crate::format::codec;
use crate::limits;

/// All of a letter but its branches.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Heading {
    pub answer: bool,
    pub number: u32,
    pub plan: [u8; 32],
    pub mark: u32,
    pub ring: u32,
    pub answer_key: [u8; 32],
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct Branch {
    pub ticket: [u8; 8],
    pub c: [u8; 32],
    pub s: [u8; 32],
}

#[derive(Serialize, Deserialize)]
pub struct Letter {
    pub heading: Heading,
    pub branches: Vec<Branch>,
}

impl Heading {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        codec::encode(self, &mut bytes);
        bytes
    }
}

impl Letter {
    /// As long as a letter with the longest text and `most_branches` branches.
    pub fn encode(&self, most_branches: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        codec::encode(self, &mut bytes);
        bytes.resize(93 + limits::NOTE_BYTES + 72 * most_branches, 0);
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Option<Letter> {
        let (letter, padding) = codec::decode(bytes)?;
        padding.iter().all(|&byte| byte == 0).then_some(letter)
    }
}
