//! The parts of a message's body that later messages build on (`protocol.md`, section 6.4).
#![deny(clippy::indexing_slicing)]

use std::sync::OnceLock;

use curve25519_dalek::RistrettoPoint;

use super::steps::Act;
use super::{Message, Plan};
use crate::crypto::group::Point;
use crate::crypto::parallel::remember;
use crate::crypto::shuffle::{Pass, Shuffle, Shuffled};
use crate::crypto::unlock::Share;
use crate::crypto::wire::{Flaw, Reader, TOO_SHORT, require};
use crate::text;

/// A first message starts with the seat key and the proof that its author knows it.
const SEAT_KEY_BYTES: usize = 96;

/// Decoding points is half the cost of verifying, so it is done once, and only when asked.
#[derive(Default)]
pub struct Decoded {
    seat_key: OnceLock<Result<Box<Point>, Flaw>>,
    shuffled: OnceLock<Result<Box<Shuffled>, Flaw>>,
    shares: OnceLock<Result<Vec<Share>, Flaw>>,
}

impl Message {
    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader(self.body())
    }

    /// `Z`, of a first message.
    pub(crate) fn seat_key(&self) -> Result<&Point, Flaw> {
        let key = remember(&self.decoded().seat_key, || self.reader().point().map(Box::new));
        key.as_deref().map_err(|flaw| *flaw)
    }

    /// `X`, of a dealer's first shuffle.
    pub(crate) fn key_share(&self) -> Result<Point, Flaw> {
        Reader(self.body().get(SEAT_KEY_BYTES..).ok_or(TOO_SHORT)?).point()
    }

    /// The output of a shuffle.
    pub(crate) fn shuffled(&self, plan: &Plan) -> Result<&Shuffled, Flaw> {
        let shuffled = remember(&self.decoded().shuffled, || {
            let (pass, layout) = (plan.pass(self.step().index as usize), plan.layout());
            let mut body = self.reader();
            body.take(if pass == Pass::Plain { 0 } else { SEAT_KEY_BYTES })?;
            Shuffled::read(&mut body, pass, layout.rows(), layout.columns.len()).map(Box::new)
        });
        shuffled.as_deref().map_err(|flaw| *flaw)
    }

    /// An unlock's share for each slot of its deal.
    pub(crate) fn shares(&self, plan: &Plan) -> Result<&[Share], Flaw> {
        let shares = remember(&self.decoded().shares, || {
            let slots = plan.slots_of(self.step().index as usize);
            // Before any work for each slot, which a tiny message must not cost.
            self.reader().take(32 * slots.len())?;
            let private: Vec<bool> = slots.iter().map(|slot| slot.reader.is_some()).collect();
            Share::read_all(&mut self.reader(), &private)
        });
        shares.as_deref().map_err(|flaw| *flaw)
    }

    /// Decodes the bulk of the body before it is asked for. A flaw is kept until then.
    pub(crate) fn decode_ahead(&self, plan: &Plan) {
        match self.step().act {
            Act::Shuffle => drop(self.shuffled(plan)),
            Act::Unlock => drop(self.shares(plan)),
            _ => {}
        }
    }

    /// The recipient in a reveal or a leave, or the card in a show.
    pub(crate) fn revealed(&self) -> Result<usize, Flaw> {
        Ok(self.reader().u32()? as usize)
    }

    pub(crate) fn wish(&self) -> Result<&str, Flaw> {
        let wish = str::from_utf8(self.body()).map_err(|_| Flaw("it is not UTF-8"))?;
        require(text::is_text(wish), "it is too long, or holds control characters")?;
        Ok(wish)
    }

    /// Whether a first message ends in the signature of the identity key that its seat is pinned to.
    pub(crate) fn is_endorsed(&self, plan: &Plan) -> bool {
        let parts = plan.key(self.seat()).zip(self.body().split_last_chunk());
        parts.is_some_and(|(pin, (body, signature))| {
            pin.signed(&self.header().endorsed(body), signature)
        })
    }
}

/// For each candidate, the forbidden recipient that a verdict vetoes it with.
pub fn read_vetoes(body: &mut Reader, candidates: usize) -> Result<Vec<Option<usize>>, Flaw> {
    (0..candidates).map(|_| body.flag()?.then(|| Ok(body.u32()? as usize)).transpose()).collect()
}

pub fn write_vetoes(vetoes: &[Option<usize>], out: &mut Vec<u8>) {
    for veto in vetoes {
        out.push(veto.is_some().into());
        out.extend(veto.iter().flat_map(|&recipient| (recipient as u32).to_le_bytes()));
    }
}

impl Plan {
    /// What the shuffle after the shuffles `before` starts from.
    pub(crate) fn shuffle_after<'a>(&'a self, before: &[&'a Message]) -> Result<Shuffle<'a>, Flaw> {
        let dealers = self.dealer_seats().len();
        let shares = before.iter().take(dealers).map(|shuffle| Ok(shuffle.key_share()?.value));
        let groups = self.layout().stages.get(before.len() / dealers);
        Ok(Shuffle {
            pass: self.pass(before.len()),
            H: self.generators(),
            groups: groups.ok_or(Flaw("the plan has no such stage"))?,
            key: Point::new(shares.sum::<Result<RistrettoPoint, Flaw>>()?),
            input: match before.last() {
                Some(shuffle) => &shuffle.shuffled(self)?.table,
                None => self.table(),
            },
        })
    }

    pub(crate) fn slots_of(&self, deal: usize) -> &[crate::methods::layout::Slot] {
        let layout = self.layout();
        layout.deals.get(deal).and_then(|slots| layout.slots.get(slots.clone())).unwrap_or_default()
    }
}
