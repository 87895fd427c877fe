//! Users' text: what a name, note or wish may hold, and when two names are the same.

use crate::limits;

/// Characters that move the cursor or turn the text around. The list is part of the format
/// (`protocol.md`, section 2), so it must not follow Unicode's tables as they change.
fn steers(c: char) -> bool {
    matches!(c, '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{61c}' | '\u{200e}' | '\u{200f}'
        | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a plan may hold this as the name of a person or a card.
pub(crate) fn is_name(name: &str) -> bool {
    (1..=limits::NAME_BYTES).contains(&name.len()) && !name.chars().any(steers)
}

/// Whether a transcript may hold this as a note or a wish.
pub(crate) fn is_text(text: &str) -> bool {
    text.len() <= limits::TEXT_BYTES && !text.chars().any(|c| c != '\n' && steers(c))
}
