//! Making one message. Each function here is the other side of one in `transcript::check`.

use rand_core::CryptoRng;
use zeroize::Zeroize;

use super::{Identity, Secrets};
use crate::crypto::card::{self, Claim};
use crate::crypto::challenge::Challenge;
use crate::crypto::parallel;
use crate::crypto::secret::Secret;
use crate::crypto::unlock::Share;
use crate::crypto::wire::{Flaw, put_points};
use crate::error::{Error, Fault};
use crate::methods::layout::Hand;
use crate::transcript::Message;
use crate::transcript::bodies::write_vetoes;
use crate::transcript::chain::Chain;
use crate::transcript::message::Header;
use crate::transcript::sealed::Unlocked;
use crate::transcript::steps::{Act, Step};

/// A message that is being written.
pub struct Draft {
    pub header: Header,
    pub challenge: Challenge,
    pub body: Vec<u8>,
}

impl From<Flaw> for Error {
    /// Sound messages have no flaws, unless they were trusted on a record that somebody changed.
    fn from(Flaw(flaw): Flaw) -> Error {
        Fault::damage(flaw).into()
    }
}

impl Secrets {
    /// Starts the message for `step`, which names what the chain has for the steps that it needs.
    pub(crate) fn begin(&self, chain: &Chain, step: Step) -> Result<Draft, Error> {
        let needs = chain.plan().needs(step).and_then(|needs| chain.all(needs));
        let names = needs.ok_or_else(|| chain.not_yet())?.iter().map(|m| m.id()).collect();
        let Step { act, index, seat } = step;
        let header =
            Header { draw: self.kept.draw, seat: seat.0, act, index, key: self.key(), names };
        Ok(Draft { challenge: header.challenge(), header, body: Vec::new() })
    }

    /// Signs the message and keeps it. From its first message on a last shuffle, the seat follows
    /// that one alone.
    pub(super) fn sign(&mut self, Draft { header, body, .. }: Draft) -> Message {
        if header.act.follows_seal() {
            self.kept.fingerprint = header.names.first().copied();
        }
        let message = Message::sign(header, body, &self.signing_key());
        self.messages.push(message.clone());
        message
    }

    /// A message whose body holds no proof.
    pub(super) fn say(
        &mut self,
        chain: &Chain,
        step: Step,
        body: Vec<u8>,
    ) -> Result<Message, Error> {
        let draft = self.begin(chain, step)?;
        Ok(self.sign(Draft { body, ..draft }))
    }

    /// A join, a shuffle, an unlock or a verdict: the steps that leave the seat no choice.
    pub(crate) fn make(
        &mut self,
        chain: &Chain,
        step: Step,
        identity: Option<&Identity>,
        rng: &mut impl CryptoRng,
    ) -> Result<Message, Error> {
        let plan = chain.plan();
        let mut draft = self.begin(chain, step)?;
        let mut endorser = None;
        if step == plan.first_step(step.seat) {
            plan.tell_names_apart()?;
            if let Some(pin) = plan.key(step.seat) {
                let wrong = || Error::WrongIdentity { name: self.name().into() };
                endorser =
                    Some(identity.filter(|identity| identity.public() == pin).ok_or_else(wrong)?);
            }
            self.bring_seat_key(&mut draft, rng);
        }
        match step.act {
            Act::Shuffle => self.shuffle(chain, &mut draft, rng)?,
            Act::Unlock => self.unlock(chain, &mut draft, rng)?,
            Act::Verdict => self.verdict(chain, &mut draft, rng)?,
            _ => {}
        }
        if let Some(identity) = endorser {
            draft.body.extend(identity.sign(&draft.header.endorsed(&draft.body)));
        }
        Ok(self.sign(draft))
    }

    pub(crate) fn bring_seat_key(&self, draft: &mut Draft, rng: &mut impl CryptoRng) {
        put_points(&mut draft.body, [&self.z().public()]);
        self.prove(draft, &[], rng);
    }

    pub(crate) fn prove(&self, draft: &mut Draft, claims: &[Claim], rng: &mut impl CryptoRng) {
        card::prove(&self.z(), claims, &mut draft.challenge, rng, &mut draft.body);
    }

    fn shuffle(
        &mut self,
        chain: &Chain,
        draft: &mut Draft,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Error> {
        let shuffle = chain.plan().shuffle_after(&chain.acts(Act::Shuffle).collect::<Vec<_>>())?;
        let witness = shuffle.witness(rng);
        let output = shuffle.apply(&witness);
        output.write(&mut draft.body);
        shuffle.prove(&output, &witness, &mut draft.challenge, rng, &mut draft.body);
        // `s`, π and ρ end here. `x` is kept just as long as there is something to unlock.
        if let (Some(x), false) = (&witness.x, chain.plan().layout().deals.is_empty()) {
            self.kept.x = Some(x.to_bytes());
        }
        Ok(())
    }

    fn unlock(
        &mut self,
        chain: &Chain,
        draft: &mut Draft,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Error> {
        let x = Secret::from_bytes(self.kept.x.as_ref().ok_or(Error::BadStore)?);
        let deal = draft.header.index as usize;
        let unlock = chain.sealed.ok_or_else(|| chain.not_yet())?.unlock(self.seat(), deal)?;
        let (shares, r) = unlock.apply(&x, rng);
        Share::write_all(&shares, &mut draft.body);
        unlock.prove(&shares, (&x, &r), &mut draft.challenge, rng, &mut draft.body);
        draft.body.extend_from_slice(&self.kept.opening);
        if deal + 1 == chain.plan().layout().deals.len() {
            self.kept.x.zeroize();
        }
        Ok(())
    }

    fn verdict(
        &self,
        chain: &Chain,
        draft: &mut Draft,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Error> {
        let unlocked = chain.unlocked(0).ok_or_else(|| chain.not_yet())??;
        let vetoes = self.vetoes(chain, &unlocked);
        write_vetoes(&vetoes, &mut draft.body);
        let hand = &chain.plan().layout().hands[self.seat().index()];
        self.prove(draft, &unlocked.verdict(hand, &vetoes), rng);
        Ok(())
    }

    /// For each candidate, this seat's card if it is a forbidden one.
    pub(crate) fn vetoes(&self, chain: &Chain, unlocked: &Unlocked) -> Vec<Option<usize>> {
        let layout = chain.plan().layout();
        let Hand::Drawn { part, slots, forbidden } = &layout.hands[self.seat().index()] else {
            return Vec::new();
        };
        parallel::map(slots.len(), |candidate| {
            let mark =
                |&recipient: &usize| unlocked.mark(&layout.parts[*part], candidate, recipient);
            let marks: Vec<_> = forbidden.iter().map(mark).collect();
            card::read(&self.z(), &unlocked.cell(slots[candidate]), &marks)
                .map(|place| forbidden[place])
        })
    }
}
