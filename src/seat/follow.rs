//! Which chain a seat goes on with (`protocol.md`, section 9.2).

use super::Secrets;
use crate::error::Error;
use crate::transcript::chain::Chain;
use crate::transcript::steps::{Act, Step};
use crate::transcript::verify::Verified;
use crate::transcript::{Message, Transcript};

impl Secrets {
    /// The transcript with this seat's own messages put back, and those that it lacked.
    pub(super) fn put_back(
        &self,
        transcript: &Transcript,
    ) -> Result<(Transcript, Vec<Message>), Error> {
        let plan = transcript.plan();
        if plan.id() != self.draw()
            || plan.name(self.seat()) != self.name()
            || self.name().is_empty()
        {
            return Err(Error::OtherDraw);
        }
        let (mut whole, mut lacked) = (transcript.clone(), Vec::new());
        for message in &self.messages {
            if whole.insert(message.clone())? {
                lacked.push(message.clone());
            }
        }
        Ok((whole, lacked))
    }

    /// The chain that holds this seat's key and, once it has gone on with a last shuffle, that
    /// shuffle. No stray can make it follow another.
    pub(crate) fn follow<'a>(&self, verified: &'a Verified) -> Result<Chain<'a>, Error> {
        let (key, pinned) = (self.key(), self.kept.fingerprint);
        let mut sealed: Vec<Chain> = verified.sealed_chains().collect();
        if sealed.is_empty() {
            let chain = verified.uncontested();
            let taken = chain.key_of(self.seat()).is_some_and(|holder| holder != key);
            return if taken { Err(self.seat_taken()) } else { Ok(chain) };
        }
        sealed.retain(|chain| chain.key_of(self.seat()) == Some(key));
        if sealed.is_empty() && pinned.is_none() {
            return Err(self.seat_taken());
        }
        sealed.retain(|chain| pinned.is_none() || chain.fingerprint().map(|f| f.0) == pinned);

        let rank = |chain: &Chain| (chain.is_done(), chain.support());
        sealed.sort_by_cached_key(rank);
        let best = sealed.pop().ok_or_else(|| self.other_table())?;
        if sealed.last().is_some_and(|second| rank(second) == rank(&best)) {
            return Err(verified.uncontested().fault().map_or(self.other_table(), Error::from));
        }
        Ok(best)
    }

    /// As [`Self::follow`], but only if nobody has cheated: nothing is built on a cheat.
    pub(super) fn follow_sound<'a>(&self, verified: &'a Verified) -> Result<Chain<'a>, Error> {
        let chain = self.follow(verified)?;
        chain.fault().map_or(Ok(chain), |fault| Err(fault.into()))
    }

    /// As [`Self::follow`], but only if the chain is done. A cheat cannot spoil that any more.
    pub(super) fn follow_done<'a>(&self, verified: &'a Verified) -> Result<Chain<'a>, Error> {
        let chain = self.follow(verified)?;
        if chain.is_done() {
            return Ok(chain);
        }
        Err(chain.fault().map_or_else(|| chain.not_yet(), Error::from))
    }

    /// The step that this seat can make now.
    pub(super) fn due(&self, chain: &Chain) -> Result<Option<Step>, Error> {
        let Some(step) = chain.due().into_iter().find(|step| step.seat == self.seat()) else {
            return Ok(None);
        };
        match step.act.is_once_only() {
            // Its own message for this step was put back and does not fit, so it built on others.
            true if self.made(step).is_some() => Err(self.other_table()),
            true if self.is_restored() => Err(Error::Restored { name: self.name().into() }),
            _ => Ok(Some(step)),
        }
    }

    /// The transcript unverified, if all that this seat can do is join. A join depends on no other
    /// message, and must stay cheap however many have joined.
    pub(super) fn skim_to_join(&self, transcript: &Transcript) -> Option<Verified> {
        let step = transcript.plan().first_step(self.seat());
        if step.act != Act::Join || self.has_begun() {
            return None;
        }
        let skimmed = transcript.skim();
        let open = self.follow_sound(&skimmed).is_ok_and(|chain| chain.get(step).is_none());
        open.then_some(skimmed)
    }

    fn seat_taken(&self) -> Error {
        Error::SeatTaken { name: self.name().into() }
    }

    pub(super) fn other_table(&self) -> Error {
        Error::OtherTable { name: self.name().into() }
    }
}
