//! Estimating the permitted share of a board's orders, where counting costs too much.
//!
//! Each sample lets the givers pick among what is left and allowed, and is weighed by the chance
//! that blind picks had been allowed too. The mean weight is the share.

use num_bigint::BigUint;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Board, Draw, gather, log10};

/// Steps for all parts of a draw together.
const EFFORT: usize = 1_500_000;
/// With more forbidden pairs than this hardly any order is permitted, and listing them is costly.
const MOST_FORBIDDEN: usize = 500_000;

/// For estimates and searches that everybody must be able to repeat. Never for secrets.
pub(crate) fn public_rng() -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(0)
}

/// How many of a board's orders are permitted.
pub(crate) struct Odds {
    pub exact: Option<BigUint>,
    pub log10: f64,
    /// The permitted share. An estimate errs on the low side.
    pub share: f64,
    /// The same without that margin.
    pub likely_share: f64,
}

impl Board<'_> {
    pub fn odds(&self) -> Odds {
        let orders = log10(&self.orders());
        if let Some(count) = self.count() {
            let log10 = log10(&count);
            let share = 10f64.powf(log10 - orders).min(1.0);
            return Odds { exact: Some(count), log10, share, likely_share: share };
        }
        let (weights, _) = self.sample(20_000);
        let samples = weights.len() as f64;
        let mean = weights.iter().sum::<f64>() / samples;
        let squares: f64 = weights.iter().map(|weight| (weight - mean).powi(2)).sum();
        let share = (mean - 3.0 * squares.sqrt() / samples).max(0.0);
        Odds { exact: None, log10: (orders + mean.log10()).max(0.0), share, likely_share: mean }
    }

    /// The weights of up to `most` samples, and the draws of those that did not get stuck.
    pub fn sample(&self, most: usize) -> (Vec<f64>, Vec<Draw>) {
        let size = self.len();
        if (0..size).map(|giver| self.forbidden_count(giver)).sum::<usize>() > MOST_FORBIDDEN {
            return (vec![0.0], Vec::new());
        }
        let forbidden: Vec<Vec<usize>> = (0..size).map(|giver| self.forbidden(giver)).collect();
        let steps = 1 + forbidden.iter().map(Vec::len).sum::<usize>() / size;
        let samples = (EFFORT / self.rules.people() / steps).max(64).min(most);
        // Whoever has the least choice picks first, or most samples would get stuck.
        let mut order: Vec<usize> = (0..size).collect();
        order.sort_by_key(|&giver| std::cmp::Reverse(forbidden[giver].len()));
        let teams = gather(&self.giver_team, self.teams);
        let target = |&giver: &usize| self.recipient_team[self.pool.draw[giver]];
        let mut targets: Vec<Vec<usize>> =
            teams.iter().map(|team| team.iter().map(target).collect()).collect();
        let (mut urns, mut rng) = (Urns::new(self), public_rng());
        let (mut weights, mut draws) = (Vec::new(), Vec::new());
        for _ in 0..samples {
            urns.refill();
            let draw = if self.one_loop {
                urns.walk(&forbidden, &mut rng)
            } else {
                let mixed = targets.iter_mut().filter(|_| self.teams > 1);
                mixed.for_each(|team| team.shuffle(&mut rng));
                let (mut draw, mut used) = (vec![0; size], vec![0; self.teams]);
                let done = order.iter().try_for_each(|&giver| {
                    let from = self.giver_team[giver];
                    used[from] += 1;
                    let to = targets[from][used[from] - 1];
                    draw[giver] = urns.take(to, &forbidden[giver], &mut rng)? as u16;
                    Some(())
                });
                done.map(|()| draw)
            };
            weights.push(if draw.is_some() { urns.weight } else { 0.0 });
            draws.extend(draw);
        }
        (weights, draws)
    }
}

/// The recipients of each team; the first `left` of them are not taken yet.
struct Urns<'a> {
    team: &'a [usize],
    members: Vec<Vec<usize>>,
    left: Vec<usize>,
    place: Vec<usize>,
    weight: f64,
}

impl<'a> Urns<'a> {
    fn new(board: &'a Board<'_>) -> Urns<'a> {
        let members = gather(&board.recipient_team, board.teams);
        let mut place = vec![0; board.len()];
        members.iter().flat_map(|team| team.iter().enumerate()).for_each(|(at, &k)| place[k] = at);
        Urns { team: &board.recipient_team, members, left: Vec::new(), place, weight: 1.0 }
    }

    fn refill(&mut self) {
        self.left = self.members.iter().map(Vec::len).collect();
        self.weight = 1.0;
    }

    fn put(&mut self, recipient: usize, at: usize) {
        let members = &mut self.members[self.team[recipient]];
        let (other, from) = (members[at], self.place[recipient]);
        (members[at], members[from]) = (recipient, other);
        (self.place[other], self.place[recipient]) = (from, at);
    }

    fn remove(&mut self, team: usize, recipient: usize) {
        self.left[team] -= 1;
        self.put(recipient, self.left[team]);
    }

    fn take(&mut self, team: usize, forbidden: &[usize], rng: &mut impl Rng) -> Option<usize> {
        let mut open = self.left[team];
        for &recipient in forbidden {
            if self.team[recipient] == team && self.place[recipient] < open {
                open -= 1;
                self.put(recipient, open);
            }
        }
        self.weight *= open as f64 / self.left[team] as f64;
        let pick = (open > 0).then(|| self.members[team][rng.random_range(0..open)])?;
        self.remove(team, pick);
        Some(pick)
    }

    /// A single loop, from person 0 round to person 0.
    fn walk(&mut self, forbidden: &[Vec<usize>], rng: &mut impl Rng) -> Option<Draw> {
        let (mut draw, mut last) = (vec![0; forbidden.len()], 0);
        self.remove(0, 0);
        while self.left[0] > 0 {
            let next = self.take(0, &forbidden[last], rng)?;
            (draw[last], last) = (next as u16, next);
        }
        (!forbidden[last].contains(&0)).then_some(draw)
    }
}
