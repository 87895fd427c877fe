//! All that is public of a transcript, as JSON.

use lootjes::{Plan, Transcript};
use serde_json::{Value, json};

use crate::organise::{Choices, draft};
use crate::report::reports;

/// Null for a game.
pub fn advice(plan: &Plan) -> Value {
    plan.advice().map_or(Value::Null, |advice| {
        json!({
            "dealers": plan.dealers(),
            "turns": advice.turns,
            "hand_offs": advice.hand_offs,
            "outcomes": advice.outcomes,
            "outcomes_log10": advice.outcomes_log10,
            "bytes": advice.bytes,
            "warnings": reports(&advice.warnings),
            "notes": reports(&advice.notes),
        })
    })
}

pub fn view(transcript: &Transcript) -> Value {
    let plan = transcript.plan();
    json!({
        "id": plan.id(),
        "people": plan.people(),
        "note": plan.note(),
        "audit": transcript.audit(),
        "roster": transcript.roster().as_ref().map(draft),
        "advice": advice(plan),
        "choices": Choices::of(plan),
        "replaces": plan.replaces(),
    })
}
