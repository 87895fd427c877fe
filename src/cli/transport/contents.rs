//! What a place can hold, as far as a place must know it.

use lootjes::{Error, Transcript};

use crate::cli::Result;

pub enum Contents {
    Transcript(Transcript),
}

impl Contents {
    /// The name of a transcript's first piece, which holds its plan.
    pub const PLAN: &str = "plan.lootjes";
    /// The names that a first piece can have.
    pub(super) const FIRSTS: [&str; 1] = [Contents::PLAN];

    pub fn from_bytes(bytes: &[u8]) -> Result<Contents> {
        Ok(Contents::Transcript(Transcript::from_bytes(bytes)?))
    }

    /// Whether these bytes are a whole file, but of another draw.
    pub(super) fn is_rival(&self, bytes: &[u8]) -> bool {
        match self {
            Contents::Transcript(transcript) => {
                matches!(Transcript::from_copy(transcript.plan(), bytes), Err(Error::OtherDraw))
            }
        }
    }
}
