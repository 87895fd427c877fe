//! `lootjes audit` on a transcript.

use std::collections::HashMap;
use std::path::PathBuf;

use lootjes::{Audit, Cause, History, Kind, Outcome, Plan};
use serde_json::{Map, Value, json};

use super::describe::{Reader, describe};
use super::place::{self, Place};
use super::{game_report, next, remembered, status};
use crate::cli::out::{self, say};
use crate::cli::words::{count, names};
use crate::cli::{Failure, Result};

pub fn run(place: Place, others: &[PathBuf], json: bool) -> Result {
    let place = together(place, others)?;
    let audit = place.transcript.audit();
    if json {
        out::json(&report(&place, &audit));
    } else {
        describe(place.plan(), Reader::Onlooker);
        say!();
    }
    audit.strays.iter().for_each(out::warn);
    let is_evidence = audit.fault.as_ref().is_none_or(|fault| fault.cause == Cause::Doubled);
    if let Some((mut remembered, whole)) = remembered::compare(&place).filter(|_| is_evidence) {
        remembered.keep(&whole);
    }
    let Some(fault) = &audit.fault else {
        if !json {
            sound(&place, &audit);
        }
        return Ok(());
    };
    if !json && fault.culprit.is_some() {
        // A player's cheating takes nothing from the proofs that the others have given.
        game_report::open_cards(place.plan(), &audit.outcome);
    }
    let failure = Failure::unsound(format!("not sound: {fault}"));
    Err(match (&fault.cause, place.plan().kind()) {
        (Cause::Rivals | Cause::Wrong | Cause::Doubled, Kind::Draw) => {
            failure.then(format!("To draw again:\n  {}", next::redo(&place.path, &[])))
        }
        _ => failure,
    })
}

fn together(place: Place, others: &[PathBuf]) -> Result<Place> {
    let mut place = place.gathered_afresh()?;
    for other in others {
        for message in place::messages_for(place.plan(), other)? {
            place.transcript.insert(message)?;
        }
    }
    Ok(place)
}

fn report(place: &Place, audit: &Audit) -> Map<String, Value> {
    let (revealed, left, failed) = match &audit.outcome {
        Outcome::Draw { revealed, left, failed, .. } => (&revealed[..], &left[..], *failed),
        _ => Default::default(),
    };
    let revealed = revealed.iter().map(|(giver, card)| (giver.clone(), json!(card)));
    let fault = audit.fault.as_ref();
    let keys = [
        ("sound", json!(fault.is_none())),
        ("done", json!(audit.progress.done)),
        ("fingerprint", json!(audit.progress.fingerprint)),
        ("culprit", json!(fault.and_then(|fault| fault.culprit.as_ref()))),
        ("reason", json!(fault.map(|fault| &fault.reason))),
        ("revealed", Value::Object(revealed.collect())),
        ("fault", json!(fault)),
        ("left", json!(left)),
        ("failed", json!(failed)),
        ("waiting_for", json!(audit.progress.waiting_for)),
        ("strays", audit.strays.iter().map(ToString::to_string).collect()),
        ("messages", json!(audit.messages)),
        ("id", json!(place.plan().id())),
        ("plan", json!(place.plan().briefing())),
        ("redo", json!(remembered::check_redo(place.plan()))),
    ];
    let keys = keys.into_iter().map(|(key, value)| (key.to_owned(), value));
    keys.chain(game_report::json(audit)).collect()
}

fn sound(place: &Place, audit: &Audit) {
    let messages = count(audit.messages, "message");
    out::strong(format!("Sound: {messages}, and nothing wrong in any signature or proof."));
    let progress = &audit.progress;
    match &audit.outcome {
        Outcome::Draw { failed: true, .. } => return status::failed(place),
        Outcome::Draw { revealed, left, .. } if progress.done => {
            let gifts = History::of(audit, place.plan().people()).unwrap_or_default().gifts;
            cards(revealed, left, gifts.into_iter().collect());
        }
        Outcome::Draw { .. } => say!("Not done yet: waiting for {}.", names(&progress.waiting_for)),
        _ => {
            game_report::text(&place.transcript, audit);
            game_report::assurance(place.plan(), audit);
        }
    }
    if let Some(fingerprint) = progress.fingerprint {
        say!("Fingerprint: {fingerprint}");
    }
    if let Outcome::Draw { .. } = audit.outcome {
        limits(place.plan());
    }
    match &audit.outcome {
        Outcome::Draw { revealed, .. } if revealed.len() == place.plan().people().len() => {
            say!("Next year: give this {} to `lootjes new` as --history.", place.carrier.noun());
        }
        _ => next::onlooker(place, progress),
    }
}

/// What no audit of a draw can show.
fn limits(plan: &Plan) {
    say!("\nWhat an audit cannot show:");
    say!(
        "- That it is fair and secret. That takes one honest dealer among {}.",
        names(&plan.dealers())
    );
    say!("- That each seat was taken by the person whose name it has.");
    say!("  So everybody compares the fingerprint, by another way than the file came.");
    say!("- That this is the latest copy, or that no other draw was made and thrown away.\n");
}

fn cards(revealed: &[(String, String)], left: &[String], gifts: HashMap<String, String>) {
    say!("The draw is done.{}", if revealed.is_empty() { "" } else { " Revealed so far:" });
    for (giver, card) in revealed {
        match gifts.get(giver) {
            _ if left.contains(giver) => say!("  {giver} drew {card}, and has left"),
            Some(recipient) if recipient != card => {
                say!("  {giver} drew {card}, who left, and gives to {recipient}");
            }
            _ => say!("  {giver} drew {card}"),
        }
    }
}
