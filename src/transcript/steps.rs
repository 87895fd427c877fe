//! Which steps each seat has, and what each step depends on (`protocol.md`, section 6.2). The
//! author of a message and its verifier both ask this file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::ids::Seat;
use super::plan::{Kind, Plan};
use crate::crypto::shuffle::Pass;
use crate::methods::layout::Hand;

/// The order of the variants is the file format. It puts every message after all that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Act {
    Join,
    Shuffle,
    Pick,
    Unlock,
    Verdict,
    Move,
    Show,
    Reveal,
    Leave,
    Wish,
}

impl Act {
    pub fn at(self, index: usize, seat: Seat) -> Step {
        Step { act: self, index: index as u32, seat }
    }

    /// Whether a second message for one such step proves cheating.
    pub fn is_once_only(self) -> bool {
        matches!(self, Act::Join | Act::Shuffle | Act::Pick | Act::Unlock | Act::Move)
    }

    /// Whether such a message builds on a last shuffle, which is then the first that it names.
    pub fn follows_seal(self) -> bool {
        !matches!(self, Act::Join | Act::Shuffle | Act::Wish)
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// One thing that one seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub act: Act,
    /// The place of a shuffle or a move, the deal of an unlock, the slot of a show, the number of
    /// a wish; otherwise zero.
    pub index: u32,
    pub seat: Seat,
}

impl Plan {
    pub(crate) fn shuffles(&self) -> usize {
        self.layout().stages.len() * self.dealer_seats().len()
    }

    pub(crate) fn shuffle_step(&self, place: usize) -> Step {
        let dealers = &self.terms().dealers;
        Act::Shuffle.at(place, Seat(dealers[place % dealers.len()]))
    }

    /// The last shuffle, which seals the draw.
    pub(crate) fn seal_step(&self) -> Step {
        self.shuffle_step(self.shuffles() - 1)
    }

    pub(crate) fn pass(&self, place: usize) -> Pass {
        match (place < self.dealer_seats().len(), self.layout().is_tagged()) {
            (true, true) => Pass::Blinding,
            (true, false) => Pass::Keying,
            (false, _) => Pass::Plain,
        }
    }

    /// The step that brings a seat's keys: a dealer's first shuffle, or a join.
    pub(crate) fn first_step(&self, seat: Seat) -> Step {
        let place = self.dealer_seats().position(|dealer| dealer == seat);
        place.map_or(Act::Join.at(0, seat), |place| Act::Shuffle.at(place, seat))
    }

    pub(crate) fn joins(&self) -> impl Iterator<Item = Step> {
        self.seats().map(|seat| self.first_step(seat)).filter(|step| step.act == Act::Join)
    }

    pub(crate) fn picks(&self) -> impl Iterator<Item = Step> {
        let penney = matches!(self.kind(), Kind::Penney { .. });
        self.seats().take(if penney { 2 } else { 0 }).map(|seat| Act::Pick.at(0, seat))
    }

    /// Empty if there is no such deal.
    pub(crate) fn unlocks(&self, deal: usize) -> impl Iterator<Item = Step> {
        let exists = deal < self.layout().deals.len();
        self.dealer_seats().filter(move |_| exists).map(move |seat| Act::Unlock.at(deal, seat))
    }

    pub(crate) fn verdicts(&self) -> impl Iterator<Item = Step> {
        self.seats().filter(|&seat| self.gives_verdict(seat)).map(|seat| Act::Verdict.at(0, seat))
    }

    pub(crate) fn gives_verdict(&self, seat: Seat) -> bool {
        let hand = self.layout().hands.get(seat.index());
        matches!(hand, Some(Hand::Drawn { forbidden, .. }) if !forbidden.is_empty())
    }

    pub(crate) fn deal_of(&self, slot: usize) -> usize {
        self.layout().deals.partition_point(|deal| deal.end <= slot)
    }

    /// The steps whose messages a message for `step` must name, in order. `None` if the plan has
    /// no such step.
    pub(crate) fn needs(&self, step: Step) -> Option<Vec<Step>> {
        let Step { act, seat, .. } = step;
        let (index, kind) = (step.index as usize, self.kind());
        let exists = match act {
            Act::Join => step == self.first_step(seat),
            Act::Shuffle => index < self.shuffles() && step == self.shuffle_step(index),
            Act::Pick => self.picks().any(|pick| pick == step),
            Act::Unlock => self.unlocks(index).any(|unlock| unlock == step),
            Act::Verdict => index == 0 && self.gives_verdict(seat),
            Act::Move => matches!(kind, Kind::Nim { .. }),
            Act::Show => {
                let slot = self.layout().slots.get(index);
                kind == Kind::Deck && slot.is_some_and(|slot| slot.reader == Some(seat.index()))
            }
            Act::Reveal | Act::Leave => index == 0 && kind == Kind::Draw,
            Act::Wish => kind == Kind::Draw,
        };
        if !exists {
            return None;
        }

        let mut needs = Vec::from_iter(act.follows_seal().then(|| self.seal_step()));
        match (act, index.checked_sub(1)) {
            (Act::Join | Act::Wish, _) | (Act::Shuffle, None) => {}
            (Act::Shuffle, Some(before)) => {
                needs.push(self.shuffle_step(before));
                if step == self.seal_step() {
                    needs.extend(self.joins());
                }
            }
            (Act::Pick, _) => needs.extend(self.picks().take(seat.index())),
            (Act::Unlock, None) => needs.extend(self.picks()),
            (Act::Unlock, Some(before)) => needs.extend(self.unlocks(before)),
            (Act::Move, Some(before)) => needs.push(Act::Move.at(before, Seat(1 - seat.0))),
            (Act::Show, _) => needs.extend(self.unlocks(self.deal_of(index))),
            (Act::Verdict | Act::Reveal | Act::Leave | Act::Move, _) => {
                needs.extend(self.unlocks(0))
            }
        }
        Some(needs)
    }
}
