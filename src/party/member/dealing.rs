//! A dealer signs what is on its agenda, and what its owner asks for.

use rand_core::CryptoRng;
use zeroize::Zeroize;

use super::agenda::order;
use super::work::Work;
use crate::crypto::secret::Secret;
use crate::error::Error;
use crate::format::v2::store::Share;
use crate::party::state::State;
use crate::protocol::party::kinds::hand_out::{self, Giving, Order};
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::{admission, register, stand_down};
use crate::protocol::party::record::Id;
use crate::refusal::Refusal;
use crate::{limits, text};

impl Work {
    /// Does all that can be done, and tells what stands in the way of more.
    pub fn turn(
        &mut self,
        allowed: &[Id],
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Refusal>, Error> {
        loop {
            let state = self.state()?;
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
                self.add(register::take_step(
                    &self.me.author(),
                    &chain,
                    step,
                    (&x, &self.me.z()),
                    rng,
                )?)?;
            }
            // If a hand-out under this key has the highest possible number, a new one may never
            // count, and would be made again and again.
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
        let (ticket, mut deals, mut orders) = (self.me.ticket.clone(), false, Vec::new());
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
                // A share that is lost for one plan must not keep the cards of another shut.
                match self.me.share_to_hand_out(state, dealt).err() {
                    None => orders.push(order),
                    refusal => self.visit.stopped = refusal,
                }
            }
        }
        // Only now: once one is made, `state` lacks a record of this dealer, as an old copy does.
        orders.iter().try_for_each(|order| self.hand_out(state, order, rng))?;
        if self.visit.added.len() == self.visit.put_back {
            self.visit.stopped.take().map_or(Ok(()), Err)?;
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
