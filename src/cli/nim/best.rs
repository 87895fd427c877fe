//! `lootjes nim best`.

use lootjes::games::nim::Nim;
use serde_json::json;

use super::variant::{Variant, stones};
use super::words;
use crate::cli::Result;
use crate::cli::out::{self, say};

/// Print the best move in a position
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lootjes nim best 3 5 7\n  lootjes nim best 21 --limit 3 --misere"
)]
pub struct Args {
    /// The stones in each heap
    #[arg(required = true, value_name = "HEAP", value_delimiter = ',')]
    #[arg(value_parser = stones, allow_negative_numbers = true)]
    heaps: Vec<u64>,
    #[command(flatten)]
    variant: Variant,
    /// Print one JSON object, for scripts
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    let game: Nim = args.variant.position(args.heaps)?;
    let best = game.best();
    if args.json {
        out::json(&json!({
            "winning": game.is_winning(),
            "heap": best.map(|best| best.heap + 1),
            "take": best.map(|best| best.take),
        }));
    } else if let Some(best) = best {
        let (take, left) = (words::taken(&game, best), words::heaps(&game.play(best)?));
        out::strong(format!("Take {take}, which leaves {left}."));
        if game.is_winning() {
            say!("That wins, whatever the other player does, if you keep playing the best move.");
        } else {
            say!("Against perfect play every move loses; this one draws the game out.");
        }
    }
    Ok(())
}
