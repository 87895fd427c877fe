//! `lootjes restore`.

use std::path::PathBuf;

use lootjes::{Secrets, limits};
use zeroize::Zeroizing;

use super::disk::Home;
use super::out::{self, say};
use super::{Failure, Result, files, words};

/// Bring a backup into this home, to open your card here
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes restore anna.key")]
pub struct Args {
    /// A file made by `lootjes backup`
    keyfile: PathBuf,
}

pub fn run(args: Args) -> Result {
    let secrets = read(&args)?;
    let name = secrets.name();
    let store = Home::find()?.store(secrets.draw(), secrets.seat().index());
    let store = store.lock()?;
    // What is there may record an unlock that the backup knows nothing of.
    match store.read()? {
        Some(held) if *held.backup() == *secrets.backup() => {
            say!("This home holds {name}'s seat already, so nothing was changed.");
        }
        Some(_) => {
            return Err(Failure::usage(format!(
                "this home holds {name}'s seat in that draw already, and it is left as it is\n\
                 To use the backup beside it, set LOOTJES_HOME to another folder."
            )));
        }
        None => {
            store.write(&secrets.to_bytes())?;
            out::strong(format!("Restored {name}'s seat."));
        }
    }
    say!("Next, with the draw's file:\n  lootjes open FILE{}", words::flag("--as", name));
    Ok(())
}

fn read(args: &Args) -> Result<Secrets> {
    let bytes = Zeroizing::new(files::read(&args.keyfile, limits::FILE_BYTES)?);
    if files::is_transcript(&bytes) {
        return Err(Failure::usage("this is a draw's file, not a backup")
            .about(&args.keyfile)
            .then("Name the file that `lootjes backup` made."));
    }
    // A whole store, copied from another home, comes in as a backup too: two homes that could
    // both unlock for one seat would get past "unlock once".
    let backup = Secrets::from_bytes(&bytes).and_then(|read| Secrets::from_bytes(&read.backup()));
    backup.map_err(|_| {
        Failure::unsound("this is not a backup, or it is damaged")
            .about(&args.keyfile)
            .then("Try another copy of the file that `lootjes backup` made.")
    })
}
