//! `lootjes leave`.

use lootjes::Action;

use super::Result;
use super::failure::Exit;
use super::out::{self, say};
use super::sitting::{SeatArgs, Sitting};
use super::words::next;

/// Drop out of a finished draw. Whoever drew you takes over your card
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes leave draw.lootjes --as Bram

Leaving shows everybody whom you drew. Before the draw is done, use `redo --without` instead.")]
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
    let question =
        format!("Leave as {name}, and show everybody whom {name} drew? This cannot be undone.");
    let asked = sitting.confirm(&Action::Leave, args.yes, &question);
    asked.and_then(|()| sitting.sign(Action::Leave)).map_err(|failure| {
        if failure.exit != Exit::NotYet {
            return failure;
        }
        let redo = next::redo(&sitting.place.path, std::slice::from_ref(&name));
        failure.then(format!("To drop out before the draw is done:\n  {redo}"))
    })?;
    out::strong(format!("{name} has left the draw."));
    next::share(&sitting.place);
    say!("Everybody must then run `lootjes open` again: whoever drew {name} gets a new name.");
    Ok(())
}
