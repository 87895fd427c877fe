//! One seat's secrets on disk. "Unlock once" rests on this file: a seat is changed only under its
//! lock, and a change is durable before the message that it records goes anywhere else.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lootjes::{DrawId, Secrets};

use super::home::{make_private_folder, read_private};
use crate::cli::files::{self, Access};
use crate::cli::out::path;
use crate::cli::{Failure, Result};

pub struct Store {
    file: PathBuf,
    draw: DrawId,
    seat: usize,
}

/// A store that no other command can change until this is dropped.
pub struct Locked<'a> {
    store: &'a Store,
    _lock: File,
}

impl Store {
    pub(super) fn new(folder: &Path, draw: DrawId, seat: usize) -> Store {
        Store { file: folder.join(format!("{seat}.secrets")), draw, seat }
    }

    pub(super) fn seat_of(file_name: &str) -> Option<usize> {
        file_name.strip_suffix(".secrets")?.parse().ok()
    }

    /// The secrets as they are now, or `None` if this home never held the seat.
    pub fn read(&self) -> Result<Option<Secrets>> {
        let Some(bytes) = read_private(&self.file)? else { return Ok(None) };
        match Secrets::from_bytes(&bytes) {
            Ok(secrets) if (secrets.draw(), secrets.seat().index()) == (self.draw, self.seat) => {
                Ok(Some(secrets))
            }
            _ => Err(Failure::unsound(format!(
                "the secrets in {} are damaged, or from a later version; they are left as they are\n\
                 If you made a backup, move that file away and run `lootjes restore KEYFILE`. \
                 Without one the group needs `lootjes redo`.",
                path(&self.file)
            ))),
        }
    }

    /// Waits for the seat's lock. Without a working lock nothing may be signed.
    pub fn lock(&self) -> Result<Locked<'_>> {
        let name = self.file.with_extension("lock");
        let lock = || {
            make_private_folder(files::folder_of(&name))?;
            let lock = private().create(true).truncate(false).open(&name)?;
            lock.lock()?;
            Ok(Locked { store: self, _lock: lock })
        };
        lock().map_err(|error: io::Error| Failure::io("lock", &name, &error))
    }
}

impl Locked<'_> {
    pub fn read(&self) -> Result<Option<Secrets>> {
        self.store.read()
    }

    /// When this returns, the bytes survive a power cut. Until then the old ones do.
    pub fn write(&self, bytes: &[u8]) -> Result {
        let file = &self.store.file;
        // Always the same name, so that what a crash left there does not outlive an erased key.
        let staged = file.with_extension("new");
        let write = || {
            let mut new = private().create(true).truncate(true).open(&staged)?;
            new.write_all(bytes)?;
            new.sync_all()?;
            drop(new);
            fs::rename(&staged, file)?;
            files::sync_folder(files::folder_of(file))
        };
        write().map_err(|error: io::Error| {
            let _ = fs::remove_file(&staged);
            Failure::io("write", file, &error)
        })
    }
}

fn private() -> fs::OpenOptions {
    let mut options = File::options();
    files::restrict(options.write(true), Access::Private);
    options
}
