//! M4: any rules (`protocol.md`, sections 4.5 and 4.6). This file is the verifier's side: it
//! checks an organiser's choices. `table` lays them out; `fit` and `teams` make them.

pub(super) mod fit;
mod table;
pub(super) mod teams;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::scheme::{LayoutError, require};
use super::size::Load;
use crate::rules::{Board, Orders, Pool, Rules, is_one_loop};

/// People times permitted draws, in a part that has a catalogue.
const CATALOGUE_ENTRIES: usize = 4_000_000;

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub one_loop: bool,
    pub narrow: bool,
    /// One permitted draw. It shows that there is one, and implies the quotas.
    pub draw: Vec<u32>,
    /// A label for each giver's pile, or nothing if there are no piles.
    pub piles: Vec<u32>,
    /// One for each part of two or more givers.
    pub ways: Vec<PartWay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PartWay {
    Catalogue,
    Candidates {
        count: u32,
    },
    /// `teams` are the households that form a team of their own, by first member, ascending.
    Quotas {
        count: u32,
        teams: Vec<u32>,
    },
}

/// The most draws that a catalogue may be picked from.
pub(super) fn most_listed(rules: &Rules) -> usize {
    CATALOGUE_ENTRIES / rules.people()
}

impl PartWay {
    pub(super) fn orders(&self, one_loop: bool) -> Orders<'_> {
        match self {
            PartWay::Quotas { teams, .. } => Orders::Quotas(teams),
            _ if one_loop => Orders::Loops,
            _ => Orders::All,
        }
    }

    /// `None` for a catalogue.
    pub(super) fn candidates(&self) -> Option<u32> {
        match self {
            PartWay::Catalogue => None,
            PartWay::Candidates { count } | PartWay::Quotas { count, .. } => Some(*count),
        }
    }

    fn stages(&self) -> u64 {
        1 + u64::from(matches!(self, PartWay::Quotas { .. }))
    }
}

impl Choices {
    pub(super) fn layout(&self, rules: &Rules, dealers: usize) -> Result<Layout, LayoutError> {
        self.check_draw(rules)?;
        self.check_ways(rules)?;
        let (forced, parts): (Vec<Pool>, Vec<Pool>) =
            self.parts(rules).into_iter().partition(|part| part.len() == 1);
        require(parts.len() == self.ways.len(), "there must be one way for each part")?;
        let stages = self.ways.iter().map(PartWay::stages).max().unwrap_or(1);
        let mut table = table::Table::new(&forced);
        // Each part is weighed before it is laid out, so that a huge one costs nothing.
        let mut load = Load { stages, ..Load::default() };
        for (part, way) in parts.iter().zip(&self.ways) {
            let board = Board::new(rules, part, way.orders(self.one_loop));
            if let Some(count) = way.candidates() {
                load = load + Load::candidate(&board).times(count);
                load.check(dealers)?;
                if self.one_loop {
                    return Ok(table::loops(&board, count as usize));
                }
                table.add_candidates(&board, count as usize);
            } else {
                let draws = board.list(most_listed(rules));
                let draws = draws.ok_or(LayoutError::Limit("a catalogue is too large"))?;
                load = load + Load::catalogue(part.len(), draws.len());
                load.check(dealers)?;
                table.add_catalogue(part, &draws);
            }
        }
        Ok(table.finish(stages as usize))
    }

    fn check_draw(&self, rules: &Rules) -> Result<(), LayoutError> {
        let people = rules.people();
        let mut sorted = self.draw.clone();
        sorted.sort_unstable();
        require(sorted.into_iter().eq(0..people as u32), "the plan's draw is no permutation")?;
        let next = |giver: usize| self.draw[giver] as usize;
        let permitted = (0..people).all(|giver| rules.allows(giver, next(giver)));
        require(permitted, "the plan's draw breaks a rule")?;
        require(!self.one_loop || is_one_loop(people, next), "the plan's draw is not one loop")?;
        if !self.piles.is_empty() {
            require(self.piles.len() == people, "there must be a pile for each person")?;
            require(self.narrow, "piles need narrowing")?;
            require(!self.one_loop, "one loop cannot have piles")?;
        }
        Ok(())
    }

    fn check_ways(&self, rules: &Rules) -> Result<(), LayoutError> {
        let large = teams::large_households(rules);
        for way in &self.ways {
            require(way.candidates() != Some(0), "a part has no candidates")?;
            if let PartWay::Quotas { teams, .. } = way {
                require(!self.one_loop, "one loop cannot have quotas")?;
                require(teams.is_sorted_by(|a, b| a < b), "the teams are out of order")?;
                let known = teams.iter().all(|team| large.binary_search(team).is_ok());
                require(known, "a team is not a household of three or more")?;
            }
        }
        Ok(())
    }

    /// Everybody, with the plan's draw. That must have been checked.
    pub(super) fn whole(&self) -> Pool {
        Pool::whole(self.draw.iter().map(|&recipient| recipient as usize).collect())
    }

    /// The parts by their first giver, forced cards included.
    pub(super) fn parts(&self, rules: &Rules) -> Vec<Pool> {
        let whole = self.whole();
        if self.one_loop {
            return vec![whole];
        }
        let mut piles = BTreeMap::<Option<&u32>, Vec<usize>>::new();
        (0..whole.len()).for_each(|k| piles.entry(self.piles.get(k)).or_default().push(k));
        let mut parts: Vec<Pool> =
            piles.values().flat_map(|pile| whole.select(pile).split(rules)).collect();
        parts.sort_unstable_by_key(|part| part.givers[0]);
        parts
    }
}
