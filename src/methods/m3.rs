//! M3: two loops that split every couple (`protocol.md`, section 4.4).

use num_bigint::BigUint;

use super::layout::{Layout, LayoutError, require};
use super::m1::shift;
use crate::rules::{Rules, factorial};

/// Piles A and B before any shuffle.
pub(super) struct Piles {
    pub couples: usize,
    pub next: Vec<usize>,
    /// For each seat: 0 in pile A, 1 in pile B.
    pub by_pile: Vec<u32>,
    /// For each seat: 0 if single, or else its couple's number from 1.
    pub by_couple: Vec<u32>,
}

impl Piles {
    pub fn new(rules: &Rules) -> Result<Piles, LayoutError> {
        let people = rules.people();
        let couples = rules.couples().unwrap_or_default();
        require(!couples.is_empty(), "M2 and M3 need couples, and can keep no other rule")?;
        require(people >= 4, "each of two loops needs two people")?;
        let (mut by_pile, mut by_couple) = (vec![0; people], vec![0; people]);
        for (number, &[first, second]) in (1..).zip(&couples) {
            (by_couple[first], by_couple[second]) = (number, number);
            by_pile[second] = 1;
        }
        let singles = (0..people).filter(|&k| by_couple[k] == 0);
        singles.skip(1).step_by(2).for_each(|k| by_pile[k] = 1);
        let (a, b): (Vec<usize>, Vec<usize>) = (0..people).partition(|&k| by_pile[k] == 0);
        Ok(Piles { couples: couples.len(), next: shift(&[&a, &b]), by_pile, by_couple })
    }
}

pub(super) fn layout(rules: &Rules) -> Result<Layout, LayoutError> {
    let piles = Piles::new(rules)?;
    Ok(Layout::loops(&piles.next, 1, vec![piles.by_pile, piles.by_couple], |_| Vec::new()))
}

/// The number of results of M3, and of M2 for one couple.
pub(super) fn outcomes(people: usize, couples: usize) -> BigUint {
    let singles = people - 2 * couples;
    let spreads = factorial(singles) / (factorial(singles / 2) * factorial(singles.div_ceil(2)));
    let loops = factorial(people / 2 - 1) * factorial(people.div_ceil(2) - 1);
    // Piles of one size can swap places without changing the result.
    (spreads * loops) << (couples - usize::from(people.is_multiple_of(2)))
}
