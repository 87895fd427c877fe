//! Counting permitted draws exactly, where that is affordable.

use std::collections::BTreeMap;
use std::ops::Range;

use num_bigint::{BigInt, BigUint};

use super::Board;

/// Steps for all parts of a draw together: a tenth of a second.
const EFFORT: usize = 110_000_000;

pub(crate) fn factorial(n: usize) -> BigUint {
    product(1..n as u64 + 1)
}

/// By halves, because one factor at a time takes the square of the time for thousands of them.
fn product(factors: Range<u64>) -> BigUint {
    if factors.end - factors.start < 64 {
        return factors.product();
    }
    let middle = factors.start.midpoint(factors.end);
    product(factors.start..middle) * product(middle..factors.end)
}

pub(crate) fn log10(number: &BigUint) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let leading = (number >> dropped).iter_u64_digits().next().unwrap_or(0);
    (leading as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2
}

impl Board<'_> {
    /// The number of permitted orders.
    pub fn count(&self) -> Option<BigUint> {
        let (size, people) = (self.len(), self.rules.people());
        if (0..size).all(|giver| self.forbidden_count(giver) == 0) {
            Some(self.orders())
        } else if self.one_loop {
            (size <= 17).then(|| self.count_loops().into())
        } else if self.teams == 1 && size <= 300 && !self.has_exclusions() {
            self.count_households()
        } else {
            // 20! is the last factorial that fits in 64 bits.
            (size <= 20 && 1 << size <= EFFORT / people).then(|| self.count_subsets().into())
        }
    }

    fn allowed_bits(&self, giver: usize) -> usize {
        (0..self.len()).filter(|&k| self.allows(giver, k)).map(|k| 1 << k).sum()
    }

    /// The permanent: for each set of recipients, the ways in which the first givers take it.
    fn count_subsets(&self) -> u64 {
        let size = self.len();
        let mut givers: Vec<usize> = (0..size).collect();
        givers.sort_by_key(|&giver| self.giver_team[giver]);
        // Givers go team by team, so the set alone tells how much of each quota is used.
        let step = |&giver: &usize| -> Vec<(usize, usize, usize)> {
            let (from, allowed) = (self.giver_team[giver], self.allowed_bits(giver));
            let room = |(&(_, to), _): (&(usize, usize), _)| {
                let team: usize =
                    (0..size).filter(|&k| self.recipient_team[k] == to).map(|k| 1 << k).sum();
                let so_far = self.quotas.range(..=(from, to)).filter(|(cell, _)| cell.1 == to);
                (team, team & allowed, so_far.map(|(_, quota)| quota).sum())
            };
            self.quotas.range((from, 0)..(from + 1, 0)).map(room).collect()
        };
        let steps: Vec<_> = givers.iter().map(step).collect();
        let full = (1usize << size) - 1;
        let mut ways = vec![0u64; full + 1];
        ways[0] = 1;
        for taken in 0..full {
            let here = ways[taken];
            if here == 0 {
                continue;
            }
            for &(team, allowed, room) in &steps[taken.count_ones() as usize] {
                let has_room = ((taken & team).count_ones() as usize) < room;
                let mut free = if has_room { allowed & !taken } else { 0 };
                while free != 0 {
                    ways[taken | 1 << free.trailing_zeros()] += here;
                    free &= free - 1;
                }
            }
        }
        ways[full]
    }

    /// For each set of people and each last one, the paths from person 0 through that set.
    fn count_loops(&self) -> u64 {
        let size = self.len();
        let allowed: Vec<usize> = (0..size).map(|giver| self.allowed_bits(giver)).collect();
        let full = (1usize << size) - 1;
        let mut paths = vec![0u64; (full / 2 + 1) * size];
        paths[0] = 1;
        for seen in (1..full).step_by(2) {
            for last in 0..size {
                let here = paths[seen / 2 * size + last];
                let mut free = if here == 0 { 0 } else { allowed[last] & !seen };
                while free != 0 {
                    let next = free.trailing_zeros() as usize;
                    paths[(seen | 1 << next) / 2 * size + next] += here;
                    free &= free - 1;
                }
            }
        }
        let closed = (1..size).filter(|&last| allowed[last] & 1 == 1);
        closed.map(|last| paths[full / 2 * size + last]).sum()
    }

    /// Inclusion and exclusion over the ways to put k pairs inside households.
    fn count_households(&self) -> Option<BigUint> {
        let mut sizes = BTreeMap::<usize, [usize; 2]>::new();
        for (side, people) in [&self.pool.givers, &self.pool.recipients].into_iter().enumerate() {
            for &person in people {
                sizes.entry(self.rules.household_of(person)).or_default()[side] += 1;
            }
        }
        let mut inside = vec![BigInt::from(1)];
        for [givers, recipients] in sizes.into_values() {
            let most = givers.min(recipients);
            let mut product = vec![BigInt::ZERO; inside.len() + most];
            let mut here = BigInt::from(1);
            for k in 0..=most {
                product[k..].iter_mut().zip(&inside).for_each(|(sum, ways)| *sum += ways * &here);
                here = -here * (givers - k) * (recipients - k) / (k + 1);
            }
            inside = product;
        }
        let term = |(k, ways): (usize, BigInt)| ways * BigInt::from(factorial(self.len() - k));
        inside.into_iter().enumerate().map(term).sum::<BigInt>().to_biguint()
    }
}
