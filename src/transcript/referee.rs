//! The games' picks and moves (`protocol.md`, section 7). The rules themselves are in `games`.
#![deny(clippy::indexing_slicing)]

use super::sealed::Sealed;
use super::terms::{Game, PENNEY_CARDS};
use super::{Message, Plan, Seat};
use crate::crypto::challenge::Challenge;
use crate::crypto::wire::{Flaw, Reader, TOO_SHORT, require};
use crate::games::nim::{Move, Nim};
use crate::games::penney::{Colour, Run};

pub const SALT_BYTES: usize = 32;

pub fn write_run(run: &Run) -> Vec<u8> {
    run.colours().iter().map(|&colour| (colour == Colour::Black).into()).collect()
}

fn read_run(body: &mut Reader, length: usize) -> Result<Run, Flaw> {
    let colours = (0..length).map(|_| Ok(if body.flag()? { Colour::Black } else { Colour::Red }));
    Run::new(colours.collect::<Result<_, Flaw>>()?).map_err(|_| TOO_SHORT)
}

/// The first half of the deck is red.
pub fn colour(card: usize) -> Colour {
    if card < PENNEY_CARDS as usize / 2 { Colour::Red } else { Colour::Black }
}

/// A blind pick. `opening` is the run and a salt; the draw and the seat keep it from being copied.
pub fn commitment(plan: &Plan, seat: Seat, opening: &[u8]) -> [u8; 64] {
    Challenge::new("lootjes/pick")
        .with(&plan.id().0)
        .with(&seat.0.to_le_bytes())
        .with(opening)
        .digest()
}

/// `earlier` is the first player's pick, if this is the second's.
pub fn check_pick(
    pick: &Message,
    earlier: Option<&Message>,
    length: usize,
    blind: bool,
) -> Result<(), Flaw> {
    let mut body = pick.reader();
    if blind {
        body.take(64)?;
    } else {
        read_run(&mut body, length)?;
        let copied = earlier.is_some_and(|earlier| earlier.body() == pick.body());
        require(!copied, "it is the run that the other player picked")?;
    }
    body.finish()
}

/// The end of an unlock opens its author's blind pick.
pub fn check_opening(
    plan: &Plan,
    pick: &Message,
    body: &mut Reader,
    length: usize,
) -> Result<(), Flaw> {
    let opening = body.take(length + SALT_BYTES)?;
    read_run(&mut Reader(opening), length)?;
    let committed = commitment(plan, pick.seat(), opening) == pick.body();
    require(committed, "it opens the blind pick as another")
}

/// The run in a sound open pick, or in a sound unlock of a blind game.
pub fn run_in(message: &Message, length: usize, blind: bool) -> Option<Run> {
    let start = message.body().len().checked_sub(length + if blind { SALT_BYTES } else { 0 })?;
    read_run(&mut Reader(message.body().get(start..)?), length).ok()
}

/// A game of Nim between two moves.
#[derive(Clone, Debug)]
pub struct Position {
    pub game: Nim,
    pub to_move: Seat,
}

impl Position {
    /// The plan's only set-up, or the one that `unlocks` turn up.
    pub fn start(sealed: &Sealed, unlocks: &[&Message]) -> Result<Position, Flaw> {
        let card = match unlocks {
            [] => Some(0),
            _ => sealed.unlocked(0, unlocks)?.open_cards(0)?.first().copied(),
        };
        Position::set_up(&sealed.plan, card).ok_or(Flaw("the plan has no such set-up"))
    }

    pub fn set_up(plan: &Plan, card: Option<usize>) -> Option<Position> {
        let Game::Nim { setups } = &plan.terms().game else { return None };
        let setup = setups.get(card?)?;
        Some(Position { game: setup.game()?, to_move: Seat(setup.second_starts.into()) })
    }

    pub fn after(&self, message: &Message) -> Result<Position, Flaw> {
        require(!self.game.is_over(), "the game was over")?;
        require(message.seat() == self.to_move, "it was made out of turn")?;
        let game = self.game.play(read_move(message)?);
        let game = game.map_err(|_| Flaw("the rules do not let it take those stones"))?;
        Ok(Position { game, to_move: Seat(1 - self.to_move.0) })
    }

    /// After the last stone, the player to move is the one who did not take it.
    pub fn winner(&self) -> Option<Seat> {
        let winner = if self.game.misere() { self.to_move } else { Seat(1 - self.to_move.0) };
        self.game.is_over().then_some(winner)
    }
}

pub fn write_move(Move { heap, take }: Move) -> Vec<u8> {
    [(heap as u32).to_le_bytes().as_slice(), &take.to_le_bytes()].concat()
}

pub fn read_move(message: &Message) -> Result<Move, Flaw> {
    let mut body = message.reader();
    let (heap, take) = (body.u32()? as usize, body.u64()?);
    body.finish()?;
    Ok(Move { heap, take })
}
