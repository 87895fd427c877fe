//! `lootjes open`.

use super::found::Found;
use super::seat_args::SeatArgs;
use super::{Result, transcript};

/// See whom you drew
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes open draw.lootjes --as Anna

You can open it as often as you like. A newer copy of the file shows newer wishes.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// Take the name that a leave hands you, although the rules forbid it
    #[arg(long)]
    accept: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    match Found::at(&args.seat.file)? {
        Found::Transcript(place) => {
            transcript::open::run(place, &args.seat, args.accept, args.json)
        }
    }
}
