//! `lootjes deck deal`, `hand` and `show`: what a player does with a shuffled deck.

use lootjes::{Action, Outcome, Secrets};

use crate::cli::Result;
use crate::cli::out::{self, say};
use crate::cli::seat_args::SeatArgs;
use crate::cli::transcript::next::{self, with_next_step};
use crate::cli::transcript::sitting::Sitting;
use crate::cli::words::{self, command};

/// Agree to the next deal. Its cards open once every player has
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes deck deal poker.lootjes --as Anna")]
pub struct Deal {
    #[command(flatten)]
    seat: SeatArgs,
}

/// See your hand and the table
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes deck hand poker.lootjes --as Anna")]
pub struct Hand {
    #[command(flatten)]
    seat: SeatArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Prove to everybody that you hold some cards. It cannot be undone
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes deck show poker.lootjes --as Anna QH 10S")]
pub struct Show {
    #[command(flatten)]
    seat: SeatArgs,
    /// The cards to show. Without any, your whole hand
    #[arg(value_name = "CARD")]
    cards: Vec<String>,
}

pub fn deal(args: Deal) -> Result {
    let mut sitting = Sitting::open(&args.seat)?;
    let done = format!("{} has agreed to the next deal.", sitting.name());
    sitting
        .perform(Action::Deal, false, &done)
        .map(drop)
        .map_err(|failure| with_next_step(&sitting.place, failure))
}

pub fn hand(args: Hand) -> Result {
    let mut sitting = Sitting::open(&args.seat)?;
    let hand =
        sitting.look(Secrets::hand).map_err(|failure| with_next_step(&sitting.place, failure))?;
    if let Some(fault) = &hand.fault {
        out::warn(format!(
            "{fault}\nThere will be no more deals, but you can still show these cards."
        ));
    }
    // Standard error often ends up in a log, so with --json the cards are in the object alone.
    if args.json {
        out::json(&hand);
        return Ok(());
    }
    out::strong(format!("{}, you hold: {}", sitting.name(), words::cards(&hand.hand)));
    if !hand.table.is_empty() {
        say!("On the table: {}", words::cards(&hand.table));
    }
    say!("\nFingerprint: {}", hand.fingerprint);
    say!(
        "Next: compare these words with the other players, by another way than the file came. \
         If anybody's differ, throw this deal away."
    );
    if !hand.hand.is_empty() {
        say!("To prove that you hold a card:\n  {} CARD", sitting.command("deck show"));
    }
    let progress = sitting.transcript().progress().unwrap_or_default();
    if let Some(name) = progress.waiting_for.first() {
        say!("For the next deal:\n  {}", next::command_for(&sitting.place, progress.task, name));
    }
    Ok(())
}

pub fn show(args: Show) -> Result {
    let mut sitting = Sitting::open(&args.seat)?;
    let turn = sitting.sign(Action::Show(args.cards));
    if turn.map_err(|failure| with_next_step(&sitting.place, failure))?.added.is_empty() {
        say!("There was nothing more to show: nothing was added.");
    }
    if let Outcome::Deck { shown, .. } = sitting.transcript().audit().outcome {
        for (name, cards) in shown.iter().filter(|(name, _)| name == sitting.name()) {
            out::strong(format!("{name} has shown: {}", words::cards(cards)));
        }
    }
    next::share(&sitting.place);
    say!("They check it with:\n  {}", command("audit", &sitting.place.path, None));
    Ok(())
}
