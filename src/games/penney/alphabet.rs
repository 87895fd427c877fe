//! The letters in which colours are typed and printed.

use super::colour::Colour;
use crate::games::GameError;

/// A pair of letters for red and black.
///
/// ```
/// use lootjes::games::penney::{Alphabet, Run};
///
/// let reply = "HTH".parse::<Run>()?.counter().unwrap();
/// assert_eq!(Alphabet::of("HTH")?.write(reply.colours()), "HHT");
/// assert_eq!(Alphabet::English.write(reply.colours()), "RRB");
/// # Ok::<(), lootjes::games::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// `R` and `Z` (*zwart*), as a [`Run`](super::Run) prints itself.
    Dutch,
    /// `R` and `B`.
    English,
    /// `H` and `T`, for heads and tails. Heads count as red.
    Coin,
}

impl Alphabet {
    /// The alphabet in which to answer these letters: `Coin` for `H` and `T`, and `Dutch` for `R`,
    /// `Z` and `B`, in either case. Any other letter is refused, and so is a mix of the two kinds.
    pub fn of(letters: &str) -> Result<Alphabet, GameError> {
        let (mut coin, mut card) = (None, None);
        for letter in letters.chars() {
            let seen = match letter.to_ascii_uppercase() {
                'H' | 'T' => &mut coin,
                'R' | 'Z' | 'B' => &mut card,
                _ => return Err(GameError::NotAColour(letter)),
            };
            seen.get_or_insert(letter);
        }
        match (coin, card) {
            (Some(coin), Some(card)) => Err(GameError::MixedLetters { coin, card }),
            (Some(_), None) => Ok(Alphabet::Coin),
            (None, _) => Ok(Alphabet::Dutch),
        }
    }

    /// One letter for each colour.
    pub fn write(self, colours: &[Colour]) -> String {
        let [red, black] = match self {
            Alphabet::Dutch => ['R', 'Z'],
            Alphabet::English => ['R', 'B'],
            Alphabet::Coin => ['H', 'T'],
        };
        colours.iter().map(|&colour| if colour == Colour::Red { red } else { black }).collect()
    }
}
