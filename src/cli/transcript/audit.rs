//! `lootjes audit` on a transcript.

use std::path::PathBuf;

use lootjes::{Audit, Cause, Kind, Outcome};
use serde_json::{Map, Value, json};

use super::place::{self, Place};
use super::{game_report, history, next, status};
use crate::cli::out::{self, say};
use crate::cli::words::{count, names};
use crate::cli::{Failure, Result};

pub fn run(place: Place, others: &[PathBuf], json: bool) -> Result {
    let place = together(place, others)?;
    let audit = place.transcript.audit();
    if json {
        out::json(&report(&place, &audit));
    }
    audit.strays.iter().for_each(out::warn);
    let Some(fault) = &audit.fault else {
        if !json {
            sound(&place, &audit);
        }
        return Ok(());
    };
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
    ];
    let keys = keys.into_iter().map(|(key, value)| (key.to_owned(), value));
    keys.chain(game_report::json(&place.transcript, audit)).collect()
}

fn sound(place: &Place, audit: &Audit) {
    let messages = count(audit.messages, "message");
    out::strong(format!("Sound: {messages}, and nothing wrong in any signature or proof."));
    let progress = &audit.progress;
    match &audit.outcome {
        Outcome::Draw { failed: true, .. } => return status::failed(place),
        Outcome::Draw { revealed, left, .. } if progress.done => cards(revealed, left),
        Outcome::Draw { .. } => say!("Not done yet: waiting for {}.", names(&progress.waiting_for)),
        _ => {
            game_report::text(&place.transcript, audit);
            game_report::assurance(place.plan(), audit);
        }
    }
    if let Some(fingerprint) = progress.fingerprint {
        say!("Fingerprint: {fingerprint}");
    }
    match &audit.outcome {
        Outcome::Draw { revealed, .. } if revealed.len() == place.plan().people().len() => {
            say!("Next year: give this {} to `lootjes new` as --history.", place.carrier.noun());
        }
        _ => next::onlooker(place, progress),
    }
}

fn cards(revealed: &[(String, String)], left: &[String]) {
    say!("The draw is done.{}", if revealed.is_empty() { "" } else { " Revealed so far:" });
    let gifts: std::collections::HashMap<_, _> =
        history::gifts(revealed, left).into_iter().collect();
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
