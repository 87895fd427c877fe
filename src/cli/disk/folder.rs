//! A transcript as a folder: the plan in one file, and one file for each message.
//!
//! No file is ever changed, so a sync service has no conflicts to settle. Files are known by their
//! contents, and whatever is not whole, or not this draw's, is passed over.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use lootjes::{Error, Message, Seat, Transcript, limits};

use crate::cli::files::{self, Access};
use crate::cli::out::path;
use crate::cli::{Failure, Result};

const PLAN: &str = "plan.lootjes";

/// How many renamed copies of the plan are tried. Each can be costly to lay out.
const TRIED_COPIES: usize = 3;

/// Writes the plan into a folder, which is made if need be and must not hold a draw yet.
pub fn create(folder: &Path, transcript: &Transcript) -> Result {
    refuse_taken(folder)?;
    fs::create_dir_all(folder).map_err(|error| Failure::io("make", folder, &error))?;
    let plan = Transcript::new(transcript.plan().clone());
    files::create(&folder.join(PLAN), &plan.to_bytes(), Access::Shared)?;
    transcript.messages().try_for_each(|message| add(folder, message))
}

pub fn refuse_taken(folder: &Path) -> Result {
    if folder.join(PLAN).symlink_metadata().is_err() {
        return Ok(());
    }
    Err(Failure::usage(format!(
        "{} already holds a draw, and is left as it is\nGive each draw a folder of its own.",
        path(folder)
    )))
}

/// Writes a message over whatever has its name, such as a copy that was cut short.
pub fn add(folder: &Path, message: &Message) -> Result {
    let mut file = folder.join(message.file_name());
    while file.symlink_metadata().is_ok_and(|there| there.is_dir()) {
        file.as_mut_os_string().push("_");
    }
    // Unlike `files::replace` this follows no link: others can write here, and could plant one.
    files::stage(&file, &message.to_bytes(), Access::Shared)
        .and_then(|staged| files::commit(staged, &file))
        .map_err(|error| Failure::io("write in", folder, &error))
}

/// The plan, from its own file or else from a sync service's renamed copy of that.
pub fn plan(folder: &Path) -> Result<Transcript> {
    let read = |file: &Path| -> Result<Transcript> {
        let bytes = files::read_transcript(file)?;
        Transcript::from_bytes(&bytes).map_err(|error| Failure::from(error).about(file))
    };
    let file = folder.join(PLAN);
    let failure = match file.is_file().then(|| read(&file)) {
        Some(Ok(transcript)) => return Ok(transcript),
        Some(Err(failure)) => failure,
        None => Failure::usage(format!("there is no {PLAN} in the folder {}", path(folder)))
            .then("Name the draw's own file or folder."),
    };
    let is_copy = |name: &str| name.starts_with("plan") && name.ends_with(".lootjes");
    let copies = within_limit(folder, list(folder, is_copy)?)?;
    let differs = |first: &Transcript, copy: &Entry| {
        let bytes = read_ours(copy, limits::FILE_BYTES).unwrap_or_default();
        matches!(Transcript::from_copy(first.plan(), &bytes), Err(Error::OtherDraw))
    };
    match copies.iter().take(TRIED_COPIES).find_map(|copy| read(&copy.file).ok()) {
        Some(first) if !copies.iter().any(|copy| differs(&first, copy)) => Ok(first),
        _ => Err(failure.then("If the folder is still being synced, try again in a moment.")),
    }
}

/// Adds the draw's messages, with their signatures unchecked. A seat that is about to join needs
/// none of the other seats' joins, which are left unread if it is given as `joiner`.
pub fn gather(folder: &Path, transcript: &mut Transcript, joiner: Option<Seat>) -> Result {
    let is_others_join = |name: &str| {
        let author = name.split_once("-join-").and_then(|(index, _)| index.parse::<usize>().ok());
        author.zip(joiner).is_some_and(|(author, joiner)| author != joiner.index())
    };
    let mut room = limits::FILE_BYTES;
    for entry in within_limit(folder, list(folder, |name| name != PLAN && !is_others_join(name))?)?
    {
        let Some(bytes) = read_ours(&entry, room) else { continue };
        room -= bytes.len();
        let (single, copy) = match Message::is_message_file(&bytes) {
            true => (Message::from_bytes(&bytes).ok(), None),
            false => (None, Transcript::from_copy(transcript.plan(), &bytes).ok()),
        };
        for message in single.iter().chain(copy.iter().flat_map(Transcript::messages)) {
            match transcript.insert(message.clone()) {
                Ok(_) | Err(Error::OtherDraw) => {}
                Err(limit) => return Err(Failure::from(limit).about(folder)),
            }
        }
    }
    Ok(())
}

pub struct Entry {
    pub file: PathBuf,
    pub metadata: fs::Metadata,
}

/// The ordinary files with a wanted name, in order. Opening anything else could wait for ever.
pub fn list(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<Entry>> {
    let unreadable = |error: io::Error| Failure::io("read", folder, &error);
    let mut names = Vec::new();
    for (count, entry) in fs::read_dir(folder).map_err(unreadable)?.enumerate() {
        if count > limits::MESSAGES {
            return Err(Failure::usage(format!(
                "{} has more than the limit of {} files\nMove out what is not this draw's.",
                path(folder),
                limits::MESSAGES
            )));
        }
        let name = entry.map_err(unreadable)?.file_name();
        let text = name.to_string_lossy();
        if !text.starts_with(files::UNFINISHED) && wanted(&text) {
            names.push(name);
        }
    }
    names.sort_unstable();
    let entry = |name| {
        let file = folder.join(name);
        let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Entry { file, metadata })
    };
    Ok(names.into_iter().filter_map(entry).collect())
}

/// Refuses too many bytes before any are held. Somebody's holiday video does not count.
fn within_limit(folder: &Path, mut entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let is_too_big = |entries: &[Entry]| {
        let bytes = entries.iter().map(|entry| entry.metadata.len()).fold(0, u64::saturating_add);
        bytes > limits::FILE_BYTES as u64
    };
    if is_too_big(&entries) {
        entries.retain(|entry| open_ours(&entry.file).is_some());
    }
    if is_too_big(&entries) { Err(files::too_big(folder, limits::FILE_BYTES)) } else { Ok(entries) }
}

/// The file, read past its first bytes, if those are a transcript's or a message's.
fn open_ours(file: &Path) -> Option<File> {
    let mut opened = File::open(file).ok()?;
    let mut start = [0; files::MAGIC.len()];
    opened.read_exact(&mut start).ok()?;
    (start == files::MAGIC).then_some(opened)
}

fn read_ours(entry: &Entry, room: usize) -> Option<Vec<u8>> {
    let opened = open_ours(&entry.file)?;
    let mut bytes = Vec::with_capacity(room.min(entry.metadata.len() as usize) + 1);
    files::MAGIC.chain(opened).take(room as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
