//! `lootjes open`.

use lootjes::{Opening, Outcome, Secrets, Trouble};

use super::Result;
use super::out::{self, say};
use super::sitting::{SeatArgs, Sitting};
use super::words::{names, next};

/// See whom you drew
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes open draw.lootjes --as Anna

You can open it as often as you like. A newer copy of the file shows newer wishes.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    let sitting = Sitting::open(&args.seat)?;
    let opening = sitting.look(Secrets::open)?;
    if let Some(fault) = &opening.fault {
        out::warn(format!("{fault}\nThat does not change your card, but tell the group."));
    }
    // Standard error often ends up in a log, so with --json the card is in the object alone.
    if args.json {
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
