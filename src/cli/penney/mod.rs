//! `lootjes penney`.

mod coins;
mod letters;
mod odds;
mod offline;
mod referee;
pub mod replay;
mod simulate;

use super::Result;

/// Penney's game: pick a run of red and black, and take a trick whenever it turns up
#[derive(clap::Args)]
#[command(after_help = "Write R for red, and Z or B for black; or write H and T, as for a coin.

Examples:
  lootjes penney odds
  lootjes penney odds HTH HHT --coins
  lootjes penney new --players Anna,Bram -o penney.lootjes")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Counter(offline::Counter),
    Score(offline::Score),
    Odds(odds::Args),
    Simulate(simulate::Args),
    New(referee::New),
    Pick(referee::Pick),
}

pub fn run(args: Args) -> Result {
    match args.command {
        Command::Counter(args) => offline::counter(args),
        Command::Score(args) => offline::score(args),
        Command::Odds(args) => odds::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::New(args) => referee::new(args),
        Command::Pick(args) => referee::pick(args),
    }
}
