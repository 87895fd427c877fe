//! `lootjes plan`.

use std::path::{Path, PathBuf};

use lootjes::{Advice, Plan, Replaced, Roster};
use serde::{Serialize, Serializer};

use super::disk::Place;
use super::out::{self, say};
use super::planning::{self, Flags};
use super::{Failure, Result, consent, files, rng, words};

/// Check a roster and see what a draw would take and give away. Writes nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes plan names.txt
  lootjes plan office.xlsx --dealers 3
  lootjes plan draw.lootjes

A text roster has one person or one household on a line:
  Anna & Bram          nobody draws inside a household
  Carla !Anna          Carla must not draw Anna
  Daan")]
pub struct Args {
    /// A roster (text, CSV, TSV, xlsx or TOML; - for standard input), or a draw's file or folder
    #[arg(value_name = "ROSTER|FILE")]
    source: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result {
    let source = &args.source;
    if source.is_dir() {
        return existing(&Place::find(source)?, &args);
    }
    let bytes = files::read_transcript(source)?;
    if files::is_transcript(&bytes) {
        return existing(&Place::from_bytes(source, bytes)?, &args);
    }
    let (plan, warnings) = args.flags.plan(planning::parse_roster(source, &bytes)?)?;
    show(&plan, warnings, args.json, None);
    let flags = if args.flags == Flags::default() { "" } else { ", with the same flags" };
    say!("\nNext: the organiser starts the draw{flags}:");
    say!("  {} -o draw.lootjes", words::command("new", source, None));
    Ok(())
}

/// The plan in a transcript; or, with flags, what a redo with those would be like.
fn existing(place: &Place, args: &Args) -> Result {
    if args.flags == Flags::default() {
        show(place.plan(), Vec::new(), args.json, None);
        say!("\nNext: `{}` says whose turn it is.", words::command("status", &place.path, None));
        return Ok(());
    }
    let not_a_draw = || Failure::usage("those flags are for draws, and this is a game");
    let mut roster = place.plan().roster().ok_or_else(not_a_draw)?;
    let (options, warnings) = args.flags.apply(&mut roster, place.plan().options())?;
    show(&Plan::draw(&roster, &options, &mut rng())?, warnings, args.json, None);
    say!(
        "\nThat is not the plan in {}. To make it, add the same flags to:",
        out::path(&place.path)
    );
    say!("  {}", words::next::redo(&place.path, &[]));
    Ok(())
}

/// Shows a plan in words or as JSON. `warnings` are those of its roster, `file` is where it went.
pub fn show(plan: &Plan, mut warnings: Vec<String>, json: bool, file: Option<&Path>) {
    if !json {
        words::plan::describe(plan, None);
        plan.replaces().into_iter().for_each(|claim| consent::redo_claim(claim, None));
        return;
    }
    let advice = plan.advice();
    warnings.extend(advice.iter().flat_map(|advice| &advice.warnings).map(ToString::to_string));
    out::json(&Report {
        kind: plan.kind(),
        people: plan.people(),
        forbidden: plan.roster().map(Forbidden),
        dealers: plan.dealers(),
        note: plan.note(),
        figures: advice.as_ref().map(Figures::of),
        warnings,
        replaces: plan.replaces(),
        file: file.map(|file| file.to_string_lossy().into_owned()),
    });
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    kind: lootjes::Kind,
    people: &'a [String],
    forbidden: Option<Forbidden>,
    dealers: Vec<&'a str>,
    note: &'a str,
    #[serde(flatten)]
    figures: Option<Figures>,
    warnings: Vec<String>,
    replaces: Option<&'a Replaced>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

#[derive(Serialize)]
struct Figures {
    method: lootjes::Method,
    ways: Vec<lootjes::Way>,
    turns: usize,
    hand_offs: usize,
    outcomes: Option<String>,
    outcomes_log10: f64,
    bytes: u64,
    risk: f64,
    notes: Vec<String>,
}

impl Figures {
    fn of(advice: &Advice) -> Figures {
        let &Advice { method, turns, hand_offs, outcomes_log10, bytes, risk, .. } = advice;
        let (ways, outcomes) = (advice.ways.clone(), advice.outcomes.clone());
        let notes = advice.notes.iter().map(ToString::to_string).collect();
        Figures { method, ways, turns, hand_offs, outcomes, outcomes_log10, bytes, risk, notes }
    }
}

/// Written giver by giver: for an office with departments the whole is millions of names.
struct Forbidden(Roster);

impl Serialize for Forbidden {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let people = self.0.people().iter().enumerate();
        serializer.collect_map(people.map(|(giver, name)| (name, self.0.forbidden(giver))))
    }
}
