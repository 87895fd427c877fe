//! `lootjes admit`.

use lootjes::party::Request;

use super::acting::Acting;
use super::place::Place;
use super::sitting::{self, Sitting};
use super::summary;
use crate::cli::{Result, out};

/// As a dealer, say which device really is somebody's, after a new phone or a mistaken sign-up
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes admit party.lootjes Oma --ticket \"the eight words that Oma reads out\"

Get the words from that person, by phone or face to face. Each dealer does this.")]
pub struct Args {
    #[command(flatten)]
    acting: Acting,
    /// Whose name it is about
    #[arg(value_name = "NAME")]
    person: String,
    /// The eight words on their screen
    #[arg(long, value_name = "WORDS")]
    ticket: String,
}

pub fn run(Args { acting, person, ticket }: Args) -> Result {
    let mut place = Place::read(&acting.place)?;
    let name = place.view()?.person(&person)?.name.clone();
    // Before the draw there are no dealers, and the host settles a name in order to pick one.
    let dealers = match place.view()?.dealers.is_empty() {
        true => sitting::present(&mut place, acting.name.as_deref())?,
        false => sitting::dealers(&mut place, acting.name.as_deref())?,
    };
    let request = Request::Admit { name: name.clone(), words: ticket };
    let shows = format!(
        "The device with these words gets {name}'s card, and speaks for {name}. A card cannot be \
         taken back, and everybody is told if it goes to a second device."
    );
    for (ticket, duty) in
        dealers.iter().filter(|(_, duty)| duty.dealer || duty.host || dealers.len() == 1)
    {
        let mut dealer = Sitting::new(&mut place, *ticket, duty);
        dealer.confirm(
            &request,
            acting.yes,
            &shows,
            &format!("Did {name} give you these words?"),
        )?;
        dealer.sign(request.clone())?;
        out::strong(format!("{} has admitted that device as {name}.", duty.name));
    }
    summary::finish(&place)
}
