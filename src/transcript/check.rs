//! Judging one message against the plan and the messages that it names (`protocol.md`, section 6.4).

use super::Message;
use super::bodies::read_vetoes;
use super::plan::{Kind, point_of};
use super::referee::{self, Position};
use super::sealed::{Sealed, Winner};
use super::steps::{Act, Step};
use super::verify::Verified;
use crate::crypto::batch::Equations;
use crate::crypto::card::{self, Claim};
use crate::crypto::challenge::Challenge;
use crate::crypto::unlock::Share;
use crate::crypto::wire::{Flaw, Reader, require};
use crate::methods::layout::{Hand, Value};

/// Why a message is not sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsound {
    /// Something that it depends on is absent or unsound. That blames nobody.
    Unplaced,
    Wrong(Flaw),
}

impl From<Flaw> for Unsound {
    fn from(flaw: Flaw) -> Unsound {
        Unsound::Wrong(flaw)
    }
}

/// What later messages need to know of a sound one.
pub enum Effect {
    None,
    Seal(Box<Sealed>),
    Verdict { part: usize, vetoes: Vec<Option<usize>> },
    Move(Position),
}

/// The proofs of one message, being read.
struct Proofs<'a> {
    body: Reader<'a>,
    challenge: Challenge,
    equations: &'a mut Equations,
}

impl Proofs<'_> {
    fn card(&mut self, first: &Message, claims: &[Claim]) -> Result<(), Flaw> {
        card::verify(first.seat_key()?, claims, &mut self.challenge, &mut self.body, self.equations)
    }
}

impl Verified {
    /// The message is sound if this is `Ok` and the `equations` hold. Without `equations` its
    /// proofs are taken on trust, and only its place in the draw is checked.
    pub(super) fn check(
        &self,
        message: &Message,
        equations: Option<&mut Equations>,
    ) -> Result<Effect, Unsound> {
        let named: Option<Vec<&Message>> =
            message.names().iter().map(|id| self.sound.get(id)).collect();
        let named = named.ok_or(Unsound::Unplaced)?;
        let step = message.step();
        let misplaced = match step.act {
            Act::Move => "it was made out of turn",
            _ => "it does not build on the messages that its step depends on",
        };
        // Listing the joins takes long in a large draw, and a tiny message must not cost that.
        let joins = self.plan.people().len() - self.plan.dealer_seats().len();
        require(step != self.plan.seal_step() || named.len() > joins, misplaced)?;
        let needs = self.plan.needs(step).ok_or(Flaw("the plan has no such step for this seat"))?;
        require(named.iter().map(|message| message.step()).eq(needs), misplaced)?;

        let mut proofs = equations.map(|equations| Proofs {
            body: message.reader(),
            challenge: message.header().challenge(),
            equations,
        });
        let effect = match step.act {
            Act::Wish => return Ok(message.wish().map(|_| Effect::None)?),
            Act::Join | Act::Shuffle => self.check_link(message, &named, proofs.as_mut())?,
            _ => {
                let (seal, named) = (named[0].id(), &named[1..]);
                let sealed = &self.seals[&seal];
                require(named.iter().all(|m| m.names()[0] == seal), "it mixes two chains")?;
                require(message.key() == sealed.first(step.seat).key(), NOT_THE_KEY)?;
                match (step.act, self.plan.kind()) {
                    (Act::Pick, Kind::Penney { length, blind }) => {
                        referee::check_pick(message, named.first().copied(), length, blind)?;
                        return Ok(Effect::None);
                    }
                    (Act::Move, _) => return Ok(self.check_move(sealed, message, named)?),
                    (Act::Unlock, _) => check_unlock(sealed, message, named, proofs.as_mut())?,
                    (Act::Verdict, _) => check_verdict(sealed, message, named, proofs.as_mut())?,
                    (Act::Show, _) => check_show(sealed, message, named, proofs.as_mut())?,
                    _ => check_reveal(sealed, message, named, proofs.as_mut())?,
                }
            }
        };
        proofs.map_or(Ok(()), |proofs| proofs.body.finish())?;
        Ok(effect)
    }

    /// A join or a shuffle.
    fn check_link(
        &self,
        message: &Message,
        named: &[&Message],
        proofs: Option<&mut Proofs>,
    ) -> Result<Effect, Flaw> {
        let (plan, step) = (&self.plan, message.step());
        let previous = |shuffle: &&Message| self.sound.get(shuffle.names().first()?);
        let mut before: Vec<&Message> =
            std::iter::successors(named.first().copied(), previous).collect();
        before.reverse();

        let first_step = plan.first_step(step.seat);
        if step != first_step {
            require(message.key() == before[first_step.index as usize].key(), NOT_THE_KEY)?;
        }
        if let Some(proofs) = proofs {
            if step == first_step {
                if plan.key(step.seat).is_some() {
                    require(message.is_endorsed(plan), "the seat's identity key did not sign it")?;
                    proofs.body.0 = &proofs.body.0[..proofs.body.0.len() - 64];
                }
                proofs.body.take(32)?;
                proofs.card(message, &[])?;
            }
            if step.act == Act::Shuffle {
                let output = message.shuffled(plan)?;
                proofs.body.take(output.size())?;
                let Proofs { body, challenge, equations } = proofs;
                plan.shuffle_after(&before)?.verify(output, challenge, body, equations)?;
            }
        }
        if step != plan.seal_step() {
            return Ok(Effect::None);
        }
        let links = before.iter().chain(&named[1..]).copied();
        Ok(Effect::Seal(Box::new(Sealed::new(plan, message, links))))
    }

    fn check_move(
        &self,
        sealed: &Sealed,
        message: &Message,
        named: &[&Message],
    ) -> Result<Effect, Flaw> {
        Ok(Effect::Move(match message.step().index {
            0 => Position::start(sealed, named)?.after(message)?,
            _ => self.positions[&named[0].id()].after(message)?,
        }))
    }
}

const NOT_THE_KEY: &str = "it is not signed with the key that holds the seat";

fn check_unlock(
    sealed: &Sealed,
    message: &Message,
    named: &[&Message],
    proofs: Option<&mut Proofs>,
) -> Result<Effect, Flaw> {
    let Some(Proofs { body, challenge, equations }) = proofs else { return Ok(Effect::None) };
    let Step { index: deal, seat, .. } = message.step();
    let shares = message.shares(&sealed.plan)?;
    body.take(Share::size(shares))?;
    sealed.unlock(seat, deal as usize)?.verify(shares, challenge, body, equations)?;
    if let Kind::Penney { length, blind: true } = sealed.plan.kind() {
        referee::check_opening(&sealed.plan, named[seat.index()], body, length)?;
    }
    Ok(Effect::None)
}

fn check_verdict<'a>(
    sealed: &Sealed,
    message: &'a Message,
    unlocks: &[&Message],
    proofs: Option<&mut Proofs<'a>>,
) -> Result<Effect, Flaw> {
    let hand = &sealed.plan.layout().hands[message.seat().index()];
    let Hand::Drawn { part, slots, forbidden } = hand else { return Ok(Effect::None) };
    let mut body = message.reader();
    let vetoes = read_vetoes(&mut body, slots.len())?;
    let justified = vetoes.iter().flatten().all(|card| forbidden.binary_search(card).is_ok());
    require(justified, "it vetoes a card that the rules allow")?;
    if let Some(proofs) = proofs {
        // The claims take long to work out, so a body too short for its vouches is refused first.
        let vouches = vetoes.iter().filter(|veto| veto.is_none()).count() * forbidden.len();
        Reader(body.0).take(160 * vouches)?;
        proofs.body = body;
        let claims = sealed.unlocked(0, unlocks)?.verdict(hand, &vetoes);
        proofs.card(sealed.first(message.seat()), &claims)?;
    }
    Ok(Effect::Verdict { part: *part, vetoes })
}

fn check_show(
    sealed: &Sealed,
    message: &Message,
    unlocks: &[&Message],
    proofs: Option<&mut Proofs>,
) -> Result<Effect, Flaw> {
    let Some(proofs) = proofs else { return Ok(Effect::None) };
    // A number that is no card of the deck is in no cell, so its proof fails.
    let (slot, card) = (message.step().index as usize, Value::Card(proofs.body.u32()?));
    let claim = sealed.unlocked(sealed.plan.deal_of(slot), unlocks)?.holds(slot, point_of(card));
    proofs.card(sealed.first(message.seat()), &[claim])?;
    Ok(Effect::None)
}

/// A reveal or a leave.
fn check_reveal(
    sealed: &Sealed,
    message: &Message,
    unlocks: &[&Message],
    mut proofs: Option<&mut Proofs>,
) -> Result<Effect, Unsound> {
    const NOT_DRAWN: &str = "it names somebody whom the seat cannot have drawn";
    let layout = sealed.plan.layout();
    let mut recipient = || match &mut proofs {
        Some(proofs) => Ok(proofs.body.u32()? as usize),
        None => message.revealed(),
    };
    match &layout.hands[message.seat().index()] {
        Hand::Forced(forced) => require(recipient()? == *forced, NOT_DRAWN)?,
        Hand::Drawn { part, slots, .. } => {
            let candidate = match sealed.winner(*part) {
                Winner::Undecided => return Err(Unsound::Unplaced),
                Winner::AllVetoed => return Err(Flaw("every candidate was vetoed").into()),
                Winner::Candidate(candidate) => candidate,
            };
            let (part, recipient) = (&layout.parts[*part], recipient()?);
            require(part.recipients.binary_search(&recipient).is_ok(), NOT_DRAWN)?;
            if let Some(proofs) = proofs {
                let unlocked = sealed.unlocked(0, unlocks)?;
                let claim =
                    unlocked.holds(slots[candidate], unlocked.mark(part, candidate, recipient));
                proofs.card(sealed.first(message.seat()), &[claim])?;
            }
        }
    }
    Ok(Effect::None)
}
