//! When a JSON answer keeps the promise of an older one: keys may be added, and nothing else changes.

use std::mem::discriminant;

use serde_json::{Value, json};

/// Sentences and estimates, which a later release may improve. Only their types are held.
const FREE: &[&str] = &[
    "error",
    "reason",
    "skipped",
    "strays",
    "notes",
    "warnings",
    "bytes",
    "risk",
    "outcomes_log10",
];
/// What differs from run to run once somebody has shuffled anew.
const BY_CHANCE: &[&str] =
    &["fingerprint", "recipient", "wishes", "revealed", "draw", "key", "hand", "table", "shown"];
/// The same in a party alone, where a ticket, an ask or an invitation gets a fresh id.
pub const BY_CHANCE_IN_A_PARTY: &[&str] = &["id", "ticket", "hands"];

/// Says where `new` departs from `old`, if it does.
/// `also` has more keys that chance decides.
pub fn keeps(old: &Value, new: &Value, by_chance: bool, also: &[&str]) -> Result<(), String> {
    let is_random = |key: &str| BY_CHANCE.contains(&key) || also.contains(&key);
    let is_free = |key: &str| FREE.contains(&key) || by_chance && is_random(key);
    compare(old, new, true, &is_free)
}

fn compare(
    old: &Value,
    new: &Value,
    exact: bool,
    is_free: &dyn Fn(&str) -> bool,
) -> Result<(), String> {
    let holds = match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            return old.iter().try_for_each(|(key, old)| {
                let new = new.get(key).ok_or(format!("{key} is gone"))?;
                compare(old, new, exact && !is_free(key), is_free)
                    .map_err(|change| format!("{key}: {change}"))
            });
        }
        (Value::Array(old), Value::Array(new)) if exact && old.len() == new.len() => {
            return old.iter().zip(new).try_for_each(|(old, new)| compare(old, new, true, is_free));
        }
        (Value::Array(old), Value::Array(new)) if !exact => {
            old.iter().all(|old| new.iter().any(|new| compare(old, new, false, is_free).is_ok()))
        }
        _ if exact => old == new,
        _ => discriminant(old) == discriminant(new) && old.is_f64() == new.is_f64(),
    };
    if holds { Ok(()) } else { Err(format!("{old} became {new}")) }
}

#[test]
fn only_added_keys_and_other_wording_pass() {
    let old = json!({"recipient": "Bo", "left": ["Cy"], "notes": ["a"], "bytes": 1, "fault": null});
    let with = |key: &str, value: Value| {
        let mut new = old.clone();
        new[key] = value;
        new
    };
    assert!(keeps(&old, &with("added", json!(1)), false, &[]).is_ok());
    assert!(keeps(&old, &with("notes", json!(["b", "c"])), false, &[]).is_ok());
    assert!(keeps(&old, &with("recipient", json!("Di")), true, &[]).is_ok());
    assert!(keeps(&old, &with("recipient", json!("Di")), false, &[]).is_err());
    for (key, value) in [
        ("recipient", json!(null)),
        ("left", json!([])),
        ("notes", json!([{"text": "a"}])),
        ("bytes", json!(1.5)),
    ] {
        assert!(keeps(&old, &with(key, value), true, &[]).is_err(), "{key}");
    }
    assert_eq!(keeps(&json!({"fault": null}), &json!({}), true, &[]), Err("fault is gone".into()));
}
