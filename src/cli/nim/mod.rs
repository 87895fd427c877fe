//! `lootjes nim`.

mod best;
mod input;
mod opponent;
mod play;
mod referee;
pub mod replay;
mod style;
mod words;

use lootjes::games::nim::Nim;

use super::{Failure, Result};

pub use words::only_heap;

/// Nim: take stones in turn, and take the last one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes nim play
  lootjes nim best 3 5 7
  lootjes nim new --players Anna,Bram --random -o nim.lootjes")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Best(best::Args),
    Play(play::Args),
    New(referee::New),
    Move(referee::Take),
}

pub fn run(args: Args) -> Result {
    match args.command {
        Command::Best(args) => best::run(args),
        Command::Play(args) => play::run(args),
        Command::New(args) => referee::new(args),
        Command::Move(args) => referee::take(args),
    }
}

/// The flags that choose a variant.
#[derive(clap::Args)]
struct Variant {
    /// The most stones that one move may take
    #[arg(long, value_name = "K", value_parser = stones, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// Whoever takes the last stone loses
    #[arg(long)]
    misere: bool,
}

impl Variant {
    /// A position in which there is a move to make.
    fn position(&self, heaps: Vec<u64>) -> Result<Nim> {
        let game = Nim::new(heaps, self.limit, self.misere)?;
        if game.is_over() {
            return Err(Failure::usage("there are no stones to take: give a heap of 1 or more"));
        }
        Ok(game)
    }
}

fn stones(typed: &str) -> std::result::Result<u64, &'static str> {
    typed.trim().parse().map_err(|_| "write a whole number that is not negative, up to 10^18")
}
