//! Who takes part in a mend, and the records that prove it (`docs/party-protocol.md`, section 6.4).

use std::collections::BTreeSet;

use crate::error::Error;
use crate::party::listing::Listing;
use crate::party::state::State;
use crate::party::state::line::Line;
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::record::Id;
use crate::refusal::Refusal;

/// The people are ascending places in the current list.
pub struct Pool {
    pub givers: Vec<usize>,
    pub recipients: Vec<usize>,
    pub evidence: BTreeSet<Id>,
}

/// The changes to the list that a mend `with` these people needs besides.
pub fn listing(state: &State, listing: &Listing, with: &[String]) -> Listing {
    let mut listing = listing.clone();
    let is_listed =
        |name: &String| state.find(name).is_ok_and(|person| !state.people.is_helper(person));
    listing.add.extend(with.iter().filter(|name| !is_listed(name)).cloned());
    listing
}

pub fn pool(state: &State, with: &[String]) -> Result<Pool, Error> {
    let (line, left) = (&state.line, state.all_leavers());
    let mut newcomers: BTreeSet<PersonId> = state.newcomers().into_iter().collect();
    // An item such as `Flo !Ada` is no name. The list has gained Flo, who is a newcomer by that.
    for person in with.iter().filter_map(|name| state.find(name).ok()) {
        let name = state.name(person);
        match line.current(person) {
            _ if left.contains(&person) => Err(Refusal::Left { name })?,
            Some(_) if line.handed_back(person).is_none() => Err(Refusal::NotHandedBack { name })?,
            Some(_) => {}
            None => _ = newcomers.insert(person),
        }
    }
    let (mut givers, mut recipients) = (newcomers.clone(), newcomers);
    let mut evidence = BTreeSet::new();
    for giver in line.still_in() {
        let Some(show) = line.handed_back(giver) else { continue };
        let way = line.follow(show.chain.plan.person(show.recipient));
        let (leavers, recipient) = way.ok_or_else(|| state.not_yet())?;
        evidence.insert(show.id);
        leavers.into_iter().for_each(|leaver| evidence.extend(proof_of_leave(line, leaver)));
        givers.insert(giver);
        recipients.insert(recipient);
    }
    if evidence.is_empty() && givers.len() < 3 {
        return Err(Refusal::NothingHandedBack.into());
    }
    let places = |people: BTreeSet<PersonId>| -> Result<Vec<usize>, Error> {
        let place = |person| {
            state
                .people
                .list
                .place(person)
                .ok_or_else(|| Refusal::Unlisted { name: state.name(person) })
        };
        Ok(people.into_iter().map(place).collect::<Result<BTreeSet<_>, _>>()?.into_iter().collect())
    };
    Ok(Pool { givers: places(givers)?, recipients: places(recipients)?, evidence })
}

/// The records that show that this person has left, and what their current card is.
fn proof_of_leave(line: &Line, leaver: PersonId) -> Vec<Id> {
    let mut ids = Vec::from_iter(line.leave(leaver).map(|show| show.id));
    let dropped = line.seats(leaver).find_map(|(dealt, seat)| Some((dealt, dealt.dropped(seat)?)));
    let (current, mut opened) = (line.current(leaver), None);
    match current.and_then(|(dealt, seat)| dealt.shows(seat).first()) {
        Some(show) => ids.push(show.id),
        None => opened = current.and_then(|(dealt, seat)| Some((dealt, dealt.opened(seat)?))),
    }
    for (dealt, hand_outs) in dropped.into_iter().chain(opened) {
        ids.extend(
            hand_outs.iter().chain(&dealt.pseudonyms().unwrap_or_default()).map(|out| out.id()),
        );
    }
    ids
}
