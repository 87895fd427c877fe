//! `lootjes demo --party`.

use std::path::Path;

use lootjes::Roster;
use lootjes::party::rehearse;
use serde_json::{Map, json};

use super::place::Place;
use super::{outline, proposing};
use crate::cli::out::{self, say};
use crate::cli::planning::{self, Flags};
use crate::cli::{Result, progress, rng, words};

pub fn run(
    source: &Path,
    roster: Roster,
    flags: &Flags,
    output: Option<&Path>,
    json: bool,
) -> Result {
    let (listing, options, _) = proposing::of_roster(roster.clone(), flags)?;
    progress::spin("Playing everybody's part");
    let played = rehearse(&listing, &options, &mut rng());
    let played = played.map_err(|error| planning::refusal(error, &roster))?;
    let bytes = played.party.to_bytes().len();
    output.map(|output| Place::create(output, played.party)).transpose()?;
    let cards = played.draw.iter().map(|(giver, card)| (giver.clone(), json!(card)));
    out::json(&json!({
        "draw": cards.collect::<Map<_, _>>(),
        "method": played.outline.advice.method,
        "bytes": bytes,
        "visits": played.visits,
    }));
    if !json {
        outline::describe(&outline::of_roster(played.outline), None);
        say!(
            "\nEverybody signed up once. The turns were taken by {}.",
            played.visits.join(", then ")
        );
        say!(
            "The party is {}, and the audit finds it sound. The envelopes:",
            words::size(bytes as u64)
        );
        played.draw.iter().for_each(|(giver, card)| say!("  {giver} drew {card}"));
    }
    out::strong("This was a rehearsal, and no secret draw: this computer saw every card.");
    output.inspect(|file| say!("Check it yourself:\n  {}", words::command("audit", file, None)));
    say!(
        "Next, for a real party:\n  {} -o party.lootjes",
        words::command("invite", source, Some("NAME"))
    );
    if *flags != Flags::default() {
        say!("  lootjes draw party.lootjes{}", flags.typed());
    }
    Ok(())
}
