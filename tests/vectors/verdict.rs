//! An audit in the terms of `index.json`.

use serde_json::{Value, json};

use super::{Cause, Error, Outcome, Transcript};

pub fn of(bytes: &[u8]) -> Value {
    let damaged = json!({"sound": false, "culprit": null, "cause": "damaged"});
    let audit = match Transcript::from_bytes(bytes) {
        Ok(transcript) => transcript.audit(),
        Err(Error::Unsound(_)) => return damaged,
        Err(other) => panic!("{other}"),
    };
    let (cause, culprit) = audit.fault.map(|fault| (fault.cause, fault.culprit)).unzip();
    if cause == Some(Cause::Damaged) {
        return damaged;
    }
    let mut verdict = json!({
        "sound": cause.is_none(),
        "culprit": culprit,
        "cause": cause,
        "done": audit.progress.done,
        "fingerprint": audit.progress.fingerprint,
        "waiting_for": audit.progress.waiting_for,
    });
    if cause.is_some() {
        return verdict;
    }
    let public = match audit.outcome {
        Outcome::Draw { revealed, .. } => json!({"revealed": Value::from_iter(revealed)}),
        Outcome::Deck { table, shown, .. } => {
            json!({"table": table, "shown": Value::from_iter(shown)})
        }
        Outcome::Penney { colours, score, winner, .. } => {
            let colours =
                colours.map(|deck| deck.iter().map(ToString::to_string).collect::<String>());
            json!({"colours": colours, "score": score, "winner": winner})
        }
        Outcome::Nim { position, to_move, winner, .. } => {
            json!({"heaps": position.map(|game| game.heaps().to_vec()), "to_move": to_move, "winner": winner})
        }
        #[allow(unreachable_patterns, reason = "outside the crate, `Outcome` may grow")]
        other => panic!("{other:?}"),
    };
    verdict["strays"] = audit.strays.len().into();
    public.as_object().unwrap().iter().for_each(|(key, value)| verdict[key] = value.clone());
    verdict
}
