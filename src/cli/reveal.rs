//! `lootjes reveal`.

use lootjes::Action;

use super::sitting::{SeatArgs, Sitting};
use super::words::next;
use super::{Result, out};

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
    let mut sitting = Sitting::open(&args.seat)?;
    let name = sitting.name().to_owned();
    let question = format!("Show everybody whom {name} drew? This cannot be undone.");
    sitting.confirm(&Action::Reveal, args.yes, &question)?;
    sitting.sign(Action::Reveal)?;
    out::strong(format!("{name}'s card is revealed: `lootjes audit` shows it."));
    next::share(&sitting.place);
    Ok(())
}
