//! `lootjes reveal` on a transcript.

use lootjes::Action;

use super::next;
use super::place::Place;
use super::sitting::Sitting;
use crate::cli::seat_args::SeatArgs;
use crate::cli::{Result, out};

pub fn run(place: Place, seat: &SeatArgs, yes: bool) -> Result {
    let mut sitting = Sitting::at(place, seat)?;
    let name = sitting.name().to_owned();
    let question = format!("Show everybody whom {name} drew? This cannot be undone.");
    sitting.confirm(&Action::Reveal, yes, &question)?;
    sitting.sign(Action::Reveal)?;
    out::strong(format!("{name}'s card is revealed: `lootjes audit` shows it."));
    next::share(&sitting.place);
    Ok(())
}
