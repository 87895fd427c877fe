//! M1: one loop through everybody (`protocol.md`, section 4.4).

use num_bigint::BigUint;

use super::layout::{Layout, LayoutError, require};
use crate::rules::{Rules, factorial};

pub(super) fn layout(rules: &Rules) -> Result<Layout, LayoutError> {
    require(rules.couples() == Some(Vec::new()), "M1 cannot keep rules")?;
    let everybody: Vec<usize> = (0..rules.people()).collect();
    Ok(Layout::loops(&shift(&[&everybody]), 1, vec![vec![0; everybody.len()]], |_| Vec::new()))
}

pub(super) fn outcomes(people: usize) -> BigUint {
    factorial(people - 1)
}

/// The draw in which everybody gives to the next of their pile, and the last to the first.
pub(super) fn shift(piles: &[&[usize]]) -> Vec<usize> {
    let mut next = vec![0; piles.iter().map(|pile| pile.len()).sum()];
    for pile in piles {
        for (&giver, &recipient) in pile.iter().zip(pile.iter().cycle().skip(1)) {
            next[giver] = recipient;
        }
    }
    next
}
