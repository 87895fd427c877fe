//! Ratings on the Elo scale, from Bradley and Terry's model.
//!
//! Elo's own update depends on the order of the games, which files cannot prove. This fits all the
//! games at once: a player of strength `a` beats one of strength `b` with chance `a / (a + b)`.

use std::collections::BTreeMap;

/// The rating of a player about whom nothing is known.
const AVERAGE: f64 = 1500.0;
/// The lead in points that means odds of ten to one.
const TENFOLD: f64 = 400.0;
/// The fit ends when no strength changes by more than this part of itself.
const SETTLED: f64 = 1e-11;
const MAX_ROUNDS: usize = 1_000_000;

/// One finished game between two players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game<P> {
    /// The first beat the second.
    Won(P, P),
    /// Neither won, which counts as half a win for each.
    Tied(P, P),
}

/// Each player's rating: 1500 is average, and a lead of 400 means odds of ten to one. The order of
/// the games changes nothing. Everybody is credited with one win and one loss against an average
/// player, which keeps the rating of an unbeaten player finite.
pub fn rate<P: Ord + Clone>(games: &[Game<P>]) -> BTreeMap<P, f64> {
    // For each player and opponent: the points won and lost. Halves add up exactly, in any order.
    let mut points: BTreeMap<&P, BTreeMap<&P, [f64; 2]>> = BTreeMap::new();
    for game in games {
        let (a, b, share) = match game {
            Game::Won(a, b) => (a, b, 1.0),
            Game::Tied(a, b) => (a, b, 0.5),
        };
        for (player, opponent, share) in [(a, b, share), (b, a, 1.0 - share)] {
            let [won, lost] = points.entry(player).or_default().entry(opponent).or_default();
            *won += share;
            *lost += 1.0 - share;
        }
    }
    let players: Vec<&P> = points.keys().copied().collect();
    let index = |player: &P| players.partition_point(|&other| other < player);
    let records: Vec<Vec<_>> = points
        .values()
        .map(|record| record.iter().map(|(opponent, &points)| (index(opponent), points)).collect())
        .collect();
    let ratings = fit(&records).into_iter().map(|strength| AVERAGE + TENFOLD * strength.log10());
    players.into_iter().cloned().zip(ratings).collect()
}

/// The most likely strengths: those at which everybody's expected points equal their real points.
fn fit(records: &[Vec<(usize, [f64; 2])>]) -> Vec<f64> {
    let mut strengths = vec![1.0; records.len()];
    for _ in 0..MAX_ROUNDS {
        let mut change: f64 = 0.0;
        for (player, record) in records.iter().enumerate() {
            let own = strengths[player];
            let prior = 1.0 / (own + 1.0);
            let (mut up, mut down) = (prior, prior);
            for &(opponent, [won, lost]) in record {
                let other = strengths[opponent];
                up += won * other / (own + other);
                down += lost / (own + other);
            }
            strengths[player] = up / down;
            change = change.max((strengths[player] / own - 1.0).abs());
        }
        if change < SETTLED {
            break;
        }
    }
    strengths
}
