//! The frames of NIP-01, as far as a link needs them.

use serde::Deserialize;
use serde_json::{Value, json};

use super::event::{Event, EventId};

/// What a relay says.
pub(super) enum Frame {
    Event { subscription: String, event: Event },
    EndOfStored { subscription: String },
    Closed { subscription: String, said: String },
    Ok { event: EventId, accepted: bool, said: String },
    Notice { said: String },
}

impl Frame {
    /// Other frames, such as a challenge to sign in, need no answer.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<Value> = serde_json::from_str(text).ok()?;
        let word = |k: usize| parts.get(k).and_then(Value::as_str).unwrap_or_default().to_owned();
        Some(match word(0).as_str() {
            "EVENT" => Self::Event {
                subscription: word(1),
                event: Event::deserialize(parts.get(2)?).ok()?,
            },
            "EOSE" => Self::EndOfStored { subscription: word(1) },
            "CLOSED" => Self::Closed { subscription: word(1), said: word(2) },
            "OK" => Self::Ok {
                event: EventId::deserialize(parts.get(1)?).ok()?,
                accepted: parts.get(2)?.as_bool()?,
                said: word(3),
            },
            "NOTICE" => Self::Notice { said: word(1) },
            _ => return None,
        })
    }
}

pub(super) fn publish(event: &Value) -> String {
    json!(["EVENT", event]).to_string()
}

pub(super) fn request(subscription: &str, filter: &Value) -> String {
    json!(["REQ", subscription, filter]).to_string()
}

pub(super) fn close(subscription: &str) -> String {
    json!(["CLOSE", subscription]).to_string()
}
