//! E-mail addresses among the names. Everybody can read a draw's names, so addresses are left out.

use std::borrow::Cow;
use std::ops::Range;

use super::error::{RosterCause, quote};

const BRACKETS: [(char, char); 5] = [('\'', '\''), ('"', '"'), ('<', '>'), ('(', ')'), ('[', ']')];

/// Where each address stands, with its "mailto:" and the brackets around it.
pub(super) fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    text.match_indices('@').filter_map(move |(at, _)| {
        let in_domain = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-');
        let in_mailbox = |c: char| in_domain(c) || matches!(c, '_' | '+' | '%' | '\'');
        let before = text.get(done..at)?;
        let mailbox = before[before.trim_end_matches(in_mailbox).len()..].trim_start_matches('\'');
        let domain = text[at + 1..].split(|c| !in_domain(c)).next()?.trim_end_matches('.');
        let (_, ending) = domain.rsplit_once('.')?;
        if mailbox.is_empty() || ending.len() < 2 || !ending.chars().all(char::is_alphabetic) {
            return None;
        }
        let before = &before[..before.len() - mailbox.len()];
        let mut before = before.strip_suffix("mailto:").unwrap_or(before);
        let mut after = &text[at + 1 + domain.len()..];
        // In plain text, Outlook writes the link behind an address after it.
        let link = after.trim_start().strip_prefix("<mailto:");
        let link = link
            .and_then(|link| link.strip_prefix(&text[at - mailbox.len()..at + 1 + domain.len()]));
        after = link.and_then(|link| link.trim_start().strip_prefix('>')).unwrap_or(after);
        for (open, close) in BRACKETS {
            let inner =
                (before.trim_end().strip_suffix(open), after.trim_start().strip_prefix(close));
            if let (Some(left), Some(right)) = inner {
                (before, after) = (left, right);
            }
        }
        let span = done + before.len()..text.len() - after.len();
        done = span.end;
        Some(span)
    })
}

/// Whether this is one address and nothing else.
pub(super) fn is_address(cell: &str) -> bool {
    spans(cell).next() == Some(0..cell.len())
}

/// The text without its addresses, and without the signs that set them off.
pub(super) fn name_in(text: &str) -> Result<Cow<'_, str>, RosterCause> {
    let Some(first) = spans(text).next() else { return Ok(text.into()) };
    let is_sign = |c: char| c.is_whitespace() || "-–—:|/".contains(c);
    let (mut rest, mut done) = (String::new(), 0);
    for span in spans(text) {
        rest.push_str(text[done..span.start].trim_end_matches(is_sign));
        done = span.end;
    }
    rest.push_str(&text[done..]);
    let name = rest.trim_matches(|c| is_sign(c) || ",;".contains(c));
    let unquoted = |mark| name.strip_prefix(mark)?.strip_suffix(mark).filter(|n| !n.contains(mark));
    // The text roster needs the quotes round a name with a comma, unless a mail program wrote it.
    let name = match text[first.clone()].starts_with('<') || !name.contains(',') {
        true => unquoted('"').or_else(|| unquoted('\'')).unwrap_or(name),
        false => name,
    };
    if name.is_empty() {
        return Err(RosterCause::AddressOnly { text: quote(&text[first]) });
    }
    Ok(name.to_owned().into())
}
