//! What `audit`, `status` and `turn` add for a deck, Penney's game and Nim.

use lootjes::{Audit, Transcript};
use serde_json::{Map, Value};

use super::out::say;

/// The keys that `audit --json` has beyond those of a draw.
pub fn json(_transcript: &Transcript, _audit: &Audit) -> Map<String, Value> {
    Map::new()
}

/// The game so far. `audit` shows it for every game, the other commands for one that is done.
pub fn text(_transcript: &Transcript, audit: &Audit) {
    if audit.progress.done {
        say!("The game is done.");
    }
}
