//! `lootjes reveal`.

use super::found::Found;
use super::seat_args::SeatArgs;
use super::{Result, transcript};

/// After the party: show everybody whom you drew, with proof
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes reveal draw.lootjes --as Anna

`lootjes audit` lists the revealed cards, and next year `--history` avoids them.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

pub fn run(args: Args) -> Result {
    match Found::at(&args.seat.file)? {
        Found::Transcript(place) => transcript::reveal::run(place, &args.seat, args.yes),
    }
}
