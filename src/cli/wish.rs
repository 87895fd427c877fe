//! `lootjes wish`.

use lootjes::Action;

use super::sitting::{SeatArgs, Sitting};
use super::words::next;
use super::{Result, out};

/// Say what you would like to get. Everybody in the draw can read it
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes wish draw.lootjes --as Anna \"Warm socks, size 39\"

A new wish replaces the last one; an empty one withdraws it.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// The wish, in quotes
    #[arg(allow_hyphen_values = true)]
    text: String,
}

pub fn run(args: Args) -> Result {
    let mut sitting = Sitting::open(&args.seat)?;
    let done = if args.text.trim().is_empty() { "withdrawn" } else { "added" };
    sitting.sign(Action::Wish(args.text))?;
    out::strong(format!("{}'s wish is {done}.", sitting.name()));
    next::share(&sitting.place);
    Ok(())
}
