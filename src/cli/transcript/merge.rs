//! `lootjes merge` on a transcript.

use std::collections::HashSet;
use std::path::PathBuf;

use serde_json::json;

use super::place::{self, Place};
use super::{remembered, status};
use crate::cli::home::Home;
use crate::cli::out::{self, path, say};
use crate::cli::{Failure, Result, words};

pub fn run(place: Place, others: &[PathBuf]) -> Result {
    let mut place = place.gathered()?;
    #[allow(clippy::mutable_key_type, reason = "a message is hashed by its id, which is fixed")]
    let mut seen = HashSet::new();
    let mut messages = Vec::new();
    for other in others {
        // Copies are mostly alike, so holding each message once saves most of the memory.
        let theirs = place::messages_for(place.plan(), other)?;
        messages.extend(theirs.into_iter().filter(|message| seen.insert(message.clone())));
    }
    let lock = place.lock()?;
    let merged = place.transcript.merge(messages)?;
    // Written first: a fault that the file had already must not keep honest messages out.
    place.extend(&merged.added, &lock)?;
    drop(lock);
    remembered::catch_up(&mut place)?;
    let progress = place.transcript.progress()?;
    if let Ok(home) = Home::find() {
        home.remember_checked(&place.transcript);
    }
    out::json(&json!({
        "added": merged.added.len(),
        "skipped": merged.skipped.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "done": progress.done,
        "waiting_for": progress.waiting_for,
        "fingerprint": progress.fingerprint,
    }));
    match merged.added.len() {
        0 => say!("Nothing new for {}.", path(&place.path)),
        added => say!("Added {} to {}.", words::count(added, "message"), path(&place.path)),
    }
    status::tell(&place, &progress);
    if merged.skipped.is_empty() {
        return Ok(());
    }
    let skipped: String = merged.skipped.iter().map(|skipped| format!("\n  {skipped}")).collect();
    Err(Failure::unsound(format!("the copies do not agree.{skipped}"))
        .then("Keep those copies: `lootjes audit` with all of them says who is at fault."))
}
