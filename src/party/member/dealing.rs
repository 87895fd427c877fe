//! A dealer's turn (`docs/party-protocol.md`, sections 9.2 and 9.3). The rules that keep a key
//! share on one table are all in [`Member::agenda`].

use std::sync::Arc;

use rand_core::CryptoRng;
use zeroize::Zeroize;

use super::store::Member;
use super::work::Work;
use crate::crypto::secret::Secret;
use crate::error::Error;
use crate::format::v2::store::Share;
use crate::methods;
use crate::party::state::State;
use crate::party::state::plans::Run;
use crate::protocol::party::chain::Chain;
use crate::protocol::party::dealt::Dealt;
use crate::protocol::party::kinds::hand_out::{self, Giving, Order};
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::kinds::{admission, stand_down, table};
use crate::protocol::party::record::Id;
use crate::protocol::party::schedule::Step;
use crate::refusal::Refusal;
use crate::{limits, text};

/// What a dealer can do now.
#[derive(Default)]
pub struct Agenda {
    stand_downs: Vec<Id>,
    step: Option<(Arc<Chain>, Step)>,
    orders: Vec<Order>,
    /// A plan that its owner must agree to first.
    pub consent: Option<Id>,
    /// The tickets that get their cards only on its owner's word.
    pub unsure: Vec<Arc<Ticket>>,
    pub stopped: Option<Refusal>,
}

impl Agenda {
    pub fn has_work(&self) -> bool {
        !self.stand_downs.is_empty() || self.step.is_some() || !self.orders.is_empty()
    }
}

impl Member {
    /// `allowed` are the tickets that the owner has just said yes to.
    pub(super) fn agenda(&self, state: &State, allowed: &[Id]) -> Agenda {
        let stand_downs = state.plans.all.values().filter(|run| self.can_stand_down(state, run));
        let mut agenda = Agenda {
            stand_downs: stand_downs.map(|run| run.plan.id).collect(),
            ..Agenda::default()
        };
        agenda.stopped = self.next_step(state, &mut agenda).err();
        for (dealt, dealer) in state.tables(&self.ticket) {
            let owed = state.owed(dealt, dealer);
            if owed.cards.is_empty() && owed.leavers.is_empty() {
                continue;
            }
            let share = match self.share_to_hand_out(state, dealt) {
                Ok(share) => share,
                Err(refusal) => {
                    agenda.stopped.get_or_insert(refusal);
                    continue;
                }
            };
            let is_sure = |(_, ticket, admitted): &(usize, &Arc<Ticket>, bool)| {
                *admitted || !(share.restored || state.crowded) || allowed.contains(&ticket.id())
            };
            let (sure, unsure): (Vec<_>, Vec<_>) = owed.cards.into_iter().partition(is_sure);
            agenda.unsure.extend(unsure.into_iter().map(|(_, ticket, _)| ticket.clone()));
            let (seats, tickets) = sure.into_iter().map(|(seat, to, _)| (seat, to.clone())).unzip();
            let cards =
                order(state, dealt, dealer, Giving::Cards, seats).map(|o| Order { tickets, ..o });
            // One at a time, as each has the next number.
            agenda.orders.extend(
                cards.or_else(|| order(state, dealt, dealer, Giving::LeaversCard, owed.leavers)),
            );
        }
        agenda
    }

    fn next_step(&self, state: &State, agenda: &mut Agenda) -> Result<(), Refusal> {
        let key = self.ticket.key();
        if state.live_plans().all(|plan| plan.dealer(key).is_none()) {
            return Ok(());
        }
        state.step_due()?;
        let Some(run) = state.plans.head().filter(|run| run.chain.next().is_some()) else {
            return Ok(());
        };
        let Some(dealer) = run.plan.dealer(key) else { return Ok(()) };
        self.check_own_steps(state, run)?;
        if self.share(run.plan.id).is_none() {
            if !methods::sieve_is_fair(&run.plan.rules, &run.plan.layout) {
                return Err(Refusal::UnfairPlan);
            }
            if !self.has_agreed(state, run) {
                agenda.consent = Some(run.plan.id);
                return Ok(());
            }
        }
        let step = run.chain.next().filter(|step| step.dealer == dealer);
        agenda.step = step.map(|step| (run.chain.clone(), step));
        Ok(())
    }

    fn has_agreed(&self, state: &State, run: &Run) -> bool {
        let is_settled = |earlier: &Run| {
            let dealer = earlier.plan.dealer(self.ticket.key());
            let has_stood_down = dealer.is_some_and(|dealer| earlier.stood_down.contains(&dealer));
            self.kept.forgiven.contains(&earlier.plan.id.0)
                || (has_stood_down && !earlier.has_sift())
                || self.can_stand_down(state, earlier)
        };
        self.kept.agreed && state.plans.in_doubt(&run.plan).all(is_settled)
    }

    /// Refuses a plan in which this store may not know all that its key has done.
    fn check_own_steps(&self, state: &State, run: &Run) -> Result<(), Refusal> {
        let (name, share) = (|| state.name(self.ticket.person), self.share(run.plan.id));
        let was_there = self.kept.found.as_ref().is_none_or(|found| found.contains(&run.plan.id.0));
        let dealer = run.plan.dealer(self.ticket.key());
        let mut steps = dealer.into_iter().flat_map(|dealer| run.made_by(dealer));
        match share {
            Some(share) if share.x.is_none() => Err(Refusal::Closed { name: name() }),
            Some(share) if share.restored => Ok(()),
            None if self.kept.restored && was_there => Err(Refusal::BackupTooOld { name: name() }),
            _ if steps.any(|step| self.records.iter().all(|own| own.id() != step)) => {
                Err(Refusal::RolledBack { name: name() })
            }
            _ => Ok(()),
        }
    }

    fn share_to_hand_out(&self, state: &State, dealt: &Dealt) -> Result<&Share, Refusal> {
        let (run, name) =
            (&state.plans.all[&dealt.chain.plan.id], || state.name(self.ticket.person));
        self.check_own_steps(state, run)?;
        let share = self.share(run.plan.id).ok_or_else(|| Refusal::RolledBack { name: name() })?;
        let is_same = share.end.is_none_or(|end| end == dealt.chain.end().0);
        is_same.then_some(share).ok_or_else(|| Refusal::OtherChain { name: name() })
    }

    /// A restored store cannot know what its first device has handed out.
    fn can_stand_down(&self, state: &State, run: &Run) -> bool {
        let Some(dealer) = run.plan.dealer(self.ticket.key()) else { return false };
        let is_unused =
            self.share(run.plan.id).map_or(!self.kept.restored, |share| share.end.is_none());
        is_unused
            && state.plans.is_replaced(run.plan.id)
            && !(run.chain.failed || run.has_sift())
            && !(run.stood_down.contains(&dealer) || run.has_handed_out(dealer))
            && self.check_own_steps(state, run).is_ok()
    }
}

/// `None` if there are no seats.
fn order(
    state: &State,
    dealt: &Dealt,
    dealer: usize,
    purpose: Giving,
    seats: Vec<usize>,
) -> Option<Order> {
    let own =
        state.plans.all[&dealt.chain.plan.id].hand_outs.iter().filter(|out| out.dealer == dealer);
    let number = own.map(|out| out.number.saturating_add(1)).max().unwrap_or(0);
    let (chain, marks) = (dealt.chain.clone(), dealt.lacks_pseudonyms(dealer));
    (!seats.is_empty()).then(|| Order {
        chain,
        dealer,
        number,
        purpose,
        marks,
        seats,
        tickets: Vec::new(),
    })
}

impl Work {
    /// Does all that can be done, and tells what stands in the way of more.
    pub fn turn(
        &mut self,
        allowed: &[Id],
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Refusal>, Error> {
        loop {
            let state = self.state()?;
            // A record that is wrong by a fault of ours would name an honest dealer, so it is not sent.
            let mut new = self.visit.added.iter().skip(self.visit.put_back);
            if let Some(wrong) = new.find(|record| !state.judged.is_sound(record.id())) {
                return Err(state.judged.refusal_of(wrong.id()));
            }
            let agenda = self.me.agenda(&state, allowed);
            if !agenda.has_work() {
                return Ok(agenda.stopped);
            }
            for plan in agenda.stand_downs {
                self.add(stand_down::make(&self.me.author(), plan))?;
            }
            agenda.orders.iter().try_for_each(|order| self.hand_out(&state, order, rng))?;
            if let Some((chain, step)) = agenda.step {
                let x = self.x(chain.plan.id, rng)?;
                self.add(table::take_step(
                    &self.me.author(),
                    &chain,
                    step,
                    (&x, &self.me.z()),
                    rng,
                )?)?;
            }
            // A copy of this store that used up the numbers could keep a hand-out from ever counting.
            Error::within(
                self.visit.added.len() - self.visit.put_back,
                2 * limits::PLANS,
                "records in one turn",
            )?;
        }
    }

    /// This dealer's share of a plan's key, which its first step makes.
    pub fn x(&mut self, plan: Id, rng: &mut impl CryptoRng) -> Result<Secret, Error> {
        if self.me.share(plan).is_none() {
            let x = Some(Secret::random(rng).to_bytes());
            self.me.kept.shares.push(Share { plan: plan.0, x, end: None, restored: false });
        }
        let x = self.me.share(plan).and_then(|share| share.x.as_ref()).map(Secret::from_bytes);
        Ok(x.ok_or_else(|| Refusal::Closed { name: self.me.name().into() })?)
    }

    fn hand_out(
        &mut self,
        state: &State,
        order: &Order,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Error> {
        let plan = order.chain.plan.id;
        let x = self.x(plan, rng)?;
        for share in self.me.kept.shares.iter_mut().filter(|share| share.plan == plan.0) {
            share.end = Some(order.chain.end().0);
        }
        self.visit.handed_out.extend(state.names(order.tickets.iter().map(|ticket| ticket.person)));
        self.add(hand_out::make(&self.me.author(), order, &x, rng)?)
    }

    pub fn agree(&mut self, plan: Id) -> Result<(), Error> {
        let state = self.state()?;
        let head =
            state.plans.head().filter(|head| head.plan.id == plan).ok_or(Refusal::Outdated)?;
        let kept = &mut self.me.kept;
        kept.agreed = true;
        kept.forgiven.extend(state.plans.in_doubt(&head.plan).map(|run| run.plan.id.0));
        kept.forgiven.sort_unstable();
        kept.forgiven.dedup();
        Ok(())
    }

    /// Gives the ticket that was admitted.
    pub fn admit(&mut self, name: &str, words: &str) -> Result<Id, Error> {
        let (state, me) = (self.state()?, &self.me);
        let deals = state.live_plans().any(|plan| plan.dealer(me.ticket.key()).is_some());
        if !deals && me.ticket.key() != state.judged.host {
            return Err(not_dealer(&state));
        }
        let person = state.find(name)?;
        let letters = |words: &str| -> String {
            text::fold(words).chars().filter(|c| c.is_alphabetic()).collect()
        };
        let chosen = state
            .people
            .live(person)
            .find(|ticket| letters(&ticket.id().words()) == letters(words));
        let chosen = chosen.ok_or_else(|| Refusal::NoSuchTicket { name: state.name(person) })?;
        if !state.sign_up_counts(chosen) {
            return Err(Error::WrongIdentity { name: state.name(person) });
        }
        if state
            .people
            .admitted(me.ticket.key(), person)
            .is_none_or(|known| known.id() != chosen.id())
        {
            let last = state.people.admission(me.ticket.key(), person);
            let others =
                state.people.live(person).map(|ticket| ticket.id()).filter(|&id| id != chosen.id());
            let tickets = [me.ticket(), chosen.id()].into_iter().chain(others);
            self.add(admission::make(
                &me.author(),
                last.map_or(0, |l| l.number.saturating_add(1)),
                tickets,
            ))?;
        }
        Ok(chosen.id())
    }

    pub fn drop_person(&mut self, name: &str, rng: &mut impl CryptoRng) -> Result<(), Error> {
        let state = self.state()?;
        let person = state.find(name)?;
        if !state.line.plans.is_empty() && state.line.current(person).is_none() {
            return Err(Refusal::NotInDraw { name: state.name(person), host: state.host() }.into());
        }
        if state.line.is_out_for_good(person) {
            return Ok(());
        }
        self.open_for_all(&state, &[person], Giving::Drop, rng)
    }

    pub fn reveal_all(&mut self, rng: &mut impl CryptoRng) -> Result<(), Error> {
        let state = self.state()?;
        self.open_for_all(&state, &state.line.people().collect::<Vec<_>>(), Giving::RevealAll, rng)
    }

    /// Opens the current cards of these people, as far as this member deals them.
    fn open_for_all(
        &mut self,
        state: &State,
        people: &[PersonId],
        purpose: Giving,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Error> {
        let (ticket, mut deals) = (self.me.ticket.clone(), false);
        for (dealt, dealer) in state.tables(&ticket) {
            let here = |&person: &PersonId| {
                state.line.current(person).filter(|(d, _)| d.chain.plan.id == dealt.chain.plan.id)
            };
            let mut seats: Vec<usize> =
                people.iter().filter_map(here).map(|(_, seat)| seat).collect();
            deals |= !seats.is_empty();
            seats.retain(|&seat| {
                !dealt.hand_outs(seat).iter().any(|o| o.dealer == dealer && o.purpose == purpose)
            });
            seats.sort_unstable();
            if let Some(order) = order(state, dealt, dealer, purpose, seats) {
                self.me.share_to_hand_out(state, dealt)?;
                self.hand_out(state, &order, rng)?;
            }
        }
        match state.fault() {
            _ if deals => Ok(()),
            Some(cheat) => Err(Refusal::Cheated { cheat }.into()),
            None if state.line.plans.is_empty() => Err(state.no_draw()),
            None => Err(not_dealer(state)),
        }
    }

    pub fn close(&mut self) -> Result<(), Error> {
        if self.me.kept.shares.is_empty() {
            return Err(not_dealer(&*self.state()?));
        }
        self.me.kept.shares.iter_mut().for_each(|share| share.x.zeroize());
        self.me.kept.agreed = false;
        Ok(())
    }
}

fn not_dealer(state: &State) -> Error {
    match state.newest() {
        Some(run) => Refusal::NotDealer { dealers: state.dealers(&run.plan) }.into(),
        None => Refusal::NotDrawn { host: state.host() }.into(),
    }
}
