//! From what a host asks for to the contents of a list (`docs/party-protocol.md`, section 4.1).

use std::collections::{BTreeSet, HashMap, HashSet};

use super::state::State;
use crate::crypto::challenge::Challenge;
use crate::error::Error;
use crate::protocol::party::kinds::list::{Contents, Entry, PersonId};
use crate::protocol::party::record::Id;
use crate::roster::Roster;
use crate::{limits, text};

/// Who gave to whom in one earlier year.
pub type Year = Vec<(String, String)>;

/// A party's first list, or changes to its list. They are made in the order of these fields, and
/// whoever has added their own name is taken in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// Old and new names. People keep their sign-ups, cards and history.
    pub renames: Vec<(String, String)>,
    /// Replaces the people and rules. People who keep their name keep their sign-up.
    pub roster: Option<Roster>,
    /// Lines of a text roster to add, such as `Flo` or `Flo & Ada !Cy`.
    pub add: Vec<String>,
    /// Names to take off the list.
    pub remove: Vec<String>,
    /// More earlier years, the newest first. They go before those that the list has.
    pub years: Vec<Year>,
    /// Replaces the note for everybody.
    pub note: Option<String>,
    /// Whether people can add their own names.
    pub open: Option<bool>,
}

impl Listing {
    /// These people and rules.
    pub fn of(roster: Roster) -> Listing {
        Listing { roster: Some(roster), ..Listing::default() }
    }

    pub(super) fn first(&self, party: Id) -> Result<Contents, Error> {
        self.change(party, Contents::default(), &HashMap::new(), &|_| false)
    }

    pub(super) fn apply(&self, state: &State) -> Result<Contents, Error> {
        let mut before = Contents::clone(&state.people.list);
        let mut listing = self.clone();
        let newcomers = state.people.newcomers();
        // A new roster cannot know of somebody who signed up a moment ago.
        let mut unseen = Vec::new();
        if let Some(roster) = &mut listing.roster {
            let known: HashSet<String> =
                roster.people().iter().map(|name| text::fold(name)).collect();
            let renamed = |name: &str| {
                self.renames.iter().any(|(old, _)| text::fold(old) == text::fold(name))
            };
            unseen = newcomers
                .iter()
                .filter(|t| !known.contains(&text::fold(&t.name)) && !renamed(&t.name))
                .collect();
            unseen
                .iter()
                .try_for_each(|ticket| roster.add(&ticket.name))
                .map_err(Error::refused)?;
        }
        let entry = |name: &str, person| Entry {
            person,
            name: name.into(),
            wish: String::new(),
            pin: None,
        };
        let first = before.people.len();
        let history = years(&before);
        before.people.extend(newcomers.iter().map(|ticket| entry(&ticket.name, ticket.person)));
        set_years(&mut before, &history);
        let places: HashMap<PersonId, usize> =
            before.people.iter().map(|e| e.person).zip(0..).collect();
        let homes = newcomers
            .iter()
            .zip(first..)
            .filter_map(|(t, k)| Some((k, *places.get(&t.lives_with?)?)));
        before.rules = before.rules.with_newcomers(newcomers.len(), &homes.collect::<Vec<_>>());

        // A helper who is put on the list, or somebody who is put back, keeps their ticket.
        let unlisted = state.everybody().into_iter().filter(|person| !places.contains_key(person));
        let left = state.all_leavers();
        let unlisted = unlisted.filter(|person| !left.contains(person));
        let unlisted = unlisted.map(|person| (text::fold(&state.name(person)), person)).collect();
        let is_used =
            |person: &PersonId| left.contains(person) || state.line.current(*person).is_some();
        let mut after = listing.change(state.id, before, &unlisted, &is_used)?;
        let place = |person| after.people.iter().position(|entry| entry.person == person);
        let homes: Vec<_> =
            unseen.iter().filter_map(|t| place(t.person).zip(place(t.lives_with?))).collect();
        if !homes.is_empty() {
            after.rules = after.rules.with_newcomers(0, &homes);
        }
        Ok(after)
    }

    fn change(
        &self,
        party: Id,
        mut before: Contents,
        unlisted: &HashMap<String, PersonId>,
        is_used: &dyn Fn(&PersonId) -> bool,
    ) -> Result<Contents, Error> {
        let old_names = before.names_of_all();
        for (old, new) in &self.renames {
            before.people[Error::find_name(&old_names, old)?].name = checked_name(new)?;
        }
        let mut roster = self.roster.clone().unwrap_or_else(|| roster(&before));
        self.add.iter().try_for_each(|line| roster.add_line(line)).map_err(Error::refused)?;
        self.remove.iter().try_for_each(|name| roster.remove(name)).map_err(Error::refused)?;
        match &self.note {
            Some(note) => roster.set_note(note).map_err(Error::refused)?,
            None if roster.note.is_empty() => roster.note.clone_from(&before.note),
            None => {}
        }
        Error::within(roster.names.len(), limits::PEOPLE, "people in a party")?;
        if roster.names != old_names {
            tell_apart(&roster.names)?;
        }

        let known: HashMap<String, PersonId> =
            before.people.iter().map(|entry| (text::fold(&entry.name), entry.person)).collect();
        let taken: HashSet<PersonId> = before.people.iter().map(|entry| entry.person).collect();
        // A ticket can state any id, also the one that a name would get.
        let stated: HashSet<&PersonId> = unlisted.values().collect();
        let entry = |(k, name): (usize, &String)| {
            let folded = text::fold(name);
            let person = known.get(&folded).or(unlisted.get(&folded)).copied();
            let fresh = || {
                person_id(party, name, |id| {
                    taken.contains(id) || stated.contains(id) || is_used(id)
                })
            };
            let (wish, pin) = (roster.wishes[k].clone(), roster.keys[k]);
            Entry { person: person.unwrap_or_else(fresh), name: name.clone(), wish, pin }
        };
        let people: Vec<Entry> = roster.names.iter().enumerate().map(entry).collect();
        let listed: BTreeSet<PersonId> = people.iter().map(|entry| entry.person).collect();
        let all = before.dismissed.iter().chain(&taken).copied();
        let mut rules = roster.rules_without_history();
        if self.roster.is_some() {
            rules = rules.with_implied_households();
        }
        let mut after = Contents {
            note: roster.note.clone(),
            open: self.open.unwrap_or(before.open),
            dismissed: all.filter(|person| !listed.contains(person)).collect(),
            people,
            rules,
            ..Contents::default()
        };
        let history = self.history(&roster, years(&before))?;
        Error::within(history.len(), limits::YEARS, "earlier years")?;
        set_years(&mut after, &history);
        after.fits().then_some(after).ok_or_else(|| Error::Limit {
            what: format!("at most {} bytes of names, rules and wishes", limits::PLAN_BYTES),
        })
    }

    /// The years that are asked for, what the roster says of earlier years, and then the `old` ones.
    /// What is known already makes no new year.
    fn history(&self, roster: &Roster, old: Vec<Year>) -> Result<Vec<Year>, Error> {
        let folded = |year: &Year| -> BTreeSet<(String, String)> {
            year.iter()
                .map(|(giver, recipient)| (text::fold(giver), text::fold(recipient)))
                .collect()
        };
        let mut seen: Vec<_> = old.iter().map(folded).collect();
        let mut history = Vec::new();
        for year in &self.years {
            let tidy = |(a, b): &(String, String)| Ok((checked_name(a)?, checked_name(b)?));
            let pairs = folded(year);
            if !pairs.is_empty() && !seen.iter().any(|known| pairs.is_subset(known)) {
                history.push(year.iter().map(tidy).collect::<Result<Year, Error>>()?);
                seen.push(pairs);
            }
        }
        let named = |&(a, b): &(usize, usize)| (roster.names[a].clone(), roster.names[b].clone());
        let is_new = |(a, b): &(String, String)| {
            let pair = (text::fold(a), text::fold(b));
            !seen.iter().any(|year| year.contains(&pair))
        };
        let own: Year = roster.history().iter().map(named).filter(is_new).collect();
        Ok(history.into_iter().chain((!own.is_empty()).then_some(own)).chain(old).collect())
    }
}

pub(super) fn roster(list: &Contents) -> Roster {
    let (wishes, keys) = list.people.iter().map(|entry| (entry.wish.clone(), entry.pin)).unzip();
    Roster::from_parts(list.names_of_all(), list.rules.clone(), wishes, keys, list.note.clone())
}

pub(super) fn years(list: &Contents) -> Vec<Year> {
    let names = [list.names_of_all(), list.former.clone()].concat();
    let named = |&(a, b): &(usize, usize)| (names[a].clone(), names[b].clone());
    list.history.iter().map(|year| year.iter().map(named).collect()).collect()
}

/// Names that are not on the list are kept too, as those people may be back next year.
fn set_years(list: &mut Contents, history: &[Year]) {
    let count = list.people.len();
    let mut places: HashMap<String, usize> =
        list.people.iter().map(|entry| text::fold(&entry.name)).zip(0..).collect();
    let mut former = Vec::new();
    let mut place = |name: &String| {
        *places.entry(text::fold(name)).or_insert_with(|| {
            former.push(name.clone());
            count + former.len() - 1
        })
    };
    // Somebody who must draw one person does so again, whatever they drew before.
    let forced: HashSet<(usize, usize)> = list.rules.only_choices().collect();
    let mut year = |year: &Year| -> Vec<(usize, usize)> {
        let pairs = year.iter().map(|(giver, recipient)| (place(giver), place(recipient)));
        pairs.filter(|pair| pair.0 != pair.1 && !forced.contains(pair)).collect()
    };
    list.history = history.iter().map(&mut year).collect();
    list.former = former;
}

/// The id of somebody new. It follows from the name, so that a guest who adds their own and a host
/// who adds it too mean one person.
pub(super) fn person_id(party: Id, name: &str, is_used: impl Fn(&PersonId) -> bool) -> PersonId {
    let start = Challenge::new("lootjes/2/person").with(&party.0).with(text::fold(name).as_bytes());
    let id = |count: u32| {
        let hash = start.clone().with(&count.to_le_bytes()).id();
        PersonId(std::array::from_fn(|k| hash[k]))
    };
    (0..u32::MAX).map(id).find(|person| !is_used(person)).unwrap_or_else(|| id(u32::MAX))
}

/// A name as a roster would read it.
pub(super) fn checked_name(typed: &str) -> Result<String, Error> {
    let mut roster = roster(&Contents::default());
    roster.add(typed).map_err(Error::refused)?;
    Ok(roster.names.remove(0))
}

pub(super) fn tell_apart(names: &[String]) -> Result<(), Error> {
    text::lookalikes_in_new_plan(names).map_or(Ok(()), |(a, b)| {
        Err(Error::Lookalikes { first: names[a].clone(), second: names[b].clone() })
    })
}
