//! The sieve in the clear: its tables, its distribution, and what it gives away.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::methods::layout::Value;
use crate::methods::m4::{Choices, PartWay};
use crate::methods::sieve::Sieve;
use crate::rules::tests::brute_force;
use crate::rules::{Board, Orders, Pool, find_draw, public_rng};

fn sieve_of(group: &Group) -> Sieve {
    let mut sieves = group.party(&party(|o| o.way = Some(Way::Sieve))).layout.sieves;
    assert_eq!((sieves.len(), sieves[0].givers.len()), (1, group.names.len()));
    sieves.remove(0)
}

fn order(size: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..size).collect();
    order.shuffle(rng);
    order
}

/// Whether this giver may have the name that started in this row of a table.
fn may_take(sieve: &Sieve, place: usize, row: usize) -> bool {
    sieve.columns[sieve.column_of[place]][row] == Value::Multiple(0)
}

/// Shuffles the tables, runs the trials, and picks one that passes, as the dealers do.
pub fn run(sieve: &Sieve, rng: &mut impl Rng) -> Option<Vec<usize>> {
    let size = sieve.givers.len();
    let mut started_in: Vec<usize> = (0..sieve.groups.len()).collect();
    started_in
        .chunk_by_mut(|&a, &b| sieve.groups[a] == sieve.groups[b])
        .for_each(|rows| rows.shuffle(rng));
    let rows = |trial| -> Vec<usize> {
        order(size, rng).into_iter().map(|row| started_in[sieve.row(trial, row)]).collect()
    };
    let passes = |rows: &Vec<usize>| (0..size).all(|place| may_take(sieve, place, rows[place]));
    let passed: Vec<Vec<usize>> = (0..sieve.trials).map(rows).filter(passes).collect();
    let name = |&row: &usize| match sieve.columns[0][row] {
        Value::Name(person) => person as usize,
        other => panic!("{other:?} is no name"),
    };
    Some(passed.choose(rng)?.iter().map(name).collect())
}

#[test]
fn givers_with_the_same_forbidden_names_share_a_column() {
    // P2 and P3 exclude each other, which comes to the same as the household of P0 and P1.
    let group = group(&[2, 1, 1, 1, 1], &[(2, 3), (3, 2), (5, 0)]);
    let ways = vec![PartWay::Sieve { tables: 2, trials: 3 }];
    let draw = vec![2, 3, 4, 5, 0, 1];
    let choices = Choices { one_loop: false, narrow: false, draw, piles: Vec::new(), ways };
    let layout = Scheme::M4(choices).party_layout(&group.rules, &[0, 1, 2, 3, 4, 5], 2).unwrap();
    let [sieve] = &layout.sieves[..] else { panic!("not one sieve") };
    let marks = |marks: [u32; 6]| marks.map(Value::Multiple).repeat(2);
    let expected = [
        [0, 1, 2, 3, 4, 5].map(Value::Name).repeat(2),
        marks([1, 1, 0, 0, 0, 0]),
        marks([0, 0, 1, 1, 0, 0]),
        marks([0, 0, 0, 0, 1, 0]),
        marks([1, 0, 0, 0, 0, 1]),
    ];
    assert_eq!(sieve.columns, expected);
    assert_eq!(sieve.column_of, [1, 1, 2, 2, 3, 4]);
    assert_eq!(sieve.groups, [[0; 6], [1; 6]].concat());
    assert_eq!([0, 1, 2].map(|trial| sieve.row(trial, 4)), [4, 10, 4]);
    assert_eq!((layout.table.rows(), layout.table.slots.len()), (2, 0));
}

/// Pearson's test, which a uniform source fails about once in 30,000 times.
fn looks_uniform(draws: &[Vec<usize>], source: impl FnMut() -> Option<Vec<usize>>) -> bool {
    let each = 150;
    let mut counts: BTreeMap<_, f64> = draws.iter().map(|draw| (draw.clone(), 0.0)).collect();
    for draw in std::iter::repeat_with(source).flatten().take(each * draws.len()) {
        *counts.get_mut(&draw).expect("a permitted draw") += 1.0;
    }
    let chi: f64 = counts.values().map(|count| (count - each as f64).powi(2) / each as f64).sum();
    let freedom = (draws.len() - 1) as f64;
    chi < freedom + 5.5 * (2.0 * freedom).sqrt()
}

#[test]
fn the_sieve_is_uniform_and_a_hat_is_not() {
    let group = group(&[2, 1, 1, 1], &[(2, 3), (4, 0)]);
    let (sieve, draws, mut rng) = (sieve_of(&group), brute_force(&group.rules), public_rng());
    assert!(looks_uniform(&draws, || run(&sieve, &mut rng)));
    // Each in turn takes any name that they may have, and all start again if one is stuck.
    let hat = || {
        (0..5).try_fold(Vec::new(), |mut draw, giver| {
            let open = (0..5).filter(|k| group.rules.allows(giver, *k) && !draw.contains(k));
            draw.push(*Vec::from_iter(open).choose(&mut rng)?);
            Some(draw)
        })
    };
    assert!(!looks_uniform(&draws, hat));
}

/// The chance of each count.
type Counts = Vec<f64>;

fn tally(counts: impl ExactSizeIterator<Item = usize>) -> Counts {
    let (mut chances, each) = (vec![0.0; 40], 1.0 / counts.len() as f64);
    counts.for_each(|count| chances[count] += each);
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

/// Bits learnt of the whole draw: by the last dealer on average, by the last dealer if one trial
/// passed, and by anybody else. Then the chance that one trial passed.
///
/// Given the winning trial, each permitted draw goes with one order of the winner's table, and so
/// with one count of the trials that pass on that table. The last dealer sees that count plus
/// those of the other tables. Everybody sees that this trial was picked from among all that passed.
fn leak(sieve: &Sieve, draws: &[Vec<u16>], tables: usize) -> [f64; 4] {
    const SAMPLES: usize = 4_000;
    let (size, mut rng) = (sieve.givers.len(), public_rng());
    let trials: Vec<Vec<usize>> = (0..sieve.trials).map(|_| order(size, &mut rng)).collect();
    let passed = |table: usize, started_in: &[usize]| {
        let passes =
            |rows: &&Vec<usize>| (0..size).all(|k| may_take(sieve, k, started_in[rows[k]]));
        trials.iter().skip(table).step_by(tables).filter(passes).count()
    };
    let winners = tally((0..SAMPLES).map(|_| {
        let (draw, mut started_in) = (draws.choose(&mut rng).unwrap(), vec![0; size]);
        (0..size).for_each(|giver| started_in[trials[0][giver]] = draw[giver].into());
        passed(0, &started_in)
    }));
    let mut others = vec![1.0];
    for table in 1..tables {
        others =
            sum_of(&others, &tally((0..SAMPLES).map(|_| passed(table, &order(size, &mut rng)))));
    }
    let seeing = |all: usize, here: usize| {
        all.checked_sub(here).and_then(|rest| others.get(rest)).map_or(0.0, |it| it / all as f64)
    };
    let totals = 1..winners.len() + others.len();
    let cases: Vec<_> = totals.clone().map(|all| learnt(&winners, |n| seeing(all, n))).collect();
    let (anybody, weight) = learnt(&winners, |n| totals.clone().map(|all| seeing(all, n)).sum());
    let dealer: f64 = cases.iter().map(|(bits, case)| bits * case / weight).sum();
    [dealer, cases[0].0, anybody, cases[0].1 / weight]
}

/// The figures of `docs/methods.md`.
#[test]
fn the_sieve_gives_away_a_fraction_of_a_bit() {
    let last_year = [4, 3, 0, 8, 1, 6, 5, 9, 2, 7];
    let couples = group(&[2; 5], &Vec::from_iter(last_year.into_iter().enumerate()));
    let whole = Pool::whole(find_draw(&couples.rules).unwrap());
    let draws = Board::new(&couples.rules, &whole, Orders::All).list(200_000).unwrap();
    let sieve = sieve_of(&couples);
    assert_eq!((draws.len(), sieve.tables, sieve.trials), (126_565, 4, 195));
    let [one, two, four, eight] = [1, 2, 4, 8].map(|tables| leak(&sieve, &draws, tables));
    let figures = [
        (one[0], 3.5),
        (two[0], 0.63),
        (four[0], 0.26),
        (eight[0], 0.13),
        (two[1], 5.0),
        (four[1], 2.5),
        (four[2], 0.026),
        (1.0 / four[3], 150.0),
    ];
    println!("{figures:.3?}");
    for (found, stated) in figures {
        assert!((found / stated - 1.0).abs() < 0.15, "{figures:?}");
    }
}
