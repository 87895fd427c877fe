//! Many games from one seed, to set beside the exact odds. The generator is fast and repeatable,
//! and unfit for anything secret.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand_core::{Rng, SeedableRng};

use super::EACH_COLOUR;
use super::colour::Colour;
use super::replay::replay;
use super::run::{Run, check_runs};
use crate::games::GameError;
use crate::limits;

/// Plays up to [`limits::SIMULATED_GAMES`] games, each with a shuffled deck. Returns how many the
/// first player won, how many the second won, and the ties. The same seed plays the same games.
pub fn simulate(first: &Run, second: &Run, games: u64, seed: u64) -> Result<[u64; 3], GameError> {
    check_runs(first, second)?;
    check_count(games, limits::SIMULATED_GAMES as u64)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut deck = [Colour::Red, Colour::Black].repeat(EACH_COLOUR);
    let mut tally = [0; 3];
    for _ in 0..games {
        deck.shuffle(&mut rng);
        tally[replay(first, second, &deck).winner().unwrap_or(2)] += 1;
    }
    Ok(tally)
}

/// Like [`simulate`], but a coin is tossed until one run turns up, so no game is a tie. Long runs
/// take many tosses, which [`limits::SIMULATED_TOSSES`] bounds.
pub fn simulate_coins(
    first: &Run,
    second: &Run,
    games: u64,
    seed: u64,
) -> Result<[u64; 2], GameError> {
    check_runs(first, second)?;
    let length = first.colours().len();
    match limits::SIMULATED_TOSSES as u64 >> length {
        0 => return Err(GameError::TooManyTosses(length)),
        most => check_count(games, most.min(limits::SIMULATED_GAMES as u64))?,
    }
    let bits = |run: &Run| run.colours().iter().fold(0, |bits, &colour| bits << 1 | colour as u64);
    let (goals, mask) = ([bits(first), bits(second)], (1 << length) - 1);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut tally = [0; 2];
    for _ in 0..games {
        // The last `length` tosses, with the newest in the lowest bit.
        let mut last = rng.next_u64() & mask;
        while last != goals[0] && last != goals[1] {
            last = (last << 1 | rng.next_u64() >> 63) & mask;
        }
        tally[usize::from(last == goals[1])] += 1;
    }
    Ok(tally)
}

fn check_count(games: u64, most: u64) -> Result<(), GameError> {
    if (1..=most).contains(&games) { Ok(()) } else { Err(GameError::GameCount { games, most }) }
}
