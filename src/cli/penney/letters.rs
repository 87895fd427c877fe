//! Runs as they are typed, and the letters of the answer.

use lootjes::games::penney::{Alphabet, Run};

use crate::cli::Result;

#[derive(clap::Args)]
pub struct Letters {
    /// Print B for black, in place of Z
    #[arg(long, short)]
    black: bool,
}

impl Letters {
    /// The letters in which to answer all that was typed, which must be of one kind.
    pub fn answering(&self, typed: &[&str]) -> Result<Alphabet> {
        let letters: String = typed.iter().map(|text| text.trim()).collect();
        let alphabet = Alphabet::of(&letters)?;
        Ok(if alphabet == Alphabet::Coin { alphabet } else { self.or(alphabet) })
    }

    /// The letters that the flag asks for, or else these.
    pub fn or(&self, usual: Alphabet) -> Alphabet {
        if self.black { Alphabet::English } else { usual }
    }
}

pub fn read_run(typed: &str) -> Result<Run> {
    Ok(typed.trim().parse()?)
}
