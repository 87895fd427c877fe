//! The names in a cell or rule that may list several.

use super::draft::Draft;
use crate::{limits, text};

/// From the surest separator to the least sure. A name may hold any of them ("Bos, Kim",
/// "Mum and Dad"), so a piece is split further only if it is nobody's name.
const SEPARATORS: &[&str] = &[
    "!", "\n", "\t", ";", "；", "|", ",", "，", "、", "/", "&", "+", " and ", " en ", " or ",
    " of ",
];

/// A person, or the words that match nobody.
pub(super) type Mention<'a> = Result<usize, &'a str>;

/// Whether a folded cell only says that there is nothing to say.
pub(super) fn is_blank(folded: &str) -> bool {
    const WORDS: &[&str] =
        &["n/a", "n.a", "nvt", "n.v.t", "none", "nobody", "no one", "geen", "niemand", "null"];
    folded.chars().all(|c| matches!(c, '-' | '−' | '.' | '/' | '?' | ':' | '_' | ' '))
        || WORDS.contains(&folded.trim_end_matches('.'))
}

/// All that `list` mentions. Each piece that is looked at takes one from `room`; `None` if that
/// runs out.
pub(super) fn in_list<'a>(
    list: &'a str,
    draft: &Draft,
    room: &mut usize,
) -> Option<Vec<Mention<'a>>> {
    let mut found = Vec::new();
    let mut pending = vec![list];
    while let Some(piece) = pending.pop() {
        let piece = piece.trim();
        let bare = piece.trim_matches(['"', '“', '”', '.', ' ']);
        let person = draft.find(piece).or_else(|| (bare != piece).then(|| draft.find(bare))?);
        if let Some(person) = person {
            found.push(Ok(person));
        } else if piece.len() <= limits::NAME_BYTES && is_blank(&text::fold(piece)) {
            continue;
        } else if let Some(separator) = SEPARATORS.iter().find(|&mark| piece.contains(mark)) {
            for part in piece.rsplit(separator) {
                *room = room.checked_sub(1)?;
                pending.push(part);
            }
        } else if let Some(last) = ["and ", "en "].iter().find_map(|word| piece.strip_prefix(word))
        {
            // What a comma before the last name leaves: "Anna, Bram, and Carla".
            found.push(draft.find(last).ok_or(last));
        } else {
            found.push(Err(piece));
        }
    }
    Some(found)
}
