//! `lootjes status`.

use std::path::PathBuf;

use super::found::Found;
use super::seat_args::Yes;
use super::{Result, party, transcript};

/// See how far a draw or game has got, and who is awaited
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes status draw.lootjes")]
pub struct Args {
    /// The file, folder or link
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    _yes: Yes,
}

pub fn run(args: Args) -> Result {
    match Found::at(&args.file)? {
        Found::Transcript(place) => transcript::status::run(place, args.json),
        Found::Party(place) => party::status::run(place, args.json),
    }
}
