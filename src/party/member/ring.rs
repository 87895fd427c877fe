//! The givers among whom the writer of a note hides (`docs/party-protocol.md`, section 10). Writer
//! and reader work them out with the same functions.

use std::sync::Arc;

use curve25519_dalek::RistrettoPoint;

use crate::crypto::challenge::Challenge;
use crate::crypto::group::Point;
use crate::crypto::one_of::Branch;
use crate::crypto::parallel;
use crate::crypto::wire::Flaw;
use crate::party::state::line::Line;
use crate::protocol::party::dealt::Dealt;
use crate::protocol::party::kinds::hand_out::unlocked_less;
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::note::Letter;
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::record::Id;

const LARGEST: usize = 200;
const NO_RING: Flaw = Flaw("a giver is not in the ring of their own card");

/// Seats, each with the ticket that its branch is for.
type Ring<'a> = Vec<(usize, &'a Arc<Ticket>)>;

/// The card that leads to a note's reader: a plan, and a recipient's seat in it.
#[derive(Clone, Copy)]
pub struct Mark {
    pub plan: Id,
    pub seat: usize,
}

impl Mark {
    /// `None` if nobody draws this person.
    pub fn of(line: &Line, reader: PersonId) -> Option<Mark> {
        let leavers: Vec<PersonId> =
            line.people().filter(|&person| line.has_left(person)).collect();
        let mut person = reader;
        for _ in 0..=leavers.len() {
            let mut plans = line.plans.iter().map(|dealt| &dealt.chain.plan);
            let mark = plans
                .find_map(|plan| Some(Mark { plan: plan.id, seat: plan.recipient(person)? }))?;
            let is_here =
                |leaver| line.current(leaver).is_some_and(|(d, _)| d.chain.plan.id == mark.plan);
            match leavers
                .iter()
                .find(|&&leaver| is_here(leaver) && line.public(leaver) == Some(person))
            {
                Some(&leaver) => person = leaver,
                None => return Some(mark),
            }
        }
        None
    }

    /// The most branches that any note of the party can have.
    pub fn room(line: &Line) -> usize {
        let givers = line.plans.iter().map(|dealt| dealt.chain.plan.terms.givers.len());
        givers.max().unwrap_or(0).min(LARGEST)
    }

    /// The seats that can hold this card, cut into rings.
    fn rings(&self, dealt: &Dealt) -> Vec<Vec<usize>> {
        let (chain, plan) = (&dealt.chain, &dealt.chain.plan);
        let can_hold = |&giver: &usize| match chain.part(giver) {
            Ok(part) => {
                chain.recipients(part).binary_search(&self.seat).is_ok()
                    && plan.rules.allows(giver, self.seat)
            }
            Err(forced) => forced == self.seat,
        };
        let seats: Vec<usize> = plan.terms.givers.iter().copied().filter(can_hold).collect();
        let (m, c) = (seats.len(), seats.len().div_ceil(LARGEST));
        (0..c).map(|k| seats[k * m / c..(k + 1) * m / c].to_vec()).collect()
    }

    /// The number of this writer's ring, and those of its seats that have a holder.
    fn ring_of<'a>(&self, dealt: &'a Dealt, writer: usize) -> Option<(usize, Ring<'a>)> {
        let (number, seats) =
            self.rings(dealt).into_iter().enumerate().find(|(_, ring)| ring.contains(&writer))?;
        Some((
            number,
            seats.into_iter().filter_map(|seat| Some((seat, dealt.holder(seat)?))).collect(),
        ))
    }

    /// The hash of the tickets in this writer's ring.
    pub fn ring_id(&self, line: &Line, writer: usize) -> [u8; 32] {
        let ring = line.dealt(self.plan).and_then(|dealt| self.ring_of(dealt, writer));
        let tickets: Vec<_> =
            ring.iter().flat_map(|(_, ring)| ring).map(|(_, to)| to.id().0).collect();
        Challenge::new("lootjes/2/ring").with(tickets.as_flattened()).id()
    }

    /// How many people a reader must suspect, going by what is public.
    pub fn hiding(&self, line: &Line, writer: usize) -> usize {
        let Some(dealt) = line.dealt(self.plan) else { return 0 };
        let is_hidden = |seat: usize| matches!(dealt.public(seat), Ok(None));
        let ring = self.ring_of(dealt, writer).map(|(_, ring)| ring).unwrap_or_default();
        if is_hidden(writer) { ring.iter().filter(|(seat, _)| is_hidden(*seat)).count() } else { 1 }
    }

    /// For the giver in this seat: the ring's number, its branches, and the place of their own.
    pub fn branches_for(
        &self,
        line: &Line,
        writer: usize,
    ) -> Result<(u32, Vec<Branch>, usize), Flaw> {
        let dealt = line.dealt(self.plan).ok_or(NO_RING)?;
        let (number, ring) = self.ring_of(dealt, writer).ok_or(NO_RING)?;
        let own = ring.iter().position(|(seat, _)| *seat == writer).ok_or(NO_RING)?;
        Ok((number as u32, self.branches(dealt, &ring)?, own))
    }

    /// For the reader: the branches that a question names, and the people among them whose ticket
    /// is no longer the holder. `None` if it is no question for this mark.
    pub fn branches_of(
        &self,
        line: &Line,
        letter: &Letter,
    ) -> Option<(Vec<Branch>, Vec<PersonId>)> {
        let (heading, dealt) = (&letter.heading, line.dealt(self.plan)?);
        let is_mine =
            !heading.answer && heading.plan == self.plan.0 && heading.mark as usize == self.seat;
        let rings = self.rings(dealt);
        let seats = rings.get(heading.ring as usize).filter(|_| is_mine)?.iter();
        // Taking from one pass over the seats keeps the branches ascending, and each seat to one.
        let mut seats = seats.copied();
        let mut next = |start: [u8; 8]| {
            seats.find_map(|seat| {
                Some((
                    seat,
                    dealt
                        .readers(seat)
                        .filter(|t| t.id().start() == start)
                        .min_by_key(|t| t.id())?,
                ))
            })
        };
        let ring: Vec<_> =
            letter.branches.iter().map(|branch| next(branch.ticket)).collect::<Option<_>>()?;
        let is_replaced = |(seat, ticket): &&(usize, &Arc<Ticket>)| {
            dealt.holder(*seat).is_none_or(|holder| holder.id() != ticket.id())
        };
        let replaced = ring.iter().filter(is_replaced).map(|(_, ticket)| ticket.person).collect();
        Some((self.branches(dealt, &ring).ok()?, replaced))
    }

    fn branches(&self, dealt: &Dealt, ring: &[(usize, &Arc<Ticket>)]) -> Result<Vec<Branch>, Flaw> {
        let part = ring.first().and_then(|&(seat, _)| dealt.chain.part(seat).ok());
        let mark = part.map(|part| dealt.mark(part, self.seat)).transpose()?;
        let branch = |&(seat, ticket): &(usize, &Arc<Ticket>)| {
            let given = dealt.given(seat, ticket.id()).ok_or(NO_RING)?;
            let [r, d] = match mark {
                Some(mark) => unlocked_less(&dealt.chain, seat, &given, mark)?,
                None => [Point::new(RistrettoPoint::default()); 2],
            };
            Ok(Branch { label: ticket.id().0, Z: *ticket.Z()?, R: r, D: d })
        };
        parallel::each(ring, branch).into_iter().collect()
    }
}
