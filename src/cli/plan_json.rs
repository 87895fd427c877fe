//! The parts of `plan --json` that both formats have.

use std::collections::HashMap;

use lootjes::{Advice, Roster};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Figures {
    method: lootjes::Method,
    ways: Vec<lootjes::Way>,
    turns: usize,
    hand_offs: usize,
    outcomes: Option<String>,
    outcomes_log10: f64,
    bytes: u64,
    risk: f64,
    notes: Vec<String>,
}

impl Figures {
    pub fn of(advice: &Advice) -> Figures {
        let &Advice { method, turns, hand_offs, outcomes_log10, bytes, risk, .. } = advice;
        let (ways, outcomes) = (advice.ways.clone(), advice.outcomes.clone());
        let notes = advice.notes.iter().map(ToString::to_string).collect();
        Figures { method, ways, turns, hand_offs, outcomes, outcomes_log10, bytes, risk, notes }
    }
}

/// Whom each giver must not draw. For an office with departments the whole is millions of names,
/// so it is written giver by giver, each at the cost of that giver's own list.
pub struct Forbidden(pub Roster);

impl Serialize for Forbidden {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (people, households) = (self.0.people(), self.0.households());
        let index: HashMap<&str, usize> = people.iter().map(String::as_str).zip(0..).collect();
        let mut household_of: Vec<&[&str]> = vec![&[]; people.len()];
        for household in &households {
            household.iter().for_each(|member| household_of[index[member]] = household);
        }
        serializer.collect_map(people.iter().enumerate().map(|(giver, name)| {
            let mut forbidden = self.0.excluded(giver);
            let is_mixed = !forbidden.is_empty();
            forbidden.extend(household_of[giver].iter().filter(|member| *member != name));
            if is_mixed {
                forbidden.sort_by_cached_key(|other| index[other]);
            }
            (name, forbidden)
        }))
    }
}
