//! `lootjes deck`.

mod new;
mod seat;

use super::Result;

/// Deal cards from a deck that nobody can stack or peek at
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes deck new --players Anna,Bram --deal 2:each --deal 3:table -o poker.lootjes

Everybody shuffles and unlocks the first deal with `lootjes turn`; later deals take `deck deal`.")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    New(new::Args),
    Deal(seat::Deal),
    Hand(seat::Hand),
    Show(seat::Show),
}

pub fn run(args: Args) -> Result {
    match args.command {
        Command::New(args) => new::run(args),
        Command::Deal(args) => seat::deal(args),
        Command::Hand(args) => seat::hand(args),
        Command::Show(args) => seat::show(args),
    }
}
