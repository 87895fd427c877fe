//! Runs and decks, and reading them from letters.

use std::fmt;
use std::str::FromStr;

use super::alphabet::Alphabet;
use super::colour::Colour;
use super::{DECK, EACH_COLOUR};
use crate::games::GameError;

/// A player's pick: 1 to 52 colours. Parses from `R` and `Z` or `B`, or else from `H` and `T`, in
/// either case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run(Vec<Colour>);

impl Run {
    /// A run of these colours, unless there are none or more than the deck holds.
    pub fn new(colours: Vec<Colour>) -> Result<Run, GameError> {
        if (1..=DECK).contains(&colours.len()) {
            Ok(Run(colours))
        } else {
            Err(GameError::RunLength(colours.len()))
        }
    }

    /// The colours, in the order in which they must be dealt.
    pub fn colours(&self) -> &[Colour] {
        &self.0
    }

    /// The classic reply to a run of three: the opposite of its middle colour, then its first two.
    /// Runs of other lengths have none.
    pub fn counter(&self) -> Option<Run> {
        match self.0[..] {
            [first, middle, _] => Some(Run(vec![middle.opposite(), first, middle])),
            _ => None,
        }
    }
}

impl serde::Serialize for Run {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Run {
    type Err = GameError;

    fn from_str(letters: &str) -> Result<Run, GameError> {
        Run::new(read_colours(letters)?)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Alphabet::Dutch.write(&self.0))
    }
}

/// Checks that two runs make an open game: they differ, and are equally long.
pub fn check_runs(first: &Run, second: &Run) -> Result<(), GameError> {
    if first.0.len() != second.0.len() {
        Err(GameError::UnequalRuns(first.0.len(), second.0.len()))
    } else if first == second {
        Err(GameError::SameRuns)
    } else {
        Ok(())
    }
}

/// Reads the colours of a whole deck, 26 of each, from the letters that a [`Run`] takes.
pub fn read_deck(letters: &str) -> Result<Vec<Colour>, GameError> {
    let deck = read_colours(letters)?;
    match count(&deck) {
        (EACH_COLOUR, EACH_COLOUR) => Ok(deck),
        (red, black) => Err(GameError::NotADeck { red, black }),
    }
}

/// Reads the colours that have been dealt so far: at most 26 of each.
pub fn read_part_of_deck(letters: &str) -> Result<Vec<Colour>, GameError> {
    let dealt = read_colours(letters)?;
    match count(&dealt) {
        (..=EACH_COLOUR, ..=EACH_COLOUR) => Ok(dealt),
        (red, black) => Err(GameError::MoreThanADeck { red, black }),
    }
}

fn count(cards: &[Colour]) -> (usize, usize) {
    let red = cards.iter().filter(|&&colour| colour == Colour::Red).count();
    (red, cards.len() - red)
}

fn read_colours(letters: &str) -> Result<Vec<Colour>, GameError> {
    Alphabet::of(letters)?;
    let colour = |letter| if "RrHh".contains(letter) { Colour::Red } else { Colour::Black };
    Ok(letters.chars().map(colour).collect())
}
