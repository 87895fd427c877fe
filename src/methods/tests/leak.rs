//! What the sieve gives away: the figures of `docs/methods.md`.
//!
//! Given the winning trial, each permitted draw goes with one order of the winner's table, and so
//! with one count of the trials that pass on that table. The last dealer sees that count plus
//! those of the other tables. Everybody sees that this trial was picked from among all that passed.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::sieve::{may_take, order, sieve_of};
use super::*;
use crate::methods::sieve_leak::typical_bits;
use crate::rules::{Board, Draw, Orders, Pool, find_draw};

/// The chance of each count.
type Counts = Vec<f64>;

fn tally(counts: impl ExactSizeIterator<Item = usize>) -> Counts {
    let (mut chances, each) = (Vec::new(), 1.0 / counts.len() as f64);
    for count in counts {
        chances.resize(chances.len().max(count + 2), 0.0);
        chances[count] += each;
    }
    chances
}

fn sum_of(one: &Counts, other: &Counts) -> Counts {
    let mut sum = vec![0.0; one.len() + other.len()];
    for (count, chance) in one.iter().enumerate() {
        sum[count..].iter_mut().zip(other).for_each(|(sum, other)| *sum += chance * other);
    }
    sum
}

/// The bits learnt by somebody whose odds on each count of the winner's table are multiplied by
/// `likelihood`, and the weight of that case. All draws with one count stay equally likely.
fn learnt(prior: &Counts, likelihood: impl Fn(usize) -> f64) -> (f64, f64) {
    let counts = || (1..prior.len()).filter(|&n| prior[n] * likelihood(n) > 0.0);
    let weight: f64 = counts().map(|n| prior[n] * likelihood(n)).sum();
    let term = |n| prior[n] * likelihood(n) / weight * (likelihood(n) / weight).log2();
    (counts().map(term).sum(), weight)
}

/// One part's sieve, with all the draws that it can give.
struct Part {
    draws: Vec<Draw>,
    /// For each giver, whether they may take each name.
    allowed: Vec<Vec<bool>>,
    /// As the planner has them.
    trials: usize,
}

/// Bits learnt of the whole draw, for one set of trials or on average over many.
#[derive(Debug, Default)]
struct Leak {
    last_dealer: f64,
    anybody: f64,
    /// What the last dealer learns if only one trial passed, and the chance of that.
    if_one_passed: f64,
    one_passed: f64,
}

impl Part {
    fn of(group: &Group) -> Part {
        let (sieve, whole) = (sieve_of(group), Pool::whole(find_draw(&group.rules).unwrap()));
        let row = |k| (0..whole.len()).map(|name| may_take(&sieve, k, name)).collect();
        Part {
            draws: Board::new(&group.rules, &whole, Orders::All).list(200_000).unwrap(),
            allowed: (0..whole.len()).map(row).collect(),
            trials: sieve.trials,
        }
    }

    /// Over `sets` sets of trials, each with `samples` orders of each table.
    fn leak(&self, tables: usize, trials: usize, sets: usize, samples: usize) -> Leak {
        let (mut mean, mut rng) = (Leak::default(), rng(1));
        for _ in 0..sets {
            let leak = self.leak_of_one_set(tables, trials, samples, &mut rng);
            mean.last_dealer += leak.last_dealer / sets as f64;
            mean.anybody += leak.anybody / sets as f64;
            mean.if_one_passed += leak.if_one_passed / sets as f64;
            mean.one_passed += leak.one_passed / sets as f64;
        }
        mean
    }

    fn leak_of_one_set(
        &self,
        tables: usize,
        trials: usize,
        samples: usize,
        rng: &mut impl Rng,
    ) -> Leak {
        let size = self.allowed.len();
        let trials: Vec<Vec<usize>> = (0..trials).map(|_| order(size, rng)).collect();
        let passed = |table: usize, names: &[usize]| {
            let passes = |rows: &&Vec<usize>| (0..size).all(|k| self.allowed[k][names[rows[k]]]);
            trials.iter().skip(table).step_by(tables).filter(passes).count()
        };
        let winners = tally((0..samples).map(|_| {
            let (draw, mut names) = (self.draws.choose(rng).unwrap(), vec![0; size]);
            (0..size).for_each(|giver| names[trials[0][giver]] = draw[giver].into());
            passed(0, &names)
        }));
        let others = (1..tables).fold(vec![1.0], |others, table| {
            sum_of(&others, &tally((0..samples).map(|_| passed(table, &order(size, rng)))))
        });
        let seeing = |all: usize, here: usize| {
            let chance = all.checked_sub(here).and_then(|rest| others.get(rest));
            chance.map_or(0.0, |chance| chance / all as f64)
        };
        let totals = 1..winners.len() + others.len();
        let cases = Vec::from_iter(totals.clone().map(|all| learnt(&winners, |n| seeing(all, n))));
        let (anybody, weight) =
            learnt(&winners, |n| totals.clone().map(|all| seeing(all, n)).sum());
        Leak {
            last_dealer: cases.iter().map(|(bits, case)| bits * case / weight).sum(),
            anybody,
            if_one_passed: cases[0].0,
            one_passed: cases[0].1 / weight,
        }
    }
}

fn assert_near(figures: &[(f64, f64)]) {
    println!("found and stated: {figures:.3?}");
    assert!(figures.iter().all(|(found, stated)| (found / stated - 1.0).abs() < 0.1));
}

#[test]
fn five_couples_give_away_a_fraction_of_a_bit() {
    let last_year = [4, 3, 0, 8, 1, 6, 5, 9, 2, 7];
    let part = Part::of(&group(&[2; 5], &Vec::from_iter(last_year.into_iter().enumerate())));
    assert_eq!((part.draws.len(), part.trials), (126_565, 195));
    let [one, two, four, eight] = [1, 2, 4, 8].map(|tables| part.leak(tables, 195, 24, 600));
    assert_near(&[
        (one.last_dealer, 3.4),
        (two.last_dealer, typical_bits(2)),
        (four.last_dealer, typical_bits(4)),
        (eight.last_dealer, 0.13),
        (two.if_one_passed, 5.0),
        (four.if_one_passed, 2.5),
        (1.0 / four.one_passed, 140.0),
        (four.anybody, 0.026),
    ]);
}

#[test]
fn four_givers_keep_their_secret_only_while_the_trials_are_few() {
    let part = Part::of(&group(&[1; 4], &[]));
    assert_eq!((part.draws.len(), part.trials), (9, 15));
    let learnt = |tables, trials, sets| part.leak(tables, trials, sets, 150).last_dealer;
    // As planned, with the most trials that dealers accept, and as they refuse it.
    assert_near(&[
        (learnt(4, 15, 60), 0.21),
        (learnt(4, 56, 30), 0.21),
        (learnt(2, 2_000, 2), 1.8),
    ]);
}
