//! `lootjes turn`.

use lootjes::{Action, Task, Turn};
use serde_json::json;

use super::Result;
use super::out::{self, say};
use super::sitting::{SeatArgs, Sitting};
use super::words::{self, next};

/// Take your turn: do all that your seat owes now, and hear where the file goes next
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes turn draw.lootjes --as Anna

Take all your turns on the same computer and account: your secrets stay there.
Running it twice does no harm.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// Do not ask before your first turn
    #[arg(short, long)]
    yes: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    let mut sitting = Sitting::open_for_turn(&args.seat)?;
    sitting.consent(&Action::Turn, args.yes)?;
    let turn = sitting.sign(Action::Turn)?;
    if turn.added.is_empty() && !turn.finished {
        return Err(next::not_yet(&sitting.place, &turn.progress.waiting_for));
    }
    out::json(&json!({
        "did": turn.did,
        "added": turn.added.len(),
        "finished": turn.finished,
        "done": turn.progress.done,
        "waiting_for": sitting.sees_all.then_some(&turn.progress.waiting_for),
        "fingerprint": turn.progress.fingerprint,
    }));
    tell(sitting.name(), &turn);
    next::after_turn(&sitting, &turn);
    Ok(())
}

/// Says what a turn did.
pub fn tell(name: &str, turn: &Turn) {
    let verb = |task: &Task| match task {
        Task::Join => "joined",
        Task::Shuffle => "shuffled",
        Task::Unlock | Task::Deal => "unlocked",
        Task::Verdict => "checked the rules",
        _ => "moved",
    };
    let mut did: Vec<&str> = turn.did.iter().map(verb).collect();
    did.dedup();
    let put_back = turn.added.len().saturating_sub(turn.did.len());
    if put_back > 0 {
        say!("Put back {} that {name} made before.", words::count(put_back, "missing message"));
    }
    if !did.is_empty() {
        out::strong(format!("{name} has {}.", words::names(&did)));
    } else if put_back == 0 {
        say!("{name} has nothing to add.");
    }
}
