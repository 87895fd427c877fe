//! What a seat can do, and the rule that it is stored before it is sent (`protocol.md`, section 9.2).

use rand_core::CryptoRng;
use zeroize::Zeroizing;

use super::{Identity, Secrets};
use crate::error::Error;
use crate::games::nim::Move;
use crate::games::penney::Run;
use crate::transcript::chain::Chain;
use crate::transcript::steps::{Act, Step};
use crate::transcript::{Kind, Message, Progress, Task, Transcript, referee};
use crate::{limits, text};

/// Something that a seat does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// All that the seat owes now: join, shuffle, unlock, give verdicts.
    Turn,
    /// Tell the group what one would like, in place of any earlier wish.
    Wish(String),
    /// Prove to everybody whom one drew.
    Reveal,
    /// Reveal and drop out: whoever drew this seat gives to its recipient instead.
    Leave,
    /// Agree to a deck's next deal.
    Deal,
    /// Prove that one holds these cards; the whole hand if none are given.
    Show(Vec<String>),
    /// Pick a run in Penney's game.
    Pick(Run),
    /// Move in Nim.
    Move(Move),
}

/// Messages that are signed, but must not be sent before the secrets are stored.
#[must_use = "nothing is sent until `commit`"]
pub struct Pending {
    secrets: Zeroizing<Vec<u8>>,
    turn: Turn,
}

impl Pending {
    /// Hands out the messages once `store` has put the seat's secrets where they survive a crash.
    /// A seat that forgot a message could sign a second one for that step, and give a card away.
    pub fn commit<E>(self, store: impl FnOnce(&[u8]) -> Result<(), E>) -> Result<Turn, E> {
        store(&self.secrets).map(|()| self.turn)
    }
}

impl std::fmt::Debug for Pending {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Pending")
    }
}

/// What an action came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The transcript with the seat's messages in it.
    pub transcript: Transcript,
    /// The messages that it lacked before: new ones, and earlier ones that were put back.
    pub added: Vec<Message>,
    /// The tasks that were newly done.
    pub did: Vec<Task>,
    /// How far the transcript has got now.
    pub progress: Progress,
    /// Whether the seat has no [`Action::Turn`] left to take.
    pub finished: bool,
}

impl Secrets {
    /// What this seat could do now. This changes nothing.
    pub fn owes(&self, transcript: &Transcript) -> Result<Option<Task>, Error> {
        let (transcript, _) = self.put_back(transcript)?;
        if self.skim_to_join(&transcript).is_some() {
            return Ok(Some(Task::Join));
        }
        Ok(self.due(&self.follow_sound(&transcript.verify()?)?)?.and_then(Task::of))
    }

    /// Verifies the transcript, puts back this seat's messages that it lacks, and does `action`.
    /// A pinned seat needs its `identity` for its first turn. On an error nothing has changed.
    ///
    /// A turn before the seat's first is due gives [`Error::NotYet`]. Later, a turn with nothing to
    /// do succeeds and adds nothing.
    pub fn act(
        &mut self,
        transcript: &Transcript,
        action: Action,
        identity: Option<&Identity>,
        rng: &mut impl CryptoRng,
    ) -> Result<Pending, Error> {
        let (mut transcript, mut added) = self.put_back(transcript)?;
        let (mut seat, mut did) = (self.draft(), Vec::new());
        let skimmed = (action == Action::Turn).then(|| self.skim_to_join(&transcript)).flatten();
        let joining = skimmed.is_some();
        let mut verified = skimmed.map_or_else(|| transcript.verify(), Ok)?;
        loop {
            let made = match &action {
                Action::Turn => seat.turn(&seat.follow_sound(&verified)?, identity, rng)?,
                Action::Wish(wish) => seat.wish(&seat.follow(&verified)?, &transcript, wish)?,
                Action::Reveal => seat.reveal(&seat.follow_done(&verified)?, Act::Reveal, rng)?,
                Action::Leave => seat.reveal(&seat.follow_done(&verified)?, Act::Leave, rng)?,
                Action::Deal => seat.deal(&seat.follow_sound(&verified)?, &added, rng)?,
                Action::Show(cards) => seat.show(&seat.follow_sound(&verified)?, cards, rng)?,
                Action::Pick(run) => seat.pick(&seat.follow_sound(&verified)?, run, rng)?,
                Action::Move(take) => seat.play(&seat.follow_sound(&verified)?, &added, *take)?,
            };
            if made.is_empty() {
                break;
            }
            for message in made {
                did.extend(Task::of(message.step()));
                transcript.insert(message.clone())?;
                added.push(message);
            }
            verified = if joining { transcript.skim() } else { transcript.verify()? };
            if joining || action != Action::Turn {
                break;
            }
        }

        let chain = seat.follow(&verified)?;
        let (progress, finished) = (chain.progress(), seat.is_finished(&chain));
        *self = seat;
        let turn = Turn { transcript, added, did, progress, finished };
        Ok(Pending { secrets: self.to_bytes(), turn })
    }

    fn is_finished(&self, chain: &Chain) -> bool {
        let plan = chain.plan();
        let shuffles = (0..plan.shuffles()).map(|place| plan.shuffle_step(place));
        let steps = plan.joins().chain(shuffles).chain(plan.unlocks(0)).chain(plan.verdicts());
        chain.all(steps.filter(|step| step.seat == self.seat())).is_some()
    }

    fn turn(
        &mut self,
        chain: &Chain,
        identity: Option<&Identity>,
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Message>, Error> {
        match self.due(chain)?.filter(|&step| Task::of(step).is_some_and(Task::is_turn)) {
            Some(step) => Ok(vec![self.make(chain, step, identity, rng)?]),
            None if self.has_begun() => Ok(Vec::new()),
            None => Err(chain.not_yet()),
        }
    }

    fn wish(
        &mut self,
        chain: &Chain,
        transcript: &Transcript,
        wish: &str,
    ) -> Result<Vec<Message>, Error> {
        if chain.plan().kind() != Kind::Draw {
            return Err(Error::refused("This file is a game, and wishes are for draws."));
        }
        let (wish, key) = (text::tidy_text(wish), self.key());
        Error::within(wish.len(), limits::TEXT_BYTES, "bytes in a wish")?;
        // From the transcript, which also has the wishes that were made before a backup.
        let own = transcript.messages().filter(|m| m.step().act == Act::Wish && m.key() == key);
        let index = own.last().map_or(0, |last| last.step().index.saturating_add(1));
        Ok(vec![self.say(chain, Step { act: Act::Wish, index, seat: self.seat() }, wish.into())?])
    }

    /// The step of kind `act`, if it is this seat's to make now.
    fn due_act(&self, chain: &Chain, act: Act, over: &str) -> Result<Step, Error> {
        match self.due(chain)? {
            Some(step) if step.act == act => Ok(step),
            _ if chain.is_done() => Err(Error::refused(over)),
            _ => Err(chain.not_yet()),
        }
    }

    fn deal(
        &mut self,
        chain: &Chain,
        put_back: &[Message],
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Message>, Error> {
        if chain.plan().kind() != Kind::Deck {
            return Err(Error::refused("This file is no deck, so there is nothing to deal."));
        }
        // On an old copy the player means the deal that they agreed to, and not one more.
        if put_back.iter().any(|message| message.step().act == Act::Unlock) {
            return Ok(Vec::new());
        }
        let step = self.due_act(chain, Act::Unlock, "Every deal has been dealt.")?;
        Ok(vec![self.make(chain, step, None, rng)?])
    }

    fn pick(
        &mut self,
        chain: &Chain,
        run: &Run,
        rng: &mut impl CryptoRng,
    ) -> Result<Vec<Message>, Error> {
        let Kind::Penney { length, blind } = chain.plan().kind() else {
            return Err(Error::refused(
                "This file is no game of Penney, so there is nothing to pick.",
            ));
        };
        let mut body = referee::write_run(run);
        if body.len() != length {
            return Err(Error::refused(format!(
                "In this game a run has {length} colours. Pick another."
            )));
        }
        if let Some(pick) = self.made(Act::Pick.at(0, self.seat())) {
            let picked = if blind { &self.kept.opening } else { pick.body() };
            let refusal =
                || Error::refused("You have picked already, and a pick cannot be changed.");
            return picked.starts_with(&body).then(Vec::new).ok_or_else(refusal);
        }
        let step = self.due_act(chain, Act::Pick, GAME_OVER)?;
        if blind {
            self.kept.opening = [body.as_slice(), &[0; referee::SALT_BYTES]].concat();
            rng.fill_bytes(&mut self.kept.opening[length..]);
            body = referee::commitment(chain.plan(), step.seat, &self.kept.opening).into();
        } else if chain.acts(Act::Pick).any(|other| other.body() == body) {
            return Err(Error::refused("The other player picked that run. Pick another."));
        }
        Ok(vec![self.say(chain, step, body)?])
    }

    fn play(
        &mut self,
        chain: &Chain,
        put_back: &[Message],
        take: Move,
    ) -> Result<Vec<Message>, Error> {
        let Kind::Nim { .. } = chain.plan().kind() else {
            return Err(Error::refused(
                "This file is no game of Nim, so there is nothing to take.",
            ));
        };
        if let Some(made) = put_back.iter().find(|message| message.step().act == Act::Move) {
            let refusal = "You have made this move already, and a move cannot be taken back. Take a \
                           turn to put it in this copy.";
            return (referee::read_move(made) == Ok(take))
                .then(Vec::new)
                .ok_or(Error::refused(refusal));
        }
        let step = self.due_act(chain, Act::Move, GAME_OVER)?;
        chain.position().ok_or_else(|| chain.not_yet())?.game.play(take).map_err(Error::refused)?;
        Ok(vec![self.say(chain, step, referee::write_move(take))?])
    }
}

const GAME_OVER: &str = "The game is over. An audit shows who won.";
