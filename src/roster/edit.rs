//! Changes to a roster that has been read.

use super::draft::{checked_name, checked_text};
use super::error::quote;
use super::{Roster, RosterCause, RosterError, RosterLimit, RosterWarning, doubts, warning};
use crate::rules::Rules;
use crate::{limits, text};

impl Roster {
    /// Sets the note for everybody, such as the budget and the date.
    pub fn set_note(&mut self, note: &str) -> Result<(), RosterError> {
        self.note = checked_text(note)?;
        Ok(())
    }

    /// Adds somebody at the end, without rules.
    pub fn add(&mut self, name: &str) -> Result<(), RosterError> {
        let name = checked_name(name)?;
        if let Ok(known) = text::find(&self.names, &name) {
            let name = self.names[known].clone();
            return Err(RosterCause::Twice { name, first_line: None }.into());
        }
        if self.names.len() >= limits::PEOPLE {
            return Err(RosterLimit::People.passed().into());
        }
        let names = [&self.names[..], std::slice::from_ref(&name)].concat();
        if let Some((first, second)) = text::lookalikes(&names) {
            let (name, other) = (names[second].clone(), names[first].clone());
            return Err(RosterCause::Lookalike { name, other }.into());
        }
        if let Some(doubt) = doubts::about_name(None, &name, &text::fold(&name)) {
            warning::add(&mut self.warnings, doubt);
        }
        self.rules = self.moved_rules(names.len(), Some);
        self.names = names;
        self.wishes.push(String::new());
        self.keys.push(None);
        Ok(())
    }

    /// Takes somebody out. The others keep their rules, wishes and keys.
    pub fn remove(&mut self, name: &str) -> Result<(), RosterError> {
        let gone = text::find(&self.names, name).map_err(|near| RosterCause::UnknownName {
            name: quote(name),
            suggestion: near.map(|k| self.names[k].clone()),
        })?;
        let moved = |k: usize| (k != gone).then(|| k - usize::from(k > gone));
        self.rules = self.moved_rules(self.names.len() - 1, moved);
        self.names.remove(gone);
        self.wishes.remove(gone);
        self.keys.remove(gone);
        Ok(())
    }

    /// Keeps `giver` from drawing `recipient` again. A name that is not in the roster adds a
    /// warning instead, since people come and go.
    pub fn exclude_last_year(&mut self, giver: &str, recipient: &str) {
        if let (Some(giver), Some(recipient)) = (self.returning(giver), self.returning(recipient)) {
            self.rules.exclude(giver, recipient);
        }
    }

    fn returning(&mut self, name: &str) -> Option<usize> {
        let found = text::find(&self.names, name);
        if let Err(near) = found {
            let suggestion = near.map(|k| self.names[k].clone());
            let absent =
                RosterWarning::AbsentThisYear { line: None, name: quote(name), suggestion };
            // Whoever has left was both a giver and a recipient.
            if !self.warnings.contains(&absent) {
                warning::add(&mut self.warnings, absent);
            }
        }
        found.ok()
    }

    /// The same rules among `people` people, after each has moved to a new position or left.
    fn moved_rules(&self, people: usize, moved: impl Fn(usize) -> Option<usize>) -> Rules {
        let household = |members: Vec<usize>| members.into_iter().filter_map(&moved).collect();
        let households: Vec<Vec<usize>> =
            self.rules.households().into_iter().map(household).collect();
        let bans: Vec<(usize, usize)> = (0..self.names.len())
            .flat_map(|giver| self.rules.excluded(giver).map(move |other| (giver, other)))
            .filter_map(|(giver, other)| moved(giver).zip(moved(other)))
            .collect();
        Rules::new(people, &households, &bans)
    }
}
