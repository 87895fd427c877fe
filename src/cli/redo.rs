//! `lootjes redo`.

use std::path::PathBuf;

use lootjes::{Dealers, Method, Options, Outcome, Plan, Roster};

use super::out::say;
use super::planning::Flags;
use super::transcript::place::Place;
use super::transcript::start::start;
use super::{Failure, Result, progress, rng, transport, words};

/// Start a draw afresh, with the same rules, note and wishes. The new one says what it replaces
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes redo draw.lootjes -o second.lootjes --without Carla --with Ed

Whoever left the old draw is left out of the new one, unless --with names them.")]
pub struct Args {
    /// The old file or folder. It is left as it is
    file: PathBuf,
    /// The new file; or a folder to share, if it is one or ends in a slash
    #[arg(short, long, value_name = "NEW")]
    output: PathBuf,
    /// Somebody who no longer takes part. May be repeated
    #[arg(long, value_name = "NAME")]
    without: Vec<String>,
    /// Somebody who takes part now. May be repeated
    #[arg(long, value_name = "NAME")]
    with: Vec<String>,
    /// Another note than the old one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    /// Print one JSON object, as `plan` does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result {
    transport::vacant(&args.output)?;
    let old = Place::read(&args.file)?;
    let mut roster = roster(&old, &args)?;
    if let Some(note) = &args.note {
        roster.set_note(note).map_err(Failure::usage)?;
    }
    let options = like(old.plan(), &roster);
    let (options, warnings) = args.flags.apply(&mut roster, options)?;
    progress::spin("Planning");
    let plan = Plan::redo(&old.transcript, &roster, &options, &mut rng())?;
    start(plan, warnings, &args.output, args.json)
}

fn roster(old: &Place, args: &Args) -> Result<Roster> {
    let plan = old.plan();
    let (Some(mut roster), Outcome::Draw { mut left, .. }) =
        (old.transcript.roster(), old.transcript.audit().outcome)
    else {
        return Err(Failure::usage("this is a game, and only a draw can be redone")
            .then("Start another with its own `new` command."));
    };
    let mut without = Vec::new();
    for typed in &args.without {
        without.push(plan.name(plan.seat(typed)?).to_owned());
    }
    let mut newcomers = Vec::new();
    for typed in &args.with {
        let known = plan.seat(typed).ok().map(|seat| plan.name(seat));
        let known = known.filter(|name| !without.iter().any(|gone| gone == name));
        match left.iter().position(|name| Some(name.as_str()) == known) {
            Some(back) => drop(left.remove(back)),
            None => newcomers.push(typed),
        }
    }
    left.retain(|name| !without.contains(name));
    if !left.is_empty() {
        say!("{} left the old draw, and will not be in the new one.", words::names(&left));
    }
    without.extend(left);
    without.sort();
    without.dedup();
    without.iter().try_for_each(|name| roster.remove(name)).map_err(Failure::usage)?;
    newcomers.into_iter().try_for_each(|name| roster.add(name)).map_err(Failure::usage)?;
    Ok(roster)
}

/// The old plan's options, as far as they suit the new roster.
fn like(old: &Plan, roster: &Roster) -> Options {
    let (mut options, people) = (old.options(), roster.people());
    // The other methods need their own kind of rules, and `auto` finds them again.
    options.method = old.advice().map(|advice| advice.method).filter(|&used| used == Method::M4);
    if let Dealers::Named(dealers) = &mut options.dealers {
        let count = dealers.len();
        dealers.retain(|name| people.contains(name));
        if dealers.len() < 2 {
            options.dealers = Dealers::Count(count.min(people.len()));
        }
    }
    options
}
