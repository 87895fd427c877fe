//! Rules that follow from others: with history, with fewer exclusions, or among fewer people.

use super::Rules;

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
