//! Dealing a deck out into tricks.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Colour, Run};

/// Cards that one player took from the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trick {
    /// Who took them: 0 for the first player, 1 for the second.
    pub player: usize,
    /// Their positions in the deck. The last of them spell that player's run.
    pub cards: Range<usize>,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The tricks in order. Cards after the last one go to nobody.
    pub tricks: Vec<Trick>,
    /// Tricks taken by the first player and by the second.
    pub score: [u32; 2],
}

impl Replay {
    /// 0 if the first player won, 1 if the second did, and `None` for a tie.
    pub fn winner(&self) -> Option<usize> {
        match self.score[0].cmp(&self.score[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }
}

/// Deals out `deck`. A card that completes both runs at once wins no trick, so equal runs, which
/// blind picks allow, tie at 0 to 0.
pub fn replay(first: &Run, second: &Run, deck: &[Colour]) -> Replay {
    let mut game = Replay { tricks: Vec::new(), score: [0, 0] };
    let mut start = 0;
    for end in 1..=deck.len() {
        let table = &deck[start..end];
        let player = match (table.ends_with(first.colours()), table.ends_with(second.colours())) {
            (true, false) => 0,
            (false, true) => 1,
            _ => continue,
        };
        game.score[player] += 1;
        game.tricks.push(Trick { player, cards: start..end });
        start = end;
    }
    game
}
