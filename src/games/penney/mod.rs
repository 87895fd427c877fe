//! Penney's game with a deck of cards, after Humble and Nishiyama (2010).
//!
//! Each player picks a run of colours. Cards are dealt one by one; when those on the table end in a
//! player's run, that player takes them as a trick. Most tricks after 52 cards wins.

mod letters;
mod odds;
mod replay;
mod run;

pub use letters::{counter, score, tegenzet, winnaar, winner};
pub use odds::{Odds, coin_chance, odds};
pub use replay::{Replay, Trick, replay};
pub use run::{Colour, Run, check_runs, read_deck};

/// Cards of each colour in the deck.
const EACH_COLOUR: usize = 26;
/// Cards in the deck.
const DECK: usize = 2 * EACH_COLOUR;
