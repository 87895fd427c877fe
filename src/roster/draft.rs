//! A roster while it is read: rules may name people who come later, so they are matched last.

use std::collections::HashMap;
use std::ops::Range;

use super::error::quote;
use super::{Roster, RosterCause, RosterError, RosterLimit, RosterWarning};
use super::{doubts, mentions, warning};
use crate::crypto::PublicKey;
use crate::rules::Rules;
use crate::{limits, text};

/// A line of the file, if there is a file.
pub(super) type Line = Option<usize>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleKind {
    Not,
    /// Like `Not`, but people may have left since.
    LastYear,
    /// Holds both ways.
    Partner,
}

struct Rule {
    line: Line,
    kind: RuleKind,
    giver: usize,
    /// The names as typed, in `Draft::typed`.
    names: Range<usize>,
}

pub(super) struct Entry {
    pub name: String,
    pub line: Line,
    /// Any one member stands for the household.
    pub household: Option<usize>,
    pub wishes: String,
    pub key: Option<PublicKey>,
}

#[derive(Default)]
pub(super) struct Draft {
    pub people: Vec<Entry>,
    pub note: String,
    /// Positions by folded name.
    index: HashMap<String, usize>,
    /// The first member of each household, by its folded label.
    labels: HashMap<String, usize>,
    rules: Vec<Rule>,
    typed: String,
    warnings: Vec<RosterWarning>,
}

/// A name as it will stand in the plan.
pub(super) fn checked_name(typed: &str) -> Result<String, RosterCause> {
    // Tidying shortens a name, but not by this much, and it takes time.
    if typed.trim().len() > 10 * limits::NAME_BYTES {
        return Err(RosterLimit::NameBytes.passed());
    }
    let name = text::tidy_name(typed);
    if typed.contains(['\x1b', '\u{9b}']) {
        Err(RosterCause::TerminalCodes { name: quote(typed) })
    } else if name.is_empty() {
        Err(RosterCause::MissingName)
    } else if text::is_name(&name) {
        Ok(name)
    } else {
        Err(RosterLimit::NameBytes.passed())
    }
}

/// A note or wish as it will stand in the plan.
pub(super) fn checked_text(typed: &str) -> Result<String, RosterCause> {
    let tidy = text::tidy_text(typed);
    if text::is_text(&tidy) { Ok(tidy) } else { Err(RosterLimit::TextBytes.passed()) }
}

impl Draft {
    pub fn warn(&mut self, warning: RosterWarning) {
        warning::add(&mut self.warnings, warning);
    }

    pub fn skip(&mut self, line: usize, text: &str) {
        self.warn(RosterWarning::SkippedLine { line: Some(line), text: quote(text) });
    }

    pub fn find(&self, typed: &str) -> Option<usize> {
        let fits = typed.len() <= 2 * limits::NAME_BYTES;
        fits.then(|| self.index.get(&text::fold(typed)).copied()).flatten()
    }

    /// Lists somebody new.
    pub fn add(&mut self, line: Line, typed: &str) -> Result<usize, RosterError> {
        let name = checked_name(typed).map_err(|cause| cause.at(line))?;
        let person = self.people.len();
        if person == limits::PEOPLE {
            return Err(RosterLimit::People.passed().at(line));
        }
        let folded = text::fold(&name);
        if let Some(warning) = doubts::about_name(line, &name, &folded) {
            self.warn(warning);
        }
        if let Some(earlier) = self.index.insert(folded, person) {
            return Err(self.twice(earlier).at(line));
        }
        self.people.push(Entry { name, line, household: None, wishes: String::new(), key: None });
        Ok(person)
    }

    pub fn twice(&self, person: usize) -> RosterCause {
        let Entry { name, line, .. } = &self.people[person];
        RosterCause::Twice { name: name.clone(), first_line: *line }
    }

    /// Puts somebody in the household that goes by this label.
    pub fn house(&mut self, line: Line, person: usize, label: &str) -> Result<(), RosterError> {
        if label.len() > limits::NAME_BYTES {
            return Err(RosterLimit::NameBytes.passed().at(line));
        }
        let label = text::fold(label);
        if !mentions::is_blank(&label) {
            let label = label.trim_end_matches('.').to_owned();
            self.people[person].household = Some(*self.labels.entry(label).or_insert(person));
        }
        Ok(())
    }

    /// Notes a rule for each giver. `names` may list several people.
    pub fn rule(
        &mut self,
        line: Line,
        kind: RuleKind,
        givers: &[usize],
        names: &str,
    ) -> Result<(), RosterError> {
        if self.rules.len() + givers.len() > limits::EXCLUSIONS {
            return Err(RosterLimit::Exclusions.passed().at(line));
        }
        let start = self.typed.len();
        self.typed.push_str(names);
        let names = start..self.typed.len();
        self.rules.extend(givers.iter().map(|&giver| Rule {
            line,
            kind,
            giver,
            names: names.clone(),
        }));
        Ok(())
    }

    pub fn finish(mut self) -> Result<Roster, RosterError> {
        if self.people.is_empty() {
            return Err(RosterCause::Empty.into());
        }
        let names: Vec<String> = self.people.iter().map(|entry| entry.name.clone()).collect();
        if let Some((first, second)) = text::lookalikes(&names) {
            let (name, other) = (names[second].clone(), names[first].clone());
            return Err(RosterCause::Lookalike { name, other }.at(self.people[second].line));
        }
        for warning in doubts::about_households(&self, &self.labels) {
            self.warn(warning);
        }
        let bans = self.bans(&names)?;
        let mut households = vec![Vec::new(); names.len()];
        for (person, entry) in self.people.iter().enumerate() {
            households[entry.household.unwrap_or(person)].push(person);
        }
        let rules = Rules::new(names.len(), &households, &bans);
        let (wishes, keys) = self.people.into_iter().map(|entry| (entry.wishes, entry.key)).unzip();
        Ok(Roster { names, rules, wishes, keys, note: self.note, warnings: self.warnings })
    }

    /// Matches the rules' names, giving (giver, recipient) pairs. Partners become households.
    fn bans(&mut self, names: &[String]) -> Result<Vec<(usize, usize)>, RosterError> {
        let (rules, typed) = (std::mem::take(&mut self.rules), std::mem::take(&mut self.typed));
        let mut folded = vec![String::new(); names.len()];
        self.index.iter().for_each(|(name, &person)| folded[person].clone_from(name));
        let near = |name: &str| text::nearest(&folded, &text::fold(name)).map(|k| names[k].clone());
        let mut bans = Vec::new();
        let mut room = limits::EXCLUSIONS;
        for shared in rules.chunk_by(|a, b| a.names == b.names) {
            let Rule { line, kind, .. } = shared[0];
            let too_many = || RosterLimit::Exclusions.passed().at(line);
            let list = &typed[shared[0].names.clone()];
            let mentions = mentions::in_list(list, self, &mut room).ok_or_else(too_many)?;
            for mention in mentions {
                match mention {
                    Ok(other) if kind == RuleKind::Partner => {
                        self.pair(shared[0].giver, other, &mut bans);
                    }
                    Ok(other) => bans.extend(shared.iter().map(|rule| (rule.giver, other))),
                    Err(name) if kind == RuleKind::LastYear => {
                        let name = quote(name);
                        let affordable = warning::may_suggest(&self.warnings, names.len());
                        let suggestion = affordable.then(|| near(&name)).flatten();
                        self.warn(RosterWarning::AbsentThisYear { line, name, suggestion });
                    }
                    Err(name) => {
                        let name = quote(name);
                        let suggestion = near(&name);
                        return Err(RosterCause::UnknownName { name, suggestion }.at(line));
                    }
                }
                if bans.len() > limits::EXCLUSIONS {
                    return Err(too_many());
                }
            }
        }
        Ok(bans)
    }

    /// Joining two households because of one couple would forbid more than was asked.
    fn pair(&mut self, one: usize, other: usize, bans: &mut Vec<(usize, usize)>) {
        if one != other && [one, other].iter().all(|&k| self.people[k].household.is_none()) {
            self.people[one].household = Some(one);
            self.people[other].household = Some(one);
        } else {
            bans.extend([(one, other), (other, one)]);
        }
    }
}
