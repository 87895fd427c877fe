//! What the dealers owe, as far as the records show (`docs/party-protocol.md`, 9.2 and 9.3).

use std::sync::Arc;

use super::line::Exit;
use super::plans::Run;
use super::whole::State;
use crate::error::Error;
use crate::protocol::party::dealt::Dealt;
use crate::protocol::party::kinds::hand_out::Giving;
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::plan::Plan;
use crate::protocol::party::schedule::Step;
use crate::refusal::Refusal;

/// Whom a dealer hands a person's card to.
enum Target<'a> {
    /// Nobody has signed up.
    Nobody,
    /// The only claim, or the dealer's own.
    Plain(&'a Arc<Ticket>),
    Admitted(&'a Arc<Ticket>),
    /// Its owner must decide.
    Contested,
}

/// What one dealer has still to hand out in one plan.
#[derive(Default)]
pub struct Owed<'a> {
    /// Each seat with its ticket, and whether the dealer's owner has admitted that.
    pub cards: Vec<(usize, &'a Arc<Ticket>, bool)>,
    /// The seats of leavers whose cards are not public.
    pub leavers: Vec<usize>,
}

impl State {
    /// The plan whose next step can be taken; `None` if there is none to wait for.
    pub fn step_due(&self) -> Result<Option<(&Run, Step)>, Refusal> {
        self.host_cheat().map_or(Ok(()), |cheat| Err(Refusal::Cheated { cheat }))?;
        if self.plans.heads.len() > 1 {
            return Err(Refusal::Rivals);
        }
        let Some(head) = self.plans.head() else { return Ok(None) };
        self.cheat_in(head).map_or(Ok(()), |cheat| Err(Refusal::Cheated { cheat }))?;
        if head.chain.failed || head.is_given_up() {
            return Err(Refusal::Failed { host: self.host() });
        }
        let Some(step) = head.chain.next() else { return Ok(None) };
        if step.pass == 0 {
            self.check_mend(&head.plan)?;
        }
        Ok(Some((head, step)))
    }

    /// A verifier takes a mend's evidence from any ticket that had the card. A dealer takes it only
    /// from the holder, and not while another ticket may take that one's place.
    fn check_mend(&self, plan: &Plan) -> Result<(), Refusal> {
        let Some(amended) = &plan.amends else { return Ok(()) };
        let givers = plan.terms.givers.iter().map(|&seat| plan.person(seat));
        let volunteers: Vec<PersonId> =
            givers.filter(|&p| self.line.current(p).is_some()).collect();
        let is_founded = self.plans.in_force == Some(amended.id)
            && plan.gone.iter().all(|&person| self.line.has_left(person))
            && volunteers.iter().all(|&person| self.line.handed_back(person).is_some());
        is_founded.then_some(()).ok_or(Refusal::UnfoundedMend)?;
        let mut all =
            volunteers.iter().chain(&plan.gone).filter(|&&p| !self.line.is_out_for_good(p));
        let doubted =
            all.find(|&&p| !self.deciders(p).iter().all(|dealer| self.trusts_holder(dealer, p)));
        doubted.map_or(Ok(()), |&person| Err(Refusal::Contested { name: self.name(person) }))
    }

    /// Whether this dealer has no reason to think that another ticket than the holder is this person.
    fn trusts_holder(&self, dealer: &Arc<Ticket>, person: PersonId) -> bool {
        match self.target(dealer, person) {
            Target::Plain(ticket) | Target::Admitted(ticket) => {
                self.line.holder(person).is_some_and(|holder| holder.id() == ticket.id())
            }
            Target::Nobody => true,
            Target::Contested => false,
        }
    }

    /// The plans of the line in force in which this dealer hands out, each with its place there.
    pub fn tables<'a>(&'a self, dealer: &'a Ticket) -> impl Iterator<Item = (&'a Dealt, usize)> {
        let is_calm = self.plans.heads.len() == 1 && self.host_cheat().is_none();
        self.line.plans.iter().filter(move |_| is_calm).filter_map(|dealt| {
            let run = &self.plans.all[&dealt.chain.plan.id];
            let place = run.plan.dealer(dealer.key())?;
            // A dealer who has not begun can still stand down, and spare the group a warning.
            let goes_on = run.has_handed_out(place) || !self.plans.is_replaced(run.plan.id);
            (goes_on && run.cheats.is_empty()).then_some((dealt, place))
        })
    }

    fn target<'a>(&'a self, dealer: &'a Arc<Ticket>, person: PersonId) -> Target<'a> {
        let entry = self.list_for(person).entry(person);
        let counts = |ticket: &Ticket| entry.is_none_or(|entry| ticket.counts(entry));
        if let Some(chosen) =
            self.people.admitted(dealer.key(), person).filter(|chosen| counts(chosen))
        {
            return Target::Admitted(chosen);
        }
        let live: Vec<&Arc<Ticket>> = self.people.live(person).collect();
        match live[..] {
            _ if live.iter().any(|ticket| ticket.id() == dealer.id()) => Target::Plain(dealer),
            _ if !live.iter().any(|ticket| counts(ticket)) => Target::Nobody,
            [only] if !self.has_handed_to_another(dealer, only) => Target::Plain(only),
            _ => Target::Contested,
        }
    }

    fn has_handed_to_another(&self, dealer: &Ticket, ticket: &Ticket) -> bool {
        self.people.has_several(ticket.person)
            && self.plans.all.values().any(|run| {
                let (place, seat) = (run.plan.dealer(dealer.key()), run.plan.giver(ticket.person));
                let own = run.hand_outs.iter().filter(|out| Some(out.dealer) == place);
                own.filter_map(|out| out.ticket(seat?)).any(|other| other.id() != ticket.id())
            })
    }

    pub fn owed<'a>(&'a self, dealt: &'a Dealt, dealer: usize) -> Owed<'a> {
        let (plan, mut owed) = (&dealt.chain.plan, Owed::default());
        for &seat in &plan.terms.givers {
            let person = plan.person(seat);
            let exit = self.line.exit(person);
            let is_plain = exit.is_none() && !self.people.has_several(person);
            let is_here = |(current, _): (&Dealt, _)| current.chain.plan.id == plan.id;
            if (is_plain && dealt.word(dealer, seat).is_some())
                || !self.line.current(person).is_some_and(is_here)
            {
                continue;
            }
            let is_opened = || {
                dealt
                    .hand_outs(seat)
                    .iter()
                    .any(|o| o.dealer == dealer && o.purpose != Giving::Cards)
            };
            let is_certain = |exit| match exit {
                Exit::Dropped => true,
                Exit::Shown => self.trusts_holder(&plan.dealers[dealer], person),
                Exit::Gone => false,
            };
            if exit.is_some_and(is_certain) && !is_opened() && self.line.public(person).is_none() {
                owed.leavers.push(seat);
            }
            let (ticket, admitted) = match self.target(&plan.dealers[dealer], person) {
                Target::Plain(ticket) if exit.is_none() => (ticket, false),
                // The real person can still turn up, after an impostor has left in their name.
                Target::Admitted(ticket) if !self.line.is_out_for_good(person) => (ticket, true),
                Target::Plain(_) | Target::Admitted(_) | Target::Nobody | Target::Contested => {
                    continue;
                }
            };
            if dealt.word(dealer, seat).is_none_or(|word| word.id() != ticket.id()) {
                owed.cards.push((seat, ticket, admitted));
            }
        }
        owed
    }

    /// The dealers whose turn would add a step or a hand-out.
    pub fn awaited(&self) -> Vec<String> {
        let step = self.step_due().ok().flatten().map(|(run, step)| &run.plan.dealers[step.dealer]);
        let mut dealers: Vec<&Arc<Ticket>> = step.into_iter().collect();
        for dealer in self.line.plans.iter().flat_map(|dealt| &dealt.chain.plan.dealers) {
            let owes = |(dealt, place)| {
                let Owed { cards, leavers } = self.owed(dealt, place);
                !cards.is_empty() || !leavers.is_empty()
            };
            if dealers.iter().all(|other| other.id() != dealer.id())
                && self.tables(dealer).any(owes)
            {
                dealers.push(dealer);
            }
        }
        self.names(dealers.iter().map(|dealer| dealer.person))
    }

    /// Those who decide which ticket is this person: the dealers of their card, or else the host.
    fn deciders(&self, person: PersonId) -> &[Arc<Ticket>] {
        let current = self.line.current(person).map(|(dealt, _)| &dealt.chain.plan);
        let plan = current.or(self.newest().map(|run| &run.plan));
        plan.map_or(self.people.host.as_slice(), |plan| &plan.dealers)
    }

    fn undecided(&self, person: PersonId) -> impl Iterator<Item = &Arc<Ticket>> {
        let is_open = self.people.has_several(person) && !self.line.is_out_for_good(person);
        let deciders = is_open.then(|| self.deciders(person)).into_iter().flatten();
        deciders.filter(move |dealer| matches!(self.target(dealer, person), Target::Contested))
    }

    pub fn is_contested(&self, person: PersonId) -> bool {
        self.undecided(person).next().is_some()
    }

    /// Whether this ticket's owner must say which ticket is this person.
    pub fn asks(&self, me: &Ticket, person: PersonId) -> bool {
        self.undecided(person).any(|dealer| dealer.id() == me.id())
    }

    pub fn not_yet(&self) -> Error {
        Error::NotYet { waiting_for: self.awaited() }
    }

    /// Why no plan is in force.
    pub fn no_draw(&self) -> Error {
        match self.step_due() {
            Err(refusal) => refusal.into(),
            Ok(Some(_)) => self.not_yet(),
            Ok(None) => Refusal::NotDrawn { host: self.host() }.into(),
        }
    }

    /// Why this ticket cannot read a card.
    pub fn no_card(&self, me: &Ticket) -> Error {
        let (name, host, person) = (self.name(me.person), self.host(), me.person);
        let coming = self.plans.head().is_some_and(|head| head.plan.giver(person).is_some());
        let is_dealt = self.line.current(person).is_some();
        let refusal = match self.step_due() {
            _ if self.people.is_withdrawn(me.id()) => Refusal::Withdrawn { name },
            _ if self.people.is_helper(person) && !is_dealt => Refusal::Helper { name },
            _ if self.plans.all.is_empty() => Refusal::NotDrawn { host },
            _ if !self.sign_up_counts(me) => return Error::WrongIdentity { name },
            _ if is_dealt && self.is_contested(person) => Refusal::Contested { name },
            _ if is_dealt && self.is_passed_over(me) => Refusal::Replaced { name },
            _ if self.fault().is_some() => {
                return self.refuse_cheats().err().map_or_else(|| self.not_yet(), Error::from);
            }
            Err(refusal) if !is_dealt || refusal == Refusal::Rivals => refusal,
            _ if !is_dealt && !coming => Refusal::NotInDraw { name, host },
            Ok(_) | Err(_) => return self.not_yet(),
        };
        refusal.into()
    }

    pub fn sign_up_counts(&self, ticket: &Ticket) -> bool {
        self.list_for(ticket.person).entry(ticket.person).is_none_or(|entry| ticket.counts(entry))
    }

    fn is_passed_over(&self, me: &Ticket) -> bool {
        let mut chosen = self
            .deciders(me.person)
            .iter()
            .filter_map(|d| self.people.admitted(d.key(), me.person));
        chosen.any(|ticket| ticket.id() != me.id())
    }
}
