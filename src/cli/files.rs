//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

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

/// All of a file, or of standard input for `-`. More than `limit` bytes are refused.
pub fn read(file: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = if is_stdin(file) {
        read_at_most(io::stdin().lock(), 0, limit)
    } else {
        File::open(file).and_then(|opened| read_opened(&opened, limit))
    };
    bytes.map_err(|error| Failure::io("read", file, &error))?.ok_or_else(|| too_big(file, limit))
}

/// All of a file, or `None` if it has more than `limit` bytes.
pub fn read_opened(file: &File, limit: usize) -> io::Result<Option<Vec<u8>>> {
    match usize::try_from(file.metadata()?.len()) {
        Ok(size) if size <= limit => read_at_most(file, size, limit),
        _ => Ok(None),
    }
}

fn read_at_most(source: impl Read, expected: usize, limit: usize) -> io::Result<Option<Vec<u8>>> {
    // With room to spare the buffer never moves, so a secret leaves no copy behind.
    let mut bytes = Vec::with_capacity(expected + 1);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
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
