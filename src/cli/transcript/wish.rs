//! `lootjes wish` on a transcript.

use lootjes::Action;

use super::next;
use super::place::Place;
use super::sitting::Sitting;
use crate::cli::seat_args::SeatArgs;
use crate::cli::{Result, out};

pub fn run(place: Place, seat: &SeatArgs, text: String) -> Result {
    let mut sitting = Sitting::at(place, seat)?;
    let done = if text.trim().is_empty() { "withdrawn" } else { "added" };
    sitting.sign(Action::Wish(text))?;
    out::strong(format!("{}'s wish is {done}.", sitting.name()));
    next::share(&sitting.place);
    Ok(())
}
