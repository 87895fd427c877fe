//! `lootjes drop`.

use lootjes::party::Request;

use super::acting::Acting;
use super::dealing::DROP_SHOWS;
use super::place::Place;
use super::sitting::{self, Sitting};
use super::summary;
use crate::cli::{Result, out};

/// As a dealer, take somebody who never answers out of the draw. Every dealer must do so
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes drop party.lootjes Daan

Daan's Santa takes over Daan's card, and every other card stays. Somebody who does answer can
`leave` by themselves.")]
pub struct Args {
    #[command(flatten)]
    acting: Acting,
    /// Who is out
    #[arg(value_name = "NAME")]
    person: String,
}

pub fn run(Args { acting, person }: Args) -> Result {
    let mut place = Place::read(&acting.place)?;
    let name = place.view()?.person(&person)?.name.clone();
    let request = Request::Drop(name.clone());
    for (ticket, duty) in sitting::dealers(&mut place, acting.name.as_deref())? {
        let mut dealer = Sitting::new(&mut place, ticket, &duty);
        dealer.confirm(&request, acting.yes, DROP_SHOWS, &format!("Drop {name}?"))?;
        dealer.sign(request.clone())?;
        out::strong(format!("{} agrees to drop {name}.", duty.name));
    }
    if place.view()?.left.contains(&name) {
        out::line(format!(
            "{name} is out. Their Santa is told at the next `open`, so ask everybody to look."
        ));
    }
    summary::finish(&place)
}
