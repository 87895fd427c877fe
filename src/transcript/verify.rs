//! Judging all messages of a transcript, in one batch if they are all honest
//! (`protocol.md`, section 8).

use std::collections::{BTreeMap, HashMap, HashSet};

use super::check::{Effect, Unsound};
use super::referee::Position;
use super::sealed::Sealed;
use super::steps::Act;
use super::{Message, MessageId, Plan, Transcript};
use crate::crypto::batch::{Batch, Equations};
use crate::crypto::challenge::Challenge;
use crate::crypto::parallel;
use crate::crypto::wire::Flaw;
use crate::error::Fault;

/// A transcript with a judgement on each message. Only this file makes one, and whatever unlocks
/// or opens a card takes nothing else.
pub struct Verified {
    pub(super) plan: Plan,
    /// Every message, in the order of the file.
    pub(super) judged: Vec<(Message, Result<(), Unsound>)>,
    pub(super) sound: HashMap<MessageId, Message>,
    pub(super) seals: BTreeMap<MessageId, Sealed>,
    /// After each sound move.
    pub(super) positions: HashMap<MessageId, Position>,
}

/// How the proofs of messages that were not found sound before are checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proving {
    Together,
    OneByOne,
    NotAtAll,
}

/// Bounds the memory of the equations that are gathered side by side.
const WAVE_BYTES: usize = 1 << 20;

impl Transcript {
    /// Fails on damage only: cheating is in the result.
    pub(crate) fn verify(&self) -> Result<Verified, Fault> {
        if !self.unsigned().is_empty() {
            return Err(Fault::damage("a message does not match its signature"));
        }
        let (mut verified, batch) = self.judge(Proving::Together);
        if !batch.holds() {
            verified = self.judge(Proving::OneByOne).0;
        }
        verified.sound.values().for_each(Message::set_proven);
        self.report(1, 1);
        Ok(verified)
    }

    /// The transcript as it would be if all signatures and proofs held. Fit only for what depends
    /// on no other message: a join.
    pub(crate) fn skim(&self) -> Verified {
        self.judge(Proving::NotAtAll).0
    }

    fn judge(&self, proving: Proving) -> (Verified, Batch) {
        let messages: Vec<&Message> = self.messages().collect();
        let is_due = |message: &Message| proving != Proving::NotAtAll && !message.is_proven();
        let work = |messages: &[&Message]| -> usize {
            messages.iter().filter(|message| is_due(message)).map(|message| message.size()).sum()
        };
        // The weights hash every message, so none can be chosen to suit them.
        let mut seed = Challenge::new("lootjes/batch");
        messages.iter().for_each(|message| seed.absorb(&message.id()));
        let equations = |message: &Message| {
            is_due(message).then(|| Equations::new(seed.clone().with(&message.id())))
        };
        let decode = |m: &&Message| is_due(m).then(|| m.decode_ahead(&self.plan));

        let mut verified = Verified {
            plan: self.plan.clone(),
            judged: Vec::with_capacity(messages.len()),
            sound: HashMap::with_capacity(messages.len()),
            seals: BTreeMap::new(),
            positions: HashMap::new(),
        };
        let (mut batch, mut done, total) = (Batch::default(), 0, work(&messages));
        let mut waves = waves(&messages).peekable();
        while let Some(wave) = waves.next() {
            // Hashing a proof and merging its terms take one core, so the others decode meanwhile.
            let next = waves.peek().copied().unwrap_or_default();
            parallel::beside(
                || verified.judge_wave(wave, equations, proving, &mut batch),
                || drop(parallel::each(next, decode)),
            );
            done += work(wave);
            // The last third is the batch itself.
            self.report(2 * done, 3 * total + 1);
        }
        (verified, batch)
    }
}

/// Runs of messages that can be judged side by side: they are of one kind, and none names another.
fn waves<'a>(mut rest: &'a [&'a Message]) -> impl Iterator<Item = &'a [&'a Message]> {
    std::iter::from_fn(move || {
        let act = rest.first()?.step().act;
        let (mut ids, mut bytes) = (HashSet::new(), 0);
        let fits = rest.iter().take_while(|message| {
            let room = ids.len() < 2 || bytes < WAVE_BYTES;
            let free =
                message.step().act == act && !message.names().iter().any(|id| ids.contains(id));
            ids.insert(message.id());
            bytes += message.size();
            room && free
        });
        rest.split_off(..fits.count())
    })
}

impl Verified {
    fn judge_wave(
        &mut self,
        wave: &[&Message],
        equations: impl Fn(&Message) -> Option<Equations> + Sync,
        proving: Proving,
        batch: &mut Batch,
    ) {
        let results = parallel::each(wave, |message| {
            let mut equations = equations(message);
            let effect = self.check(message, equations.as_mut())?;
            match equations.take_if(|_| proving == Proving::OneByOne).map(Equations::hold) {
                Some(false) => Err(Flaw("its proof does not hold").into()),
                _ => Ok((effect, equations)),
            }
        });
        for (message, result) in wave.iter().zip(results) {
            let result = result.map(|(effect, equations)| {
                equations.into_iter().for_each(|equations| batch.add(equations));
                self.accept(message, effect);
            });
            self.judged.push(((*message).clone(), result));
        }
    }

    fn accept(&mut self, message: &Message, effect: Effect) {
        self.sound.insert(message.id(), message.clone());
        let seal = message.names().first().filter(|_| message.step().act.follows_seal());
        if let Some(sealed) = seal.and_then(|seal| self.seals.get_mut(seal)) {
            sealed.after.push(message.clone());
            if let Effect::Verdict { part, vetoes } = &effect {
                sealed.count_verdict(message.seat(), *part, vetoes);
            }
        }
        match effect {
            Effect::Seal(sealed) => drop(self.seals.insert(message.id(), *sealed)),
            Effect::Move(position) => drop(self.positions.insert(message.id(), position)),
            Effect::None | Effect::Verdict { .. } => {}
        }
    }

    /// The sound messages of one kind, in the order of the file.
    pub(super) fn sound_acts(&self, act: Act) -> impl Iterator<Item = &Message> {
        let start = self.judged.partition_point(|(message, _)| message.step().act < act);
        let of_act = self.judged[start..].iter().take_while(move |(m, _)| m.step().act == act);
        of_act.filter(|(_, result)| result.is_ok()).map(|(message, _)| message)
    }
}
