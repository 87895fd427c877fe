//! The orders that a part's shuffle can give, and which of them the rules forbid.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::sweep::Sweep;
use super::{Pool, Rules, factorial};

/// A draw inside a pool: for each giver's place, the recipient's place.
pub(crate) type Draw = Vec<u16>;

/// Which orders of a pool's names the shuffle can give, all equally likely.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Orders<'a> {
    All,
    /// The single loops. The pool must be everybody.
    Loops,
    /// Those with the same quotas as the pool's own draw. These households, ascending, are teams
    /// 1, 2, and so on; everybody else is team 0.
    Quotas(&'a [u32]),
}

/// A pool with its orders. Givers and recipients are places in the pool.
pub(crate) struct Board<'a> {
    pub rules: &'a Rules,
    pub pool: &'a Pool,
    pub one_loop: bool,
    pub teams: usize,
    pub giver_team: Vec<usize>,
    pub recipient_team: Vec<usize>,
    /// Those that are not zero.
    pub quotas: BTreeMap<(usize, usize), usize>,
    by_household: Vec<usize>,
}

/// For each label below `count`, the places that have it.
pub(crate) fn gather(labels: &[usize], count: usize) -> Vec<Vec<usize>> {
    let mut places = vec![Vec::new(); count];
    labels.iter().enumerate().for_each(|(place, &label)| places[label].push(place));
    places
}

impl<'a> Board<'a> {
    pub fn new(rules: &'a Rules, pool: &'a Pool, orders: Orders<'_>) -> Board<'a> {
        let teams = if let Orders::Quotas(teams) = orders { teams } else { &[] };
        let team = |&person: &usize| {
            teams.binary_search(&(rules.household_of(person) as u32)).map_or(0, |at| at + 1)
        };
        let giver_team: Vec<usize> = pool.givers.iter().map(team).collect();
        let recipient_team: Vec<usize> = pool.recipients.iter().map(team).collect();
        let mut quotas = BTreeMap::new();
        for (&from, &recipient) in giver_team.iter().zip(&pool.draw) {
            *quotas.entry((from, recipient_team[recipient])).or_default() += 1;
        }
        let mut by_household: Vec<usize> = (0..pool.len()).collect();
        by_household.sort_by_key(|&place| rules.household_of(pool.recipients[place]));
        let (one_loop, teams) = (matches!(orders, Orders::Loops), teams.len() + 1);
        Board { rules, pool, one_loop, teams, giver_team, recipient_team, quotas, by_household }
    }

    pub fn len(&self) -> usize {
        self.pool.len()
    }

    fn can_meet(&self, giver: usize, recipient: usize) -> bool {
        self.quotas.contains_key(&(self.giver_team[giver], self.recipient_team[recipient]))
    }

    pub fn allows(&self, giver: usize, recipient: usize) -> bool {
        self.rules.allows(self.pool.givers[giver], self.pool.recipients[recipient])
            && self.can_meet(giver, recipient)
    }

    /// The recipients of the giver's own household, unless the quotas keep them away.
    fn housemates(&self, giver: usize) -> &[usize] {
        let own = self.rules.household_of(self.pool.givers[giver]);
        let house = |&place: &usize| self.rules.household_of(self.pool.recipients[place]);
        let rest = &self.by_household[self.by_household.partition_point(|k| house(k) < own)..];
        let mates = &rest[..rest.partition_point(|k| house(k) == own)];
        if mates.first().is_some_and(|&mate| self.can_meet(giver, mate)) { mates } else { &[] }
    }

    /// The recipients outside the giver's household whom the rules forbid, ascending.
    pub fn excluded(&self, giver: usize) -> impl Iterator<Item = usize> {
        let excluded = self.rules.excluded(self.pool.givers[giver]);
        let places = excluded.filter_map(|person| self.pool.recipients.binary_search(&person).ok());
        places.filter(move |&recipient| self.can_meet(giver, recipient))
    }

    /// The length of `forbidden`, which for a huge household must be known without the list.
    pub fn forbidden_count(&self, giver: usize) -> usize {
        self.housemates(giver).len() + self.excluded(giver).count() - usize::from(self.one_loop)
    }

    /// The recipients that an order may give this giver, and the rules may not. Ascending.
    pub fn forbidden(&self, giver: usize) -> Vec<usize> {
        let mates = self.housemates(giver).iter().copied();
        let mates = mates.filter(|&mate| !(self.one_loop && mate == giver));
        let mut forbidden: Vec<usize> = mates.chain(self.excluded(giver)).collect();
        forbidden.sort_unstable();
        forbidden
    }

    /// The fewest recipients that the rules leave one giver. Only for a board without quotas.
    pub fn fewest_choices(&self) -> usize {
        self.len() - (0..self.len()).map(|giver| self.forbidden_count(giver)).max().unwrap_or(0)
    }

    pub fn has_exclusions(&self) -> bool {
        (0..self.len()).any(|giver| self.excluded(giver).next().is_some())
    }

    /// Whether the shuffle can give this order.
    pub fn can_give(&self, draw: &[u16]) -> bool {
        if self.one_loop {
            return super::is_one_loop(draw.len(), |giver| usize::from(draw[giver]));
        }
        let mut left = self.quotas.clone();
        draw.iter().zip(&self.giver_team).all(|(&recipient, &from)| {
            let quota = left.get_mut(&(from, self.recipient_team[usize::from(recipient)]));
            quota.filter(|quota| **quota > 0).map(|quota| *quota -= 1).is_some()
        })
    }

    /// How many orders the shuffle can give.
    pub fn orders(&self) -> BigUint {
        if self.one_loop {
            return factorial(self.len() - 1);
        }
        let arrangements = |labels: &[usize]| -> BigUint {
            gather(labels, self.teams).iter().map(|team| factorial(team.len())).product()
        };
        let repeats: BigUint = self.quotas.values().map(|&quota| factorial(quota)).product();
        arrangements(&self.giver_team) * arrangements(&self.recipient_team) / repeats
    }

    /// Two people whom the rules allow to be giver and recipient, and a zero quota does not.
    pub fn ruled_out(&self) -> Option<(usize, usize)> {
        let givers = gather(&self.giver_team, self.teams);
        let givers: Vec<_> =
            givers.iter().enumerate().filter(|(_, team)| !team.is_empty()).collect();
        let recipients = gather(&self.recipient_team, self.teams);
        recipients.iter().enumerate().filter(|(_, team)| !team.is_empty()).find_map(|(to, team)| {
            let people: Vec<usize> = team.iter().map(|&k| self.pool.recipients[k]).collect();
            let mut sweep = Sweep::new(self.rules, &people);
            let closed = givers.iter().filter(|(from, _)| !self.quotas.contains_key(&(*from, to)));
            let mut closed = closed.flat_map(|(_, team)| team.iter().map(|&k| self.pool.givers[k]));
            closed.find_map(|giver| Some((giver, sweep.recipient(giver, &mut 0)?)))
        })
    }
}
