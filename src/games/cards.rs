//! The standard deck.

const SUITS: [&str; 4] = ["H", "D", "C", "S"];
const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/// The 52 labels, such as `QH` and `10S`: hearts, diamonds, clubs and spades, each from 2 up to
/// the ace. The first 26 are therefore red.
pub fn standard() -> Vec<String> {
    SUITS.iter().flat_map(|suit| RANKS.iter().map(move |rank| format!("{rank}{suit}"))).collect()
}
