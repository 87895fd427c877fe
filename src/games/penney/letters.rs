//! The game on strings of `R` and `Z`, under its Dutch names.

use super::{Replay, Run, read_deck, replay};
use crate::games::GameError;

pub use self::{tegenzet as counter, winnaar as winner};

/// The reply to a run of three: the opposite of its middle colour, then its first two.
/// `counter` is the same function.
///
/// ```
/// assert_eq!(lootjes::tegenzet("RZZ").unwrap(), "RRZ");
/// assert_eq!(lootjes::tegenzet("RGB").unwrap_err().to_string(), "ongeldige reeks");
/// ```
pub fn tegenzet(run: &str) -> Result<String, GameError> {
    let run: Option<Run> = strict(run).and_then(|run| run.parse().ok());
    let reply = run.and_then(|run| run.counter()).ok_or(GameError::InvalidRun)?;
    Ok(reply.to_string())
}

/// The tricks of the first and the second player. The runs must differ and be equally long, and
/// the deck must hold 26 of each colour; anything else is [`GameError::InvalidRuns`].
pub fn score(first: &str, second: &str, deck: &str) -> Result<(u32, u32), GameError> {
    let game = play(first, second, deck).ok_or(GameError::InvalidRuns)?;
    Ok(game.score.into())
}

/// 1 if the first player wins, 2 if the second does, 0 for a tie. Refuses what [`score`] refuses.
/// `winner` is the same function.
pub fn winnaar(first: &str, second: &str, deck: &str) -> Result<u8, GameError> {
    let game = play(first, second, deck).ok_or(GameError::InvalidRuns)?;
    Ok(match game.winner() {
        None => 0,
        Some(0) => 1,
        Some(_) => 2,
    })
}

fn play(first: &str, second: &str, deck: &str) -> Option<Replay> {
    let (first, second, deck) = (strict(first)?, strict(second)?, read_deck(strict(deck)?).ok()?);
    if first == second || first.len() != second.len() {
        return None;
    }
    if first.len() > deck.len() {
        // Any length will do here, though a `Run` is never longer than the deck.
        return Some(Replay { tricks: Vec::new(), score: [0, 0] });
    }
    Some(replay(&first.parse().ok()?, &second.parse().ok()?, &deck))
}

/// Unlike the command line, these functions take no other letters, and no lower case.
fn strict(letters: &str) -> Option<&str> {
    letters.chars().all(|letter| matches!(letter, 'R' | 'Z')).then_some(letters)
}
