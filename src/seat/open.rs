//! Reading one's own cards, and proving them to others.

use std::fmt;

use rand_core::CryptoRng;
use serde::Serialize;

use super::Secrets;
use crate::crypto::card::{self, Claim};
use crate::crypto::parallel;
use crate::error::{Error, Fault};
use crate::methods::layout::{self, Value};
use crate::text;
use crate::transcript::chain::Chain;
use crate::transcript::plan::point_of;
use crate::transcript::sealed::Winner;
use crate::transcript::steps::{Act, Step};
use crate::transcript::terms::Game;
use crate::transcript::{Fingerprint, Kind, Message, Seat, Transcript};

/// One seat's card in a draw.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The seat's own name.
    pub giver: String,
    /// Whom it gives to; `None` if there is `trouble`.
    pub recipient: Option<String>,
    /// The recipient's wishes.
    pub wishes: Option<String>,
    /// The words to compare with the group.
    pub fingerprint: Fingerprint,
    /// Those who have left, and whose card this seat has taken over.
    pub instead_of: Vec<String>,
    /// Why there is no recipient.
    pub trouble: Option<Trouble>,
    /// Cheating that came too late to spoil the draw.
    pub fault: Option<Fault>,
}

/// Why a finished draw gives a seat nobody to give to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trouble {
    /// Every candidate broke a rule, by chance.
    AllVetoed,
    /// Somebody left, and that would have this seat give to itself.
    LeftWithSelf,
    /// Somebody left, and that would have this seat break a rule.
    LeftWithForbidden,
    /// This seat has left.
    YouLeft,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Trouble::AllVetoed => {
                "By bad luck, every try in this draw broke a rule. Nobody cheated."
            }
            Trouble::LeftWithSelf => "Whom you drew has left, and now you would give to yourself.",
            Trouble::LeftWithForbidden => {
                "Whom you drew has left, and now you would give to somebody that the rules forbid."
            }
            Trouble::YouLeft => "You have left this draw, so you give to nobody.",
        })
    }
}

/// One player's view of a deck.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hand {
    /// The player's own cards, in the order in which they were dealt.
    pub hand: Vec<String>,
    /// The open cards.
    pub table: Vec<String>,
    /// The words to compare with the other players.
    pub fingerprint: Fingerprint,
}

// A card is a secret too, and `Debug` output ends up in logs.
impl fmt::Debug for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Opening").field("giver", &self.giver).finish_non_exhaustive()
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Hand").field("table", &self.table).finish_non_exhaustive()
    }
}

/// A card that a seat has read, and the claim that would prove it.
pub struct Read {
    /// The recipient, or the card's place in the deck.
    pub card: usize,
    /// `None` if the rules force the card.
    pub claim: Option<Claim>,
}

impl Secrets {
    /// Reads this seat's card in a finished draw. From now on the seat refuses any other draw under
    /// this plan, so store the secrets again.
    pub fn open(&mut self, transcript: &Transcript) -> Result<Opening, Error> {
        let Game::Draw { rules, wishes, .. } = &transcript.plan().terms().game else {
            return Err(Error::refused(NO_DRAW));
        };
        let verified = self.put_back(transcript)?.0.verify()?;
        let chain = self.follow_done(&verified)?;
        let (plan, me) = (chain.plan(), self.seat());
        let leavers = chain.recipients(Act::Leave);
        let mut instead_of = Vec::new();
        let recipient = match self.card(&chain)? {
            None => Err(Trouble::AllVetoed),
            Some(_) if leavers.contains_key(&me) => Err(Trouble::YouLeft),
            Some(Read { card, .. }) => {
                // Cards form loops, so this ends at the latest at this seat, which has not left.
                let mut recipient = Seat(card as u32);
                while let Some(&next) =
                    leavers.get(&recipient).filter(|_| instead_of.len() < leavers.len())
                {
                    instead_of.push(plan.name(recipient).into());
                    recipient = next;
                }
                match recipient {
                    _ if recipient == me => Err(Trouble::LeftWithSelf),
                    _ if !rules.allows(me.index(), recipient.index()) => {
                        Err(Trouble::LeftWithForbidden)
                    }
                    _ => Ok(recipient),
                }
            }
        };
        let wish = |seat: Seat| chain.wishes().get(&seat).copied().unwrap_or(&wishes[seat.index()]);
        let fingerprint = self.pin(&chain)?;
        self.kept.opened = true;
        Ok(Opening {
            giver: self.name().into(),
            recipient: recipient.ok().map(|seat| plan.name(seat).into()),
            wishes: recipient.ok().map(wish).filter(|wish| !wish.is_empty()).map(String::from),
            fingerprint,
            instead_of,
            trouble: recipient.err(),
            fault: chain.fault(),
        })
    }

    /// Reads this player's cards in the deals that are unlocked. Store the secrets again, as after
    /// [`Self::open`].
    pub fn hand(&mut self, transcript: &Transcript) -> Result<Hand, Error> {
        let verified = self.put_back(transcript)?.0.verify()?;
        let mut chain = self.follow(&verified)?;
        if !chain.is_done() {
            chain = self.follow_sound(&verified)?;
        }
        let label = |(_, read): (usize, Read)| chain.plan().cards()[read.card].clone();
        let hand = self.cards(&chain)?.into_iter().map(label).collect();
        Ok(Hand { hand, table: chain.table(), fingerprint: self.pin(&chain)? })
    }

    fn pin(&mut self, chain: &Chain) -> Result<Fingerprint, Error> {
        let fingerprint = chain.fingerprint().ok_or_else(|| chain.not_yet())?;
        self.kept.fingerprint = Some(fingerprint.0);
        Ok(fingerprint)
    }

    /// Whom this seat drew in a chain that is done; `None` if every candidate was vetoed.
    pub(crate) fn card(&self, chain: &Chain) -> Result<Option<Read>, Error> {
        let layout = chain.plan().layout();
        let hand = layout.hands.get(self.seat().index()).ok_or(Error::refused(NO_DRAW))?;
        let Some(sealed) = chain.sealed.filter(|sealed| !sealed.has_failed()) else {
            return Ok(None);
        };
        let (part, slots) = match hand {
            &layout::Hand::Forced(card) => return Ok(Some(Read { card, claim: None })),
            layout::Hand::Drawn { part, slots, .. } => (*part, slots),
        };
        let (Winner::Candidate(candidate), Some(unlocked)) =
            (sealed.winner(part), chain.unlocked(0))
        else {
            return Err(chain.not_yet());
        };
        let (unlocked, slot) = (unlocked?, slots[candidate]);
        let marks = sealed.marks(&unlocked, part);
        let place = card::read(&self.z(), &unlocked.cell(slot), marks).ok_or(Error::BadStore)?;
        Ok(Some(Read {
            card: layout.parts[part].recipients[place],
            claim: Some(unlocked.holds(slot, marks[place])),
        }))
    }

    /// This player's slots in the deals that are unlocked, each with its card.
    pub(crate) fn cards(&self, chain: &Chain) -> Result<Vec<(usize, Read)>, Error> {
        let plan = chain.plan();
        if plan.kind() != Kind::Deck {
            return Err(Error::refused("This file is no deck, so there is no hand of cards."));
        }
        if chain.unlocked(0).is_none() {
            return Err(chain.not_yet());
        }
        let marks = parallel::map(plan.cards().len(), |card| point_of(Value::Card(card as u32)));
        let mut cards = Vec::new();
        for (deal, slots) in plan.layout().deals.iter().enumerate() {
            let Some(unlocked) = chain.unlocked(deal).transpose()? else { break };
            let own = |slot: &usize| plan.layout().slots[*slot].reader == Some(self.seat().index());
            for slot in slots.clone().filter(own) {
                let card =
                    card::read(&self.z(), &unlocked.cell(slot), &marks).ok_or(Error::BadStore)?;
                cards.push((slot, Read { card, claim: Some(unlocked.holds(slot, marks[card])) }));
            }
        }
        Ok(cards)
    }

    /// `act` is a reveal or a leave.
    pub(super) fn reveal(
        &mut self,
        chain: &Chain,
        act: Act,
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Message>, Error> {
        let failed =
            || Error::refused("Every try in this draw broke a rule, so there is no card. Redo it.");
        let read = self.card(chain)?.ok_or_else(failed)?;
        self.kept.opened = true;
        Ok(Vec::from_iter(self.publish(chain, act.at(0, self.seat()), read, rng)?))
    }

    pub(super) fn show(
        &mut self,
        chain: &Chain,
        labels: &[String],
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Message>, Error> {
        let mut hand = self.cards(chain)?;
        let step = |slot: usize| Act::Show.at(slot, Seat(self.kept.seat));
        // Of two equal cards, the one that was not shown yet is meant.
        hand.sort_by_key(|(slot, _)| chain.get(step(*slot)).is_some());
        let mut chosen = if labels.is_empty() { std::mem::take(&mut hand) } else { Vec::new() };
        for label in labels {
            let held: Vec<String> =
                hand.iter().map(|(_, r)| chain.plan().cards()[r.card].clone()).collect();
            let place = text::find(&held, label).map_err(|_| {
                let label = text::printable(label);
                Error::refused(format!(
                    "\"{label}\" is not in your hand, or not that often. Look at your hand."
                ))
            })?;
            chosen.push(hand.remove(place));
        }
        let chosen: Vec<(Step, Read)> =
            chosen.into_iter().map(|(slot, read)| (step(slot), read)).collect();
        let shows = chosen.into_iter().map(|(step, read)| self.publish(chain, step, read, rng));
        shows.filter_map(Result::transpose).collect()
    }

    /// The card with its proof, unless the chain has that already.
    fn publish(
        &mut self,
        chain: &Chain,
        step: Step,
        read: Read,
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Message>, Error> {
        if chain.get(step).is_some() {
            return Ok(None);
        }
        let mut draft = self.begin(chain, step)?;
        draft.body.extend((read.card as u32).to_le_bytes());
        if let Some(claim) = read.claim {
            self.prove(&mut draft, &[claim], rng);
        }
        Ok(Some(self.sign(draft)))
    }
}

const NO_DRAW: &str = "This file is a game, not a draw of names. An audit shows how it stands.";
