//! Rules that follow from others: with history, with fewer exclusions, or among fewer people.

use super::{Rules, gather};

/// Who gave to whom in one earlier year.
pub(crate) type Year = Vec<(usize, usize)>;

impl Rules {
    /// Every (giver, recipient) that is forbidden besides households.
    pub fn exclusions(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.people()).flat_map(|giver| self.excluded(giver).map(move |other| (giver, other)))
    }

    /// These rules, and nobody draws the same person as in any of these years.
    pub fn with_years(&self, years: &[Year]) -> Rules {
        let bans: Vec<_> = self.exclusions().chain(years.iter().flatten().copied()).collect();
        Rules::new(self.people(), &self.households(), &bans)
    }

    /// The givers whom the rules leave just one recipient, each with that recipient.
    pub fn only_choices(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut sizes = vec![0; self.people()];
        (0..self.people()).for_each(|person| sizes[self.household_of(person)] += 1);
        let barred =
            move |giver: usize| sizes[self.household_of(giver)] + self.excluded(giver).len();
        let givers = (0..self.people()).filter(move |&giver| barred(giver) + 1 == self.people());
        givers
            .filter_map(|giver| Some((giver, (0..self.people()).find(|&k| self.allows(giver, k))?)))
    }

    /// These rules with `count` more people at the end. Each of `homes` joins two people's
    /// households. Somebody whom exclusions leave one recipient gets no other.
    pub fn with_newcomers(&self, count: usize, homes: &[(usize, usize)]) -> Rules {
        let (before, after) = (self.people(), self.people() + count);
        let forced = self.only_choices().filter(|&(giver, _)| self.excluded(giver).len() > 1);
        let more = forced.flat_map(|(giver, _)| (before..after).map(move |new| (giver, new)));
        let bans: Vec<_> = self.exclusions().chain(more).collect();
        let mut labels: Vec<usize> =
            (0..before).map(|k| self.household_of(k)).chain(before..after).collect();
        for &(one, other) in homes {
            let (from, to) = (labels[one], labels[other]);
            labels.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
        }
        Rules::new(after, &gather(&labels, after), &bans)
    }

    /// These rules without one exclusion.
    pub fn without(mut self, (giver, recipient): (usize, usize)) -> Rules {
        self.excluded[giver].retain(|&other| other as usize != recipient);
        self
    }

    /// The rules between these people, who are ascending, and are numbered anew from zero.
    pub fn among(&self, people: &[usize]) -> Rules {
        let number = |person: usize| people.binary_search(&person).ok();
        let household = |members: Vec<usize>| members.into_iter().filter_map(number).collect();
        let households: Vec<Vec<usize>> = self.households().into_iter().map(household).collect();
        let bans: Vec<_> =
            self.exclusions().filter_map(|(a, b)| number(a).zip(number(b))).collect();
        Rules::new(people.len(), &households, &bans)
    }
}
