//! Tells files apart by their content.

use lootjes::{Message, Transcript};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::report::Result;

/// What kind of file this is, and of which draw. A damaged file of a known kind is refused.
#[wasm_bindgen]
pub fn sniff(file: &[u8]) -> Result<String> {
    // A Dutch roster may start with the word LOOTJES too, but then it goes on as text.
    let (kind, draw) = match file.strip_prefix(b"LOOTJES") {
        Some([1, ..]) => ("message", Some(Message::from_bytes(file)?.draw())),
        Some([2, ..]) => ("backup", None),
        Some([0..b'\t', ..]) => ("transcript", Some(Transcript::from_bytes(file)?.plan().id())),
        _ => ("other", None),
    };
    Ok(json!({ "kind": kind, "draw": draw }).to_string())
}
