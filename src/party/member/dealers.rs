//! Who deals. A draw is secret from the host only if another dealer is somebody else.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::error::Error;
use crate::limits;
use crate::methods::{Dealers, PlanError};
use crate::party::state::State;
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::plan::Plan;
use crate::protocol::party::record::Id;
use crate::refusal::Refusal;

type Tickets = Vec<Arc<Ticket>>;

/// The dealers of a new plan, in order. `own` are the other tickets on the host's device.
pub fn pick(
    state: &State,
    host: &Arc<Ticket>,
    wish: &Dealers,
    own: &[Id],
) -> Result<Tickets, Error> {
    let dealers = match wish {
        Dealers::Named(names) => named(state, host, names)?,
        Dealers::Everybody => [host.clone()].into_iter().chain(free(state, host, own)).collect(),
        &Dealers::Count(wanted) => {
            within(wanted)?;
            let mut dealers: Tickets =
                [host.clone()].into_iter().chain(ranked(state, host, own)).collect();
            // Somebody of the host's household can be a third dealer, but not the second.
            let is_home = |ticket: &Arc<Ticket>| household(state, ticket) == household(state, host);
            if dealers.len() > 1 {
                dealers.extend(free(state, host, own).filter(is_home));
            }
            if dealers.len() > 1 && dealers.len() < wanted {
                return Err(Refusal::TooFewDealers { wanted, found: dealers.len() }.into());
            }
            dealers.truncate(wanted);
            dealers
        }
    };
    if dealers.len() < 2 {
        return Err(Refusal::NoSecondDealer.into());
    }
    within(dealers.len()).map(|()| dealers)
}

/// The dealers of a mend: those of the plan that it amends, on the devices that they have now.
pub fn again(
    state: &State,
    host: &Arc<Ticket>,
    amended: &Plan,
    own: &[Id],
) -> Result<Tickets, Error> {
    let is_back =
        |dealer: &&Arc<Ticket>| !state.line.has_left(dealer.person) || dealer.id() == host.id();
    let now = |dealer: &Arc<Ticket>| ticket_of(state, host, dealer.person).ok();
    let dealers = amended.dealers.iter().filter(is_back).filter_map(now);
    let mut dealers: Tickets = dealers.filter(|dealer| !has_cheated(state, dealer)).collect();
    dealers.sort_by_key(|dealer| dealer.id() != host.id());
    if dealers.len() < 2 { pick(state, host, &Dealers::Count(2), own) } else { Ok(dealers) }
}

/// Those of other households who could deal with the host, the best first.
pub fn ranked(state: &State, host: &Arc<Ticket>, own: &[Id]) -> Tickets {
    let is_away = |ticket: &Arc<Ticket>| household(state, ticket) != household(state, host);
    let mut tickets: Tickets = free(state, host, own).filter(is_away).collect();
    // Whoever dealt before has agreed already, and a helper came for nothing else.
    let is_new =
        |ticket: &Ticket| state.newest().is_none_or(|run| run.plan.dealer(ticket.key()).is_none());
    tickets.sort_by_key(|ticket| (is_new(ticket), !ticket.helper));
    let mut seen = BTreeSet::new();
    let (firsts, others): (Tickets, Tickets) =
        tickets.into_iter().partition(|ticket| seen.insert(household(state, ticket)));
    [firsts, others].concat()
}

/// The tickets that may be proposed, in the order of the list.
fn free(state: &State, host: &Arc<Ticket>, own: &[Id]) -> impl Iterator<Item = Arc<Ticket>> {
    let others = state.everybody().into_iter().filter(|&person| person != host.person);
    let tickets =
        others.filter(|&p| !state.line.has_left(p)).filter_map(|p| ticket_of(state, host, p).ok());
    tickets.filter(|ticket| {
        !ticket.proxy && !own.contains(&ticket.id()) && !has_cheated(state, ticket)
    })
}

fn named(state: &State, host: &Arc<Ticket>, names: &[String]) -> Result<Tickets, Error> {
    within(names.len().max(2))?;
    let mut dealers = Tickets::new();
    for name in names {
        let person = state.find(name)?;
        if dealers.iter().any(|dealer| dealer.person == person) {
            return Err(PlanError::DealerTwice { name: state.name(person) }.into());
        }
        dealers.push(ticket_of(state, host, person)?);
    }
    if dealers.len() == 1 && dealers[0].id() != host.id() {
        dealers.insert(0, host.clone());
    }
    Ok(dealers)
}

/// The ticket that the host takes for this person.
pub fn ticket_of(
    state: &State,
    host: &Arc<Ticket>,
    person: PersonId,
) -> Result<Arc<Ticket>, Refusal> {
    let people = &state.people;
    let is_claim =
        |ticket: &&Arc<Ticket>| people.claims(person).any(|claim| claim.id() == ticket.id());
    let known = [Some(host), people.admitted(host.key(), person), state.speaker(person)];
    let ticket = known.into_iter().flatten().find(is_claim).or_else(|| people.only_claim(person));
    ticket.cloned().ok_or_else(|| match people.claims(person).next() {
        Some(_) => Refusal::Contested { name: state.name(person) },
        None => Refusal::NotSignedUp { name: state.name(person) },
    })
}

fn has_cheated(state: &State, ticket: &Ticket) -> bool {
    let mut runs = state.plans.all.values();
    runs.any(|run| {
        run.plan.dealer(ticket.key()).is_some_and(|dealer| run.cheats.contains_key(&dealer))
    })
}

/// Its first member. A helper is a household alone.
fn household(state: &State, ticket: &Ticket) -> PersonId {
    let list = &state.people.list;
    let place = list.place(ticket.person).or_else(|| list.place(ticket.lives_with?));
    place.map_or(ticket.person, |place| list.people[list.rules.household_of(place)].person)
}

fn within(asked: usize) -> Result<(), Error> {
    let most = limits::DEALERS;
    (2..=most).contains(&asked).then_some(()).ok_or(PlanError::DealerCount { asked, most }.into())
}
