//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use lootjes::limits;
use tempfile::NamedTempFile;

use super::failure::{Failure, Result};
use super::out::path;

/// How the name of a file begins while it is being written.
pub const UNFINISHED: &str = ".lootjes-";

/// How transcripts and message files begin.
pub const MAGIC: &[u8] = b"LOOTJES";

/// Who may read a new file.
#[derive(Clone, Copy)]
pub enum Access {
    /// Whoever the user's settings allow.
    Shared,
    /// The user alone.
    Private,
}

pub fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
}

/// Whether bytes begin like a transcript or a message, and not like a text that starts with our name.
pub fn is_transcript(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(MAGIC), Some([0 | 1, ..]))
}

/// All of a file, or of standard input for `-`. More than `limit` bytes are refused.
pub fn read(file: &Path, limit: usize) -> Result<Vec<u8>> {
    read_by_start(file, limit, |_| limit)
}

/// All of a transcript. Of anything else it reads one byte more than a roster may have: enough for
/// the library to say what it is, or to refuse it.
pub fn read_transcript(file: &Path) -> Result<Vec<u8>> {
    let wanted = |start: &[u8]| match is_transcript(start) {
        true => limits::FILE_BYTES,
        false => limits::ROSTER_BYTES,
    };
    read_by_start(file, limits::FILE_BYTES, wanted)
}

/// Stops one byte after the number that is `wanted` of a file with this start.
fn read_by_start(file: &Path, limit: usize, wanted: impl Fn(&[u8]) -> usize) -> Result<Vec<u8>> {
    let unreadable = |error| Failure::io("read", file, &error);
    let (mut source, size): (Box<dyn Read>, u64) = if is_stdin(file) {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let opened = File::open(file).map_err(unreadable)?;
        let size = opened.metadata().map_err(unreadable)?.len();
        (Box::new(opened), size)
    };
    if size > limit as u64 {
        return Err(too_big(file, limit));
    }
    let mut bytes = Vec::new();
    source.by_ref().take(MAGIC.len() as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    let rest = (wanted(&bytes) + 1).saturating_sub(bytes.len());
    // With room to spare the buffer never moves again, so a secret leaves no copy behind.
    bytes.reserve(rest.min(size as usize) + 1);
    source.take(rest as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit { Err(too_big(file, limit)) } else { Ok(bytes) }
}

pub fn too_big(file: &Path, limit: usize) -> Failure {
    let limit = limit as f64 / 1e6;
    Failure::usage(format!(
        "{} is larger than the limit of {limit} MB\nCheck that it is the one you meant.",
        path(file)
    ))
}

/// Fails if anything has this name, even a broken link.
pub fn refuse_existing(file: &Path) -> Result {
    if file.symlink_metadata().is_ok() { Err(exists(file)) } else { Ok(()) }
}

fn exists(file: &Path) -> Failure {
    Failure::usage(format!(
        "{} already exists, and is left as it is\nChoose another name, or move it away first.",
        path(file)
    ))
}

/// Writes a new file, whole or not at all. It never replaces one.
pub fn create(file: &Path, bytes: &[u8], access: Access) -> Result {
    refuse_existing(file)?;
    let write = || {
        let staged = stage(file, bytes, access)?;
        staged.as_file().sync_all()?;
        staged.persist_noclobber(file)?;
        sync_folder(folder_of(file))
    };
    write().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => exists(file),
        _ => Failure::io("write", file, &error),
    })
}

/// Writes a file, whole or not at all. One that is there keeps its permissions, and a symbolic
/// link keeps pointing at it.
pub fn replace(file: &Path, bytes: &[u8]) -> Result {
    let write = || {
        let target = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
        let staged = stage(&target, bytes, Access::Shared)?;
        if let Ok(old) = target.metadata() {
            if !old.is_file() {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            // Memory sticks and some network drives have no permissions to set.
            let _ = staged.as_file().set_permissions(old.permissions());
        }
        commit(staged, &target)
    };
    write().map_err(|error| Failure::io("write", file, &error))
}

/// The bytes under a temporary name beside `file`. Dropping it removes it.
pub fn stage(file: &Path, bytes: &[u8], access: Access) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    restrict(&mut options, access);
    let mut staged = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .suffix(".tmp")
        .make_in(folder_of(file), |name| options.open(name))?;
    staged.as_file_mut().write_all(bytes)?;
    Ok(staged)
}

/// Gives staged bytes their name. When it returns, they survive a power cut.
pub fn commit(staged: NamedTempFile, file: &Path) -> io::Result<()> {
    staged.as_file().sync_all()?;
    staged.persist(file)?;
    sync_folder(folder_of(file))
}

#[cfg(unix)]
pub fn restrict(options: &mut fs::OpenOptions, access: Access) {
    if let Access::Private = access {
        std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
    }
}

/// Elsewhere a file has the access rights of its folder.
#[cfg(not(unix))]
pub fn restrict(_: &mut fs::OpenOptions, _: Access) {}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the names in a folder durable, where the system has a way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}
