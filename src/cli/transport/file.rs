//! Everything in one file, which is replaced as it grows and passed on by hand.

use std::path::{Path, PathBuf};

use super::carrier::{Carrier, Lock, Parcel, Piece, Travel, Watch};
use super::contents::Contents;
use super::lock;
use super::poll::Poll;
use crate::cli::files::{self, Access};
use crate::cli::out::path;
use crate::cli::{Failure, Result};

pub struct File {
    path: PathBuf,
    /// Bytes that were read to see what the file is, and that `start` has yet to use.
    unused: Option<Vec<u8>>,
    /// The file as it was last read or written.
    known: Vec<u8>,
}

impl File {
    pub fn new(path: &Path) -> File {
        File { path: path.to_owned(), unused: None, known: Vec::new() }
    }

    pub fn already_read(path: &Path, bytes: Vec<u8>) -> File {
        File { unused: Some(bytes), ..File::new(path) }
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Result<Contents> {
        let contents = Contents::from_bytes(&bytes).map_err(|failure| failure.about(&self.path))?;
        self.known = bytes;
        Ok(contents)
    }
}

impl Carrier for File {
    fn noun(&self) -> &'static str {
        "file"
    }

    fn travel(&self) -> Travel {
        Travel::Whole
    }

    fn start(&mut self) -> Result<Contents> {
        let bytes = self.unused.take().map_or_else(|| files::read_transcript(&self.path), Ok)?;
        self.decode(bytes)
    }

    fn rest(&mut self, _: &dyn Fn(&str) -> bool, _: &mut dyn FnMut(&[u8]) -> Result) -> Result {
        Ok(())
    }

    fn lock(&mut self) -> Result<(Lock, Option<Contents>)> {
        if files::is_stdin(&self.path) || !self.path.is_file() {
            return Err(Failure::usage(format!("cannot add to {}", path(&self.path)))
                .then("Save it as an ordinary file first."));
        }
        let held = lock::wait_for(&self.path).map_err(|e| Failure::io("lock", &self.path, &e))?;
        files::clear_leftovers(files::folder_of(&files::resolve(&self.path)));
        let now = files::read_transcript(&self.path)?;
        let newer = (now != self.known).then(|| self.decode(now)).transpose()?;
        Ok((Lock(Some(held)), newer))
    }

    fn create(&mut self, _: Piece, parcel: Parcel) -> Result {
        let bytes = (parcel.whole)();
        files::create(&self.path, &bytes, Access::Shared)?;
        self.known = bytes;
        Ok(())
    }

    fn add(&mut self, parcel: Parcel, _: &Lock) -> Result {
        if parcel.pieces.next().is_some() {
            let bytes = (parcel.whole)();
            files::replace(&self.path, &bytes)?;
            self.known = bytes;
        }
        Ok(())
    }

    fn watch(&self) -> Box<dyn Watch> {
        Box::new(Poll::new(&self.path))
    }
}
