//! `lootjes restore`.

use std::path::PathBuf;

use lootjes::limits;
use zeroize::Zeroizing;

use super::{Failure, Result, files, transcript};

/// Bring a backup into this home, to open your card here
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes restore anna.key")]
pub struct Args {
    /// A file made by `lootjes backup`
    keyfile: PathBuf,
}

pub fn run(args: Args) -> Result {
    let bytes = Zeroizing::new(files::read(&args.keyfile, limits::FILE_BYTES)?);
    if files::is_transcript(&bytes) {
        return Err(Failure::usage("this is a draw's file, not a backup")
            .about(&args.keyfile)
            .then("Name the file that `lootjes backup` made."));
    }
    transcript::restore::run(&args.keyfile, &bytes)
}
