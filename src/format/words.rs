//! Bytes as words that people can read out to each other (`protocol.md`, section 6.5).

use std::sync::LazyLock;

static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("words.txt").split_ascii_whitespace().collect());

/// One of the 256 words for each byte, with a space between.
pub fn spell(bytes: &[u8]) -> String {
    let chosen = bytes.iter().filter_map(|&byte| WORDS.get(usize::from(byte)).copied());
    chosen.collect::<Vec<_>>().join(" ")
}
