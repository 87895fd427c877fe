//! Drawing again: what the new plan says of the draw that it replaces.

use std::collections::BTreeSet;

use rand_core::CryptoRng;

use super::chain::Chain;
use super::set::Transcript;
use crate::error::Error;
use crate::methods::Options;
use crate::plan::{Plan, Reached, Replaced, Seat};
use crate::roster::Roster;

impl Plan {
    /// A draw that names the one that it replaces, how far that got, and who was awaited.
    pub fn redo(
        old: &Transcript,
        roster: &Roster,
        options: &Options,
        rng: &mut impl CryptoRng,
    ) -> Result<Plan, Error> {
        Plan::replacing(Some(old.as_replaced()?), roster, options, rng)
    }
}

impl Transcript {
    /// What an honest redo of this draw says of it.
    pub(crate) fn as_replaced(&self) -> Result<Replaced, Error> {
        let verified = self.verify()?;
        // Among rival chains the furthest counts, or a fake one could hide that cards were seen.
        let chains: Vec<Chain> = match verified.chain() {
            chain if chain.contested.is_none() || verified.ledger.seals.is_empty() => vec![chain],
            _ => verified.sealed_chains().collect(),
        };
        let reached = chains.iter().map(Chain::reached).max().unwrap_or(Reached::Shuffling);
        let awaited: BTreeSet<Seat> =
            chains.iter().flat_map(Chain::due).map(|step| step.seat).collect();
        let awaited = awaited.into_iter().map(|seat| self.plan().name(seat).into()).collect();
        Ok(Replaced { draw: self.plan().id(), reached, awaited })
    }
}
