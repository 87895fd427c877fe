//! Colours and runs, and reading them from letters.

use std::fmt;
use std::str::FromStr;

use super::{DECK, EACH_COLOUR};
use crate::games::GameError;

/// The colour of a card. Prints as `R` or `Z` (Dutch *zwart*).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    /// Hearts and diamonds.
    Red,
    /// Clubs and spades.
    Black,
}

impl Colour {
    fn opposite(self) -> Colour {
        match self {
            Colour::Red => Colour::Black,
            Colour::Black => Colour::Red,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Colour::Red => "R",
            Colour::Black => "Z",
        })
    }
}

/// A player's pick: 1 to 52 colours. Parses from `R` and `Z` or `B`, in either case.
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
        f.pad(&self.0.iter().map(Colour::to_string).collect::<String>())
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
    let red = deck.iter().filter(|&&colour| colour == Colour::Red).count();
    let black = deck.len() - red;
    if red == EACH_COLOUR && black == EACH_COLOUR {
        Ok(deck)
    } else {
        Err(GameError::NotADeck { red, black })
    }
}

fn read_colours(letters: &str) -> Result<Vec<Colour>, GameError> {
    letters
        .chars()
        .map(|letter| match letter.to_ascii_uppercase() {
            'R' => Ok(Colour::Red),
            'Z' | 'B' => Ok(Colour::Black),
            _ => Err(GameError::NotAColour(letter)),
        })
        .collect()
}
