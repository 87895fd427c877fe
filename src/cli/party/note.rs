//! `lootjes note`.

use lootjes::Error;
use lootjes::party::{Refusal, Request, To};
use serde_json::json;

use super::acting::Acting;
use super::place::Place;
use super::sitting::Sitting;
use crate::cli::out::{self, path, say};
use crate::cli::transport::Travel;
use crate::cli::{Result, rng};

/// Ask whom you drew something without saying who you are, or answer your Santa
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes note party.lootjes --to recipient \"What is your shoe size?\"
  lootjes note party.lootjes --to santa \"39, and thank you!\"

Only its reader can open a note. `lootjes notes` shows yours.")]
pub struct Args {
    #[command(flatten)]
    acting: Acting,
    /// Whom you give to, or whoever gives to you
    #[arg(long, ignore_case = true)]
    to: Reader,
    /// The note, in quotes
    #[arg(allow_hyphen_values = true)]
    text: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Reader {
    Recipient,
    Santa,
}

pub fn run(Args { acting, to, text }: Args) -> Result {
    let mut place = Place::read(&acting.place)?;
    let mut me = Sitting::of(&mut place, acting.name.as_deref())?;
    let to = match to {
        Reader::Recipient => To::Recipient,
        Reader::Santa => To::Santa,
    };
    let note = |insist| Request::Note { to, text: text.clone(), insist };
    let (mut member, mut request) = (me.member()?, note(false));
    let ring = match to {
        To::Recipient => member.peek_notes(&me.place.party)?.ring,
        To::Santa => 0,
    };
    // Without a ring there is nobody to write to, and the library says why.
    if ring == 0 {
        match member.act(&me.place.party, note(false), &mut rng()) {
            Err(doubt @ Error::Party(Refusal::DoubtedSanta { .. })) => {
                out::caution(doubt);
                if !acting.yes {
                    out::insist("Send it all the same?")?;
                }
                request = note(true);
            }
            tried => drop(tried.map_err(|error| me.refused(error))?),
        }
    }
    let shows = match to {
        To::Recipient => format!("{} {}", hiding(ring), onlookers(me.place)),
        To::Santa => {
            "Only your Santa can read this. Others may see that you added a note.".to_owned()
        }
    };
    me.confirm(&request, acting.yes, &shows, "Send it?")?;
    me.sign(request)?;
    out::json(&json!({ "ring": (to == To::Recipient).then_some(ring) }));
    out::strong("Your note is added.");
    if me.place.travel() == Travel::Whole {
        say!("Send {} to the group, or have a dealer pass it on.", path(&me.place.path));
    }
    say!("Next: its reader finds it with `lootjes notes`. Look for an answer in a while:");
    say!("  {}", me.command("notes"));
    Ok(())
}

fn hiding(ring: usize) -> String {
    match ring {
        ..=1 => "Only your recipient can read this. But only you can be their Santa, so they can tell who wrote it.".to_owned(),
        _ => format!("Only your recipient can read this. To them you are one of {ring} people who could be their Santa."),
    }
}

fn onlookers(place: &Place) -> String {
    match place.travel() {
        Travel::Whole => "Whoever gets the file from you can see that you added a note, so do not send it straight to your recipient.".to_owned(),
        Travel::InPieces => format!(
            "Everybody can see when a note was added, and whoever keeps the {} may see by whom.",
            place.carrier.noun()
        ),
    }
}
