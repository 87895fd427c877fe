//! Files and folders that are the user's alone.

use std::fs;
use std::io;
use std::path::Path;

use lootjes::limits;
use zeroize::Zeroizing;

use crate::cli::Result;
use crate::cli::files::{self, Access};

/// A file of the home. Only one that is surely absent gives `None`.
pub fn read(file: &Path) -> Result<Option<Zeroizing<Vec<u8>>>> {
    if file.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Ok(None);
    }
    Ok(Some(Zeroizing::new(files::read(file, limits::FILE_BYTES)?)))
}

/// Makes a folder and its missing parents, durably.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    missing.into_iter().try_for_each(|made| files::sync_folder(files::folder_of(made)))
}

pub fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Writes a file that no command needs in order to be right, so a failure is no reason to stop.
pub fn write_hint(file: &Path, bytes: &[u8]) {
    if !matches!(read(file), Ok(Some(old)) if *old == bytes) {
        let _ = files::stage(file, bytes, Access::Private).map(|staged| staged.persist(file));
    }
}
