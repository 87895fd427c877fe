//! `lootjes backup`.

use std::path::PathBuf;

use super::files::{self, Access};
use super::out::{self, path, say};
use super::sitting::{SeatArgs, Sitting};
use super::{Result, words};

/// Save what opens your card, in case this computer is lost
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes backup draw.lootjes --as Anna -o anna.key

A backup opens your own card and nothing else. It cannot shuffle or unlock for you.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// The new file, which only you should be able to read
    #[arg(short, long, value_name = "KEYFILE")]
    output: PathBuf,
}

pub fn run(args: Args) -> Result {
    files::refuse_existing(&args.output)?;
    let sitting = Sitting::open(&args.seat)?;
    if sitting.place.contains(&args.output) {
        return Err(super::Failure::usage(
            "a backup in the shared folder would show everybody your card",
        )
        .then("Choose a place that is yours alone."));
    }
    // Opening pins the fingerprint, so that the backup refuses a faked draw as this home would.
    let is_done = sitting.look(lootjes::Secrets::open).is_ok();
    files::create(&args.output, &sitting.secrets()?.backup(), Access::Private)?;
    let name = sitting.name();
    out::strong(format!("Saved {name}'s backup in {}.", path(&args.output)));
    say!("Keep it to yourself: it shows {name}'s card, and can sign for {name}.");
    if !is_done && sitting.deals() {
        say!("It cannot shuffle or unlock, so take your remaining turns on this computer.");
    }
    say!("Next, on another computer or after a loss:");
    say!("  {}", words::command("restore", &args.output, None));
    Ok(())
}
