//! A transcript and where it lies. To the commands, a file and a folder are the same thing.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use lootjes::{Checked, Error, Message, Plan, Seat, Transcript};

use super::{Home, folder, lock};
use crate::cli::files::{self, Access};
use crate::cli::out::path;
use crate::cli::{Failure, Result, progress};

pub struct Place {
    pub path: PathBuf,
    pub transcript: Transcript,
    /// A file's bytes as they were read. A folder has none.
    bytes: Option<Vec<u8>>,
}

/// The right to extend a place, until it is dropped.
pub struct Lock(#[expect(dead_code, reason = "held, not read")] Option<File>);

impl Place {
    /// Reads a file or folder, to be verified from scratch.
    pub fn read_afresh(path: &Path) -> Result<Place> {
        let mut place = Place::find(path)?;
        place.gather(None, None)?;
        Ok(place)
    }

    /// Reads a file or folder, sparing the work on messages that this home has verified before.
    pub fn read(path: &Path) -> Result<Place> {
        let mut place = Place::find(path)?;
        let checked = Home::find().ok().and_then(|home| home.checked(place.plan().id()));
        place.gather(checked.as_ref(), None)?;
        Ok(place)
    }

    /// Reads as far as the plan. [`Place::gather`] does the rest.
    pub fn find(path: &Path) -> Result<Place> {
        if !files::is_stdin(path) && path.is_dir() {
            return Ok(Place::new(path, folder::plan(path)?, None));
        }
        Place::from_bytes(path, files::read_transcript(path)?)
    }

    pub fn from_bytes(path: &Path, bytes: Vec<u8>) -> Result<Place> {
        let transcript =
            Transcript::from_bytes(&bytes).map_err(|error| Failure::from(error).about(path))?;
        Ok(Place::new(path, transcript, Some(bytes)))
    }

    fn new(path: &Path, mut transcript: Transcript, bytes: Option<Vec<u8>>) -> Place {
        progress::follow(&mut transcript);
        Place { path: path.to_owned(), transcript, bytes }
    }

    /// Reads a folder's messages, but for the joins that `joiner` can do without.
    pub fn gather(&mut self, checked: Option<&Checked>, joiner: Option<Seat>) -> Result {
        if self.is_folder() {
            folder::gather(&self.path, &mut self.transcript, joiner)?;
        }
        if let Some(checked) = checked {
            self.transcript.trust(checked);
        }
        if self.is_folder() {
            self.transcript.drop_unsigned();
        }
        Ok(())
    }

    pub fn plan(&self) -> &Plan {
        self.transcript.plan()
    }

    pub fn is_folder(&self) -> bool {
        self.bytes.is_none()
    }

    /// Whether a new file of this name would lie in the shared folder.
    pub fn contains(&self, file: &Path) -> bool {
        let folders = files::folder_of(file).canonicalize().ok().zip(self.path.canonicalize().ok());
        folders.is_some_and(|(inner, shared)| inner.starts_with(shared))
    }

    /// Waits until nobody else is extending the file, and takes in what they added.
    pub fn lock(&mut self) -> Result<Lock> {
        let Some(bytes) = &self.bytes else { return Ok(Lock(None)) };
        if files::is_stdin(&self.path) || !self.path.is_file() {
            return Err(Failure::usage(format!("cannot add to {}", path(&self.path)))
                .then("Save it as an ordinary file first."));
        }
        let held = lock::wait_for(&self.path).map_err(|e| Failure::io("lock", &self.path, &e))?;
        let now = files::read_transcript(&self.path)?;
        if now != *bytes {
            let newer = Place::from_bytes(&self.path, now)?;
            if newer.plan().id() != self.plan().id() {
                return Err(self.swapped());
            }
            newer.transcript.trust(&self.transcript.checked());
            *self = newer;
        }
        Ok(Lock(Some(held)))
    }

    /// Consent to one plan must never carry over to another.
    pub fn swapped(&self) -> Failure {
        Failure::unsound(format!("{} now holds another draw than just before", path(&self.path)))
            .then("Nothing was signed for that one. Find out who replaced it.")
    }

    /// Writes out the messages that were added to the transcript.
    pub fn extend(&mut self, added: &[Message], _: &Lock) -> Result {
        if self.is_folder() {
            return added.iter().try_for_each(|message| folder::add(&self.path, message));
        }
        if !added.is_empty() {
            let bytes = self.transcript.to_bytes();
            files::replace(&self.path, &bytes)?;
            self.bytes = Some(bytes);
        }
        Ok(())
    }

    /// Fails as [`Place::create`] would, before any long work.
    pub fn refuse_taken(path: &Path) -> Result {
        if files::is_stdin(path) {
            return Err(Failure::usage("-o takes the name of a new file or folder, not -"));
        }
        if means_folder(path) { folder::refuse_taken(path) } else { files::refuse_existing(path) }
    }

    /// Writes a new file; or a folder, if `path` is one or ends in a slash. It replaces nothing.
    pub fn create(path: &Path, transcript: Transcript) -> Result<Place> {
        Place::refuse_taken(path)?;
        if means_folder(path) {
            folder::create(path, &transcript)?;
            return Ok(Place::new(path, transcript, None));
        }
        let bytes = transcript.to_bytes();
        files::create(path, &bytes, Access::Shared)?;
        Ok(Place::new(path, transcript, Some(bytes)))
    }
}

fn means_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// The messages in another copy of a draw: a file, a folder, or a single message of a folder.
pub fn messages_for(plan: &Plan, other: &Path) -> Result<Vec<Message>> {
    let other_draw = || Failure::from(Error::OtherDraw).about(other);
    if !files::is_stdin(other) && other.is_dir() {
        // A folder into which messages were merely collected needs no plan.
        let mut copy = Transcript::new(plan.clone());
        folder::gather(other, &mut copy, None)?;
        match folder::plan(other) {
            Ok(theirs) if theirs.plan().id() != plan.id() => return Err(other_draw()),
            Ok(theirs) => theirs.messages().try_for_each(|m| copy.insert(m.clone()).map(drop))?,
            Err(failure) if copy.messages().next().is_none() => return Err(failure),
            Err(_) => {}
        }
        copy.drop_unsigned();
        return Ok(copy.messages().cloned().collect());
    }
    let bytes = files::read_transcript(other)?;
    if Message::is_message_file(&bytes) {
        let message = Message::from_bytes(&bytes).map_err(|e| Failure::from(e).about(other))?;
        return if message.draw() == plan.id() { Ok(vec![message]) } else { Err(other_draw()) };
    }
    let copy = Transcript::from_copy(plan, &bytes).map_err(|e| Failure::from(e).about(other))?;
    Ok(copy.messages().cloned().collect())
}

/// Changes when a file, or any file in a folder, does. Taking it reads no file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    pub fn of(path: &Path) -> Stamp {
        let mut hasher = DefaultHasher::new();
        let own = path.metadata().map(|metadata| folder::Entry { file: path.to_owned(), metadata });
        for entry in folder::list(path, |_| true).into_iter().flatten().chain(own) {
            (entry.file, entry.metadata.len(), entry.metadata.modified().ok()).hash(&mut hasher);
        }
        Stamp(hasher.finish())
    }
}
