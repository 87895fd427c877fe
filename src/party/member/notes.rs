//! The two conversations of one person: with their Santa, and with their recipient
//! (`docs/party-protocol.md`, section 10).

use std::collections::BTreeSet;
use std::sync::Arc;

use rand_core::CryptoRng;
use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use super::ring::Mark;
use super::store::Member;
use super::work::Work;
use crate::crypto::challenge::Challenge;
use crate::crypto::parallel;
use crate::crypto::sealing::Opener;
use crate::error::Error;
use crate::format::v2::store::Written;
use crate::party::set::Party;
use crate::party::state::State;
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::note::{self, Asking, Heading, Letter, Note};
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::record::Id;
use crate::refusal::Refusal;
use crate::{limits, text};

/// The reader of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum To {
    /// Whom the writer gives to. The note does not say who wrote it.
    Recipient,
    /// Whoever gives to the writer, once they have written.
    Santa,
}

/// One person's notes.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Notes {
    /// With whoever gives to them.
    pub santa: Conversation,
    /// With whom they give to.
    pub recipient: Conversation,
    /// Among how many people the writer of a note to the recipient is hidden, as seen by its
    /// reader. Whoever carries the records may see who added it.
    pub ring: usize,
}

/// The notes between a giver and their recipient. A new giver or recipient starts a new one.
#[derive(Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Conversation {
    /// The oldest first.
    pub notes: Vec<NoteText>,
    /// Whether a note can be sent now.
    pub can_write: bool,
}

/// One note.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct NoteText {
    /// What it says.
    pub text: String,
    /// Whether this person wrote it.
    pub mine: bool,
    /// Whether it has not been read on this device.
    pub new: bool,
    /// Whether it may come from a device that the dealers have replaced since.
    pub doubted: bool,
    #[serde(skip)]
    place: (u32, Id),
}

/// A note whose proof holds.
struct Asked {
    id: Id,
    heading: Heading,
    /// Those in its ring whose tickets have been replaced.
    replaced: Vec<PersonId>,
}

/// What a giver needs in order to write.
struct Address {
    mark: Mark,
    seat: usize,
    reader: Arc<Ticket>,
}

impl Member {
    /// This person's notes. They then count as read, so store the member again.
    pub fn read_notes(&mut self, party: &Party) -> Result<Notes, Error> {
        let notes = self.peek_notes(party)?;
        let all = notes.santa.notes.iter().chain(&notes.recipient.notes);
        self.kept.read.extend(all.filter(|note| note.new).map(|note| note.place.1.to_bytes()));
        Ok(notes)
    }

    /// As [`Self::read_notes`], but they stay new.
    pub fn peek_notes(&self, party: &Party) -> Result<Notes, Error> {
        let state = self.state(party)?;
        let address = self.address(&state).ok();
        Ok(Notes {
            santa: self.with_santa(&state).0,
            recipient: address
                .as_ref()
                .map(|to| self.with_recipient(&state, to))
                .unwrap_or_default(),
            ring: address.map_or(0, |to| to.mark.hiding(&state.line, to.seat)),
        })
    }

    fn with_santa(&self, state: &State) -> (Conversation, Vec<Asked>) {
        let Some(mark) = Mark::of(&state.line, self.ticket.person) else {
            return Default::default();
        };
        let letters = letters(state, &Opener::derive(&self.kept.note_secret));
        let proved = |(note, letter): (&Note, Letter)| {
            let (branches, replaced) = mark.branches_of(&state.line, &letter)?;
            let holds = note.proves(&letter, self.ticket(), &branches);
            holds.then(|| Asked { id: note.record.id(), heading: letter.heading, replaced })
        };
        let asked: Vec<Asked> = letters.into_iter().filter_map(proved).collect();
        let theirs = asked.iter().map(|q| self.received(q.id, &q.heading, !q.replaced.is_empty()));
        let can_write = !asked.is_empty() && state.refuse_replaced(&self.ticket).is_ok();
        (self.conversation(theirs.collect(), &mark, true, can_write), asked)
    }

    fn with_recipient(&self, state: &State, to: &Address) -> Conversation {
        let mut theirs = Vec::new();
        let asked =
            self.kept.written.iter().filter(|own| !own.answer && own.plan == to.mark.plan.0);
        let mut rings: BTreeSet<[u8; 32]> = asked.map(|own| own.ring).collect();
        rings.insert(to.mark.ring_id(&state.line, to.seat));
        let readers = state.line.handed(to.reader.person).into_keys();
        for (reader, ring) in
            readers.flat_map(|reader| rings.iter().map(move |ring| (reader, ring)))
        {
            let answers = letters(state, &self.answer_key(&to.mark, reader, ring));
            theirs.extend(answers.iter().filter(|(_, letter)| letter.heading.answer).map(
                |(note, letter)| {
                    self.received(note.record.id(), &letter.heading, reader != to.reader.id())
                },
            ));
        }
        self.conversation(theirs, &to.mark, false, true)
    }

    fn received(&self, id: Id, heading: &Heading, doubted: bool) -> NoteText {
        let new = !self.kept.read.contains(&id.to_bytes());
        NoteText {
            text: heading.text.clone(),
            mine: false,
            new,
            doubted,
            place: (heading.number, id),
        }
    }

    fn conversation(
        &self,
        mut notes: Vec<NoteText>,
        mark: &Mark,
        answer: bool,
        can_write: bool,
    ) -> Conversation {
        let here = |own: &&Written| {
            (own.plan, own.mark, own.answer) == (mark.plan.0, mark.seat as u32, answer)
        };
        notes.extend(self.kept.written.iter().filter(here).map(|own| NoteText {
            text: own.text.clone(),
            mine: true,
            new: false,
            doubted: false,
            place: (own.number, own.record.into()),
        }));
        notes.sort_by_key(|note| note.place);
        Conversation { notes, can_write }
    }

    fn address(&self, state: &State) -> Result<Address, Error> {
        if state.line.has_left(self.ticket.person) {
            return Err(Refusal::Left { name: state.name(self.ticket.person) }.into());
        }
        let gift = self.gift(state)?;
        state.refuse_replaced(&self.ticket)?;
        if gift.recipient == self.ticket.person {
            return Err(Refusal::NoRecipient.into());
        }
        let no_reader = || Refusal::NoReader { name: state.name(gift.recipient) };
        let reader = state.speaker(gift.recipient).ok_or_else(no_reader)?;
        let mark = Mark::of(&state.line, gift.recipient).ok_or_else(no_reader)?;
        Ok(Address { mark, seat: gift.card.seat, reader: reader.clone() })
    }

    /// It changes with the ring, whoever writes. Otherwise a key that changed just when one person
    /// got a new phone would show that they are the writer.
    fn answer_key(&self, mark: &Mark, reader: Id, ring: &[u8; 32]) -> Opener {
        let seed =
            Challenge::new("lootjes/2/answer").with(&self.kept.note_secret).with(&mark.plan.0);
        let seed = seed.with(&(mark.seat as u32).to_le_bytes()).with(&reader.0).with(ring);
        Opener::derive(Zeroizing::new(seed.id()).as_ref())
    }
}

/// The notes that are sealed to this key.
fn letters<'a>(state: &'a State, opener: &Opener) -> Vec<(&'a Note, Letter)> {
    let letters = parallel::each(&state.notes, |note| note.open(opener));
    state.notes.iter().zip(letters).filter_map(|(note, letter)| Some((&**note, letter?))).collect()
}

impl Work {
    pub fn note(
        &mut self,
        to: To,
        typed: &str,
        insist: bool,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Error> {
        let (state, me, text) = (self.state()?, &self.me, text::tidy_text(typed));
        Error::within(text.len(), limits::NOTE_BYTES, "bytes in a note")?;
        if text.is_empty() {
            return Err(Refusal::EmptyNote.into());
        }
        let room = Mark::room(&state.line);
        // Anybody would give a note this number, so it tells nothing of what its writer knows.
        let number = state.notes.len() as u32;
        let mut heading = Heading { text, number, answer: to == To::Santa, ..Heading::default() };
        let (record, mark, ring) = match to {
            To::Recipient => {
                let address = me.address(&state)?;
                let Address { mark, seat, reader } = &address;
                let (ring, branches, own) = mark.branches_for(&state.line, *seat)?;
                let ring_id = mark.ring_id(&state.line, *seat);
                (heading.plan, heading.mark, heading.ring) = (mark.plan.0, mark.seat as u32, ring);
                heading.answer_key = me.answer_key(mark, reader.id(), &ring_id).public;
                let asking =
                    Asking { reader: reader.id(), branches: &branches, own: (own, &me.z()) };
                let key = (&reader.note_key, room);
                (note::make(state.id, key, heading.clone(), Some(asking), rng), *mark, ring_id)
            }
            To::Santa => {
                state.refuse_replaced(&me.ticket)?;
                let asked = me.with_santa(&state).1;
                let newest =
                    asked.iter().max_by_key(|q| (q.replaced.is_empty(), q.heading.number, q.id));
                let newest = newest.ok_or(Refusal::NoQuestion)?;
                if !newest.replaced.is_empty() && !insist {
                    Err(Refusal::DoubtedSanta {
                        names: state.names(newest.replaced.iter().copied()),
                    })?;
                }
                let mark = Mark::of(&state.line, me.ticket.person).ok_or(Refusal::NoQuestion)?;

                let key = (&newest.heading.answer_key, room);
                (note::make(state.id, key, heading.clone(), None, rng), mark, [0; 32])
            }
        };
        let record =
            record.ok_or_else(|| Error::refused("The reader's key for notes is unusable."))?;
        let Heading { answer, number, text, .. } = heading;
        let (plan, mark) = (mark.plan.0, mark.seat as u32);
        self.me.kept.written.push(Written {
            record: record.id().0,
            plan,
            mark,
            ring,
            answer,
            number,
            text,
        });
        self.add(record)
    }
}
