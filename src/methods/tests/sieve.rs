//! The sieve in the clear: its tables and its distribution.

use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::*;
use crate::crypto::trials::Trials;
use crate::methods::layout::Value;
use crate::methods::m4::{Choices, PartWay};
use crate::methods::sieve::Sieve;
use crate::rules::public_rng;
use crate::rules::tests::brute_force;

pub fn sieve_of(group: &Group) -> Sieve {
    let mut sieves = group.party(&party(|o| o.way = Some(Way::Sieve))).layout.sieves;
    assert_eq!((sieves.len(), sieves[0].givers.len()), (1, group.names.len()));
    sieves.remove(0)
}

pub fn order(size: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..size).collect();
    order.shuffle(rng);
    order
}

/// Whether this giver may have the name that started in this row of a table.
pub fn may_take(sieve: &Sieve, place: usize, row: usize) -> bool {
    sieve.columns[sieve.column_of[place]][row] == Value::Multiple(0)
}

/// Shuffles the tables, runs a plan's trials, and picks one that passes, as the dealers do.
pub fn run(sieve: &Sieve, rng: &mut impl Rng) -> Option<Vec<usize>> {
    passing(sieve, rng).choose(rng).cloned()
}

/// The draw of each trial that passes.
fn passing(sieve: &Sieve, rng: &mut impl Rng) -> Vec<Vec<usize>> {
    let trials = Trials::new(&rng.random(), &[]);
    let size = sieve.givers.len();
    let mut started_in: Vec<usize> = (0..sieve.groups.len()).collect();
    started_in
        .chunk_by_mut(|&a, &b| sieve.groups[a] == sieve.groups[b])
        .for_each(|rows| rows.shuffle(rng));
    let rows = |trial| -> Vec<usize> {
        trials
            .order(0, trial, size)
            .into_iter()
            .map(|row| started_in[sieve.row(trial, row)])
            .collect()
    };
    let passes = |rows: &Vec<usize>| (0..size).all(|place| may_take(sieve, place, rows[place]));
    let passed: Vec<Vec<usize>> = (0..sieve.trials).map(rows).filter(passes).collect();
    let name = |&row: &usize| match sieve.columns[0][row] {
        Value::Name(person) => person as usize,
        other => panic!("{other:?} is no name"),
    };
    passed.iter().map(|rows| rows.iter().map(name).collect()).collect()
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
fn the_sieve_is_uniform_and_its_stand_ins_are_not() {
    let group = group(&[2, 1, 1, 1], &[(2, 3), (4, 0)]);
    let (sieve, draws, mut rng) = (sieve_of(&group), brute_force(&group.rules), public_rng());
    assert!(looks_uniform(&draws, || run(&sieve, &mut rng)));
    // A last dealer who could read the trials, and had its way one time in four.
    let steered = || {
        let passed = passing(&sieve, &mut rng);
        if rng.random_ratio(1, 4) { passed.iter().min() } else { passed.choose(&mut rng) }.cloned()
    };
    assert!(!looks_uniform(&draws, steered));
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
