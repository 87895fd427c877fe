//! Finding even quotas. The search moves among permitted draws, so the quotas always admit one.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Board, Pool, gather};

/// The most teams that the search keeps a square of quotas for.
pub(crate) const EVEN_TEAMS: usize = 1_000;

/// Outweighs any gain in evenness, because a zero quota rules pairs out.
const ZERO: f64 = 100.0;

/// The quotas, with the cost to be minimised: Σ ln(quota!), which is least where most orders
/// meet them.
struct Square {
    teams: usize,
    quotas: Vec<u32>,
    /// The extra cost of a giver inside the mixed team, where households need vetoes.
    inside: f64,
    may_empty_inside: bool,
}

impl Square {
    /// What the next giver in this cell costs.
    fn price(&self, cell: usize) -> f64 {
        let is_first = self.quotas[cell] == 0 && !(cell == 0 && self.may_empty_inside);
        let even = if is_first { -ZERO } else { f64::from(self.quotas[cell] + 1).ln() };
        if cell == 0 { even + self.inside } else { even }
    }

    /// Moves one giver, and tells what that costs.
    fn shift(&mut self, team: usize, from: usize, to: usize) -> f64 {
        let (old, new) = (team * self.teams + from, team * self.teams + to);
        self.quotas[old] -= 1;
        let cost = self.price(new) - self.price(old);
        self.quotas[new] += 1;
        cost
    }
}

impl Board<'_> {
    /// This pool with a draw whose quotas are as even as the search gets them. With `narrow`, the
    /// mixed team may end up not drawing within itself, which spares all its verdicts.
    pub fn evened(&self, narrow: bool, rng: &mut impl Rng) -> Pool {
        let mut pool = self.pool.clone();
        pool.stir(self.rules, rng);
        let (teams, size) = (self.teams, self.len());
        let mut square = Square {
            teams,
            quotas: vec![0; teams * teams],
            inside: -self.share_inside().ln(),
            may_empty_inside: narrow,
        };
        for (from, &recipient) in self.giver_team.iter().zip(&pool.draw) {
            square.quotas[from * teams + self.recipient_team[recipient]] += 1;
        }
        let givers = gather(&self.giver_team, teams);
        let recipients = gather(&self.recipient_team, teams);
        let mut santas = pool.santas();
        for step in 0..5 * size + 60 * size.min(teams * teams) + 5_000 {
            // By team first, so that small teams, where the zeros are, get their share of tries.
            let mut pick = |teams: &[Vec<usize>]| teams.choose(rng)?.choose(rng).copied();
            let (Some(giver), Some(wanted)) = (pick(&givers), pick(&recipients)) else { continue };
            let ring = [giver, santas[wanted], rng.random_range(0..size)];
            let ring = &ring[..2 + step % 2];
            if !pool.may_pass(self.rules, ring) {
                continue;
            }
            let target = |giver: usize| self.recipient_team[pool.draw[giver]];
            let moves = ring.iter().zip(ring.iter().cycle().skip(1));
            let moves = moves.map(|(&a, &b)| (self.giver_team[a], target(a), target(b)));
            let cost: f64 =
                moves.clone().map(|(team, from, to)| square.shift(team, from, to)).sum();
            if cost < 1e-9 {
                pool.pass(ring);
                ring.iter().for_each(|&giver| santas[pool.draw[giver]] = giver);
            } else {
                moves.for_each(|(team, from, to)| _ = square.shift(team, to, from));
            }
        }
        pool
    }

    /// The share of pairs in the mixed team that are not of one household, kept above zero.
    fn share_inside(&self) -> f64 {
        let mut sizes = BTreeMap::<usize, [f64; 2]>::new();
        let sides =
            [(&self.pool.givers, &self.giver_team), (&self.pool.recipients, &self.recipient_team)];
        for (side, (people, teams)) in sides.into_iter().enumerate() {
            for (&person, _) in people.iter().zip(teams).filter(|(_, team)| **team == 0) {
                sizes.entry(self.rules.household_of(person)).or_default()[side] += 1.0;
            }
        }
        let total = |side: usize| sizes.values().map(|size| size[side]).sum::<f64>();
        let barred: f64 = sizes.values().map(|[givers, recipients]| givers * recipients).sum();
        1.0 - barred / (total(0) * total(1) + 1.0)
    }
}
