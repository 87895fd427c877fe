//! The list, and the tickets with what they have said (`docs/party-protocol.md`, section 4).

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use crate::crypto::PublicKey;
use crate::error::Error;
use crate::party::judge::Judged;
use crate::protocol::party::kinds::admission::Admission;
use crate::protocol::party::kinds::list::{Contents, List, PersonId};
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::kinds::wish::Wish;
use crate::protocol::party::kinds::withdrawal::Withdrawal;
use crate::protocol::party::record::Id;
use crate::refusal::Refusal;
use crate::text;

pub struct People {
    /// The current one.
    pub list: Arc<List>,
    /// By ascending id, withdrawn ones too.
    pub tickets: HashMap<PersonId, Vec<Arc<Ticket>>>,
    /// Those who have a ticket, and are not on the list.
    pub unlisted: BTreeSet<PersonId>,
    pub host: Option<Arc<Ticket>>,
    several: HashSet<PersonId>,
    withdrawn: HashSet<Id>,
    /// By ticket, the one that counts.
    wishes: HashMap<Id, Arc<Wish>>,
    /// By author and person, the highest.
    admissions: HashMap<(PublicKey, PersonId), Arc<Admission>>,
}

impl People {
    pub fn new(judged: &Judged) -> Result<People, Error> {
        let list = judged.all::<List>().max_by_key(|list| (list.number, list.id));
        // A host whose only list is wrong must still be named by an audit.
        let is_wrong = || judged.wrong().any(|(record, _)| record.key() == judged.host);
        let empty = || Arc::new(List::new(Id([0; 32]), 0, Contents::default()));
        let list = list.or_else(|| is_wrong().then(empty)).ok_or(Refusal::NoInvitation)?;
        let mut tickets = HashMap::<_, Vec<_>>::with_capacity(list.people.len());
        judged
            .all::<Ticket>()
            .for_each(|ticket| tickets.entry(ticket.person).or_default().push(ticket));
        // A host who signs tickets for two people must not get to pick whose name is blamed.
        let mut own =
            tickets.values().filter_map(|all| all.iter().find(|t| t.key() == judged.host));
        let host = own.next().filter(|_| own.next().is_none()).cloned();
        let mut wishes: Vec<Arc<Wish>> = judged.all().collect();
        wishes.sort_by_key(|wish| (wish.number, wish.id));
        let mut admissions: Vec<Arc<Admission>> = judged.all().collect();
        admissions.sort_by_key(|admission| (admission.number, admission.id));
        Ok(People {
            several: tickets.iter().filter(|(_, all)| all.len() > 1).map(|(&p, _)| p).collect(),
            unlisted: tickets.keys().copied().filter(|&p| list.place(p).is_none()).collect(),
            list,
            host,
            tickets,
            withdrawn: judged.all::<Withdrawal>().map(|withdrawal| withdrawal.ticket).collect(),
            wishes: wishes.into_iter().map(|wish| (wish.ticket, wish)).collect(),
            admissions: admissions.into_iter().map(|it| ((it.key, it.chosen.person), it)).collect(),
        })
    }

    /// Whether this person has more than one ticket, withdrawn ones too. Only then can a name be
    /// contested or a card exposed, so this spares most of the work in a crowd.
    pub fn has_several(&self, person: PersonId) -> bool {
        self.several.contains(&person)
    }

    pub fn is_withdrawn(&self, ticket: Id) -> bool {
        self.withdrawn.contains(&ticket)
    }

    /// This person's tickets that are not withdrawn.
    pub fn live(&self, person: PersonId) -> impl Iterator<Item = &Arc<Ticket>> {
        self.tickets
            .get(&person)
            .into_iter()
            .flatten()
            .filter(|ticket| !self.is_withdrawn(ticket.id()))
    }

    /// Those of them that count by the current list.
    pub fn claims(&self, person: PersonId) -> impl Iterator<Item = &Arc<Ticket>> {
        let entry = self.list.entry(person);
        self.live(person).filter(move |ticket| entry.is_none_or(|entry| ticket.counts(entry)))
    }

    pub fn only_claim(&self, person: PersonId) -> Option<&Arc<Ticket>> {
        let mut claims = self.claims(person);
        claims.next().filter(|_| claims.next().is_none())
    }

    pub fn wish(&self, ticket: Id) -> Option<&Wish> {
        self.wishes.get(&ticket).map(|wish| &**wish)
    }

    pub fn admission(&self, key: PublicKey, person: PersonId) -> Option<&Admission> {
        self.admissions.get(&(key, person)).map(|admission| &**admission)
    }

    /// The ticket that this key's owner has chosen, having seen all that there are.
    pub fn admitted(&self, key: PublicKey, person: PersonId) -> Option<&Arc<Ticket>> {
        let Admission { chosen, others, .. } = self.admission(key, person)?;
        let is_named =
            |ticket: &Arc<Ticket>| ticket.id() == chosen.id() || others.contains(&ticket.id());
        (!self.is_withdrawn(chosen.id()) && self.live(person).all(is_named)).then_some(chosen)
    }

    pub fn is_helper(&self, person: PersonId) -> bool {
        self.unlisted.contains(&person) && self.tickets[&person].iter().any(|ticket| ticket.helper)
    }

    /// One ticket for each person who has added their own name to an open list, by name.
    pub fn newcomers(&self) -> Vec<&Arc<Ticket>> {
        let list = &self.list;
        let people = self.unlisted.difference(&list.dismissed).filter(|_| list.open);
        let mut new: Vec<_> =
            people.filter_map(|&person| self.live(person).find(|t| !t.helper)).collect();
        if !new.is_empty() {
            // A name that could pass for another is left out, and its owner is told so.
            let mut seen: HashSet<_> =
                list.people.iter().flat_map(|e| text::looks(&e.name)).collect();
            new.retain(|ticket| {
                text::looks(&ticket.name).map(|look| seen.insert(look)) == [true; 3]
            });
            new.sort_by_cached_key(|ticket| text::fold(&ticket.name));
        }
        new
    }
}
