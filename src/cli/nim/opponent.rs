//! How the computer chooses its moves.

use lootjes::games::nim::{Move, Nim};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Level {
    /// Moves at random, unless one move wins at once
    Easy,
    /// Plays the best move two times in three, and otherwise like easy
    Medium,
    /// Never misses a win
    Hard,
}

impl Level {
    /// A legal move, unless the game is over.
    pub fn choose(self, game: &Nim, rng: &mut impl Rng) -> Option<Move> {
        let best = game.best()?;
        let careful = match self {
            Level::Easy => false,
            Level::Medium => rng.random_ratio(2, 3),
            Level::Hard => true,
        };
        let to_leave = u128::from(game.misere());
        let stones: u128 = game.heaps().iter().copied().map(u128::from).sum();
        if careful || stones == u128::from(best.take) + to_leave {
            return Some(best);
        }
        let heaps = game.heaps().iter().enumerate();
        let (heap, &stones) = heaps.filter(|&(_, &stones)| stones > 0).choose(rng)?;
        Some(Move { heap, take: rng.random_range(1..=stones.min(game.limit().unwrap_or(stones))) })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn each_level_moves_legally_and_finds_more_wins_than_the_one_below() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let mut wins = |level: Level, game: &Nim| {
            let mut after = || game.play(level.choose(game, &mut rng).unwrap()).unwrap();
            (0..300).filter(|_| !after().is_winning()).count()
        };
        let game = Nim::new(vec![0, 9, 14], Some(6), false).unwrap();
        let [easy, medium, hard] =
            [Level::Easy, Level::Medium, Level::Hard].map(|l| wins(l, &game));
        assert!(
            easy < 100 && (180..260).contains(&medium) && hard == 300,
            "{easy} {medium} {hard}"
        );
        for misere in [false, true] {
            assert_eq!(wins(Level::Easy, &Nim::new(vec![0, 5], None, misere).unwrap()), 300);
        }
    }
}
