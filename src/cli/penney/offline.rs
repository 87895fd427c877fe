//! `lootjes penney counter` and `score`, for a game with real cards.

use lootjes::games::penney::{self, Run};
use serde_json::json;

use super::replay;
use crate::cli::out::{self, say};
use crate::cli::{Failure, Result};

/// Print the best reply to a run of three
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lootjes penney counter RZR")]
pub struct Counter {
    /// The first player's run: R for red, Z or B for black
    run: String,
}

/// Score a deck whose colours you know
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes penney score ZRR RRR RZRZRRZZZZZRRRRRRRRZRRRZRRRZRZZZZZZRRZZZRRRZRZZZZZZR")]
pub struct Score {
    /// The first player's run: R for red, Z or B for black
    p1: String,
    /// The second player's run
    p2: String,
    /// The 52 colours, in the order in which they were dealt
    colours: String,
    /// Print one JSON object, for scripts
    #[arg(long)]
    json: bool,
}

pub fn read_run(typed: &str) -> Result<Run> {
    Ok(typed.trim().parse()?)
}

pub fn counter(args: Counter) -> Result {
    let run = read_run(&args.run)?;
    let reply = run.counter().ok_or_else(|| {
        Failure::usage(format!(
            "the rule for a reply is for runs of three colours; {run} is not one"
        ))
        .then("To weigh a reply of another length: lootjes penney odds P1 P2")
    })?;
    // Scripts read this line, so it stands alone.
    say!("{reply}");
    Ok(())
}

pub fn score(args: Score) -> Result {
    let (first, second) = (read_run(&args.p1)?, read_run(&args.p2)?);
    penney::check_runs(&first, &second)?;
    let deck = penney::read_deck(&args.colours.split_whitespace().collect::<String>())?;
    let game = penney::replay(&first, &second, &deck);
    if args.json {
        let winner = game.winner().map_or(0, |player| player + 1);
        out::json(&json!({ "score": game.score, "winner": winner }));
    } else {
        replay::show(["Player 1", "Player 2"], [&first, &second], &deck);
    }
    Ok(())
}
