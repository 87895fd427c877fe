//! `lootjes new`.

use std::path::{Path, PathBuf};

use lootjes::{Plan, Transcript};

use super::disk::Place;
use super::out::{self, path, say};
use super::planning::{self, Flags};
use super::{Failure, Result, plan, words};

/// Start a draw: make the file that goes round
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes new names.txt -o draw.lootjes --note \"25 euros, on 5 December\"
  lootjes new family.csv -o Shared/draw/ --history last-year.lootjes

`lootjes plan --help` shows what a roster looks like.")]
pub struct Args {
    /// Text, CSV, TSV, xlsx or TOML; - for standard input
    roster: PathBuf,
    /// The new file; or a folder to share, if it is one or ends in a slash
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A note for everybody, such as the budget and the date
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    /// Print one JSON object, as `plan` does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result {
    Place::refuse_taken(&args.output)?;
    let mut roster = planning::read_roster(&args.roster)?;
    if let Some(note) = &args.note {
        roster.set_note(note).map_err(Failure::usage)?;
    }
    let (plan, warnings) = args.flags.plan(roster)?;
    start(plan, warnings, &args.output, args.json)
}

/// Writes a new file or folder for a game or draw, shows its plan, and says who goes first.
pub fn create(plan: Plan, output: &Path) -> Result {
    start(plan, Vec::new(), output, false)
}

pub fn start(plan: Plan, warnings: Vec<String>, output: &Path, json: bool) -> Result {
    let transcript = Transcript::new(plan);
    let progress = transcript.progress()?;
    let place = Place::create(output, transcript)?;
    plan::show(place.plan(), warnings, json, Some(output));
    say!();
    if place.is_folder() {
        out::strong(format!("Made the folder {}. Share it with everybody.", path(output)));
        say!("Whoever leaves this running has their turns taken as they fall due:");
        say!("  {} --as NAME", words::command("watch", output, None));
    } else {
        out::strong(format!("Made {}. This is the file that goes round.", path(output)));
    }
    words::next::onlooker(&place, &progress);
    Ok(())
}
