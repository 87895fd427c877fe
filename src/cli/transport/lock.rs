//! Keeps two commands from extending one file at once, which would lose the first one's messages.

use std::fs::File;
use std::io;
use std::path::Path;

/// Waits for the file's lock, which lasts until the result is dropped.
#[cfg(unix)]
pub fn wait_for(file: &Path) -> io::Result<File> {
    use std::os::unix::fs::MetadataExt;
    loop {
        // NFS locks only what is open for writing, yet a read-only file can still be replaced.
        let writable = File::options().read(true).write(true).open(file);
        let opened = writable.or_else(|_| File::open(file))?;
        match opened.lock() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            // Some drives have no locks. A message lost there is put back by its seat's next turn.
            Err(_) => return Ok(opened),
            Ok(()) => {}
        }
        // Whoever held the lock has probably put a new file under this name.
        let (held, named) = (opened.metadata()?, file.metadata()?);
        if (held.dev(), held.ino()) == (named.dev(), named.ino()) {
            return Ok(opened);
        }
    }
}

/// Windows lets nobody read or replace a locked file, so a file beside it stands in.
#[cfg(windows)]
pub fn wait_for(file: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let mut name = crate::cli::files::resolve(file).into_os_string();
    name.push(".lootjes-lock");
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    loop {
        match options.open(&name) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                std::thread::sleep(std::time::Duration::from_millis(50));
            }
            opened => return opened,
        }
    }
}
