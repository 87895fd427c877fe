//! `lootjes merge`.

use std::path::PathBuf;

use super::found::Found;
use super::seat_args::Yes;
use super::{Result, party, transcript};

/// Add the messages of other copies to yours, after people took their turns side by side
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lootjes merge draw.lootjes from-bram.lootjes from-carla.lootjes"
)]
pub struct Args {
    /// The file or folder to add to
    file: PathBuf,
    /// The other copies, files or folders. They are left as they are
    #[arg(value_name = "OTHER", required = true)]
    others: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    _yes: Yes,
}

pub fn run(args: Args) -> Result {
    match Found::at(&args.file)? {
        Found::Transcript(place) => transcript::merge::run(place, &args.others),
        Found::Party(place) => party::merge::run(place, &args.others),
    }
}
