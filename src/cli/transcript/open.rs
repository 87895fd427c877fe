//! `lootjes open` on a transcript.

use lootjes::{Opening, Outcome, Secrets, Trouble};

use super::next;
use super::place::Place;
use super::sitting::Sitting;
use crate::cli::Result;
use crate::cli::out::{self, say};
use crate::cli::seat_args::SeatArgs;
use crate::cli::words::names;

pub fn run(place: Place, seat: &SeatArgs, json: bool) -> Result {
    let sitting = Sitting::at(place, seat)?;
    let opening = sitting.look(Secrets::open)?;
    if let Some(fault) = &opening.fault {
        out::warn(format!("{fault}\nThat does not change your card, but tell the group."));
    }
    // Standard error often ends up in a log, so with --json the card is in the object alone.
    if json {
        out::json(&opening);
    } else if let Some(recipient) = &opening.recipient {
        card(&opening, recipient);
    } else if let Some(trouble) = &opening.trouble {
        no_card(&sitting, trouble);
    }
    Ok(())
}

fn card(opening: &Opening, recipient: &str) {
    let giver = &opening.giver;
    if opening.instead_of.is_empty() {
        out::strong(format!("{giver}, you drew {recipient}."));
    } else {
        let left = names(&opening.instead_of);
        out::strong(format!("{giver}, you now give to {recipient}, because {left} left."));
    }
    if let Some(wishes) = opening.wishes.as_deref().filter(|wishes| !wishes.is_empty()) {
        say!("{recipient} wishes for:");
        out::quote(wishes);
    }
    say!("\nFingerprint: {}", opening.fingerprint);
    say!(
        "Next: before anybody buys a present, compare these words with the others, by phone or in \
         person. If anybody has other words, throw this draw away."
    );
}

fn no_card(sitting: &Sitting, trouble: &Trouble) {
    out::strong(trouble);
    if !matches!(trouble, Trouble::YouLeft) {
        let left = match sitting.transcript().audit().outcome {
            Outcome::Draw { left, .. } => left,
            _ => Vec::new(),
        };
        say!("Next: tell the group, and start a new draw:");
        say!("  {}", next::redo(&sitting.place.path, &left));
    }
}
