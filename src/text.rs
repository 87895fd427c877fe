//! Users' text: what a name, note or wish may hold, and when two names are the same.

use std::collections::HashMap;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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

/// Characters that take no room: Unicode's default ignorables, and the blank Braille pattern.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Invisible characters that emoji and scripts such as Persian need after one of their own.
fn shapes(c: char) -> bool {
    matches!(c, '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Whether this is a hidden character that pasting leaves behind, and no name needs.
pub(crate) fn is_stray(c: char) -> bool {
    c != '\x1b' && steers(c) || is_invisible(c) && !shapes(c)
}

/// A name as typed or pasted, in form NFC, with single spaces and nothing hidden in it.
pub(crate) fn tidy_name(typed: &str) -> String {
    let mut name = String::with_capacity(typed.len());
    for c in typed.chars() {
        let last = name.chars().next_back().unwrap_or(' ');
        if c.is_whitespace() {
            name.extend((last != ' ').then_some(' '));
        } else if !steers(c) && (!is_invisible(c) || shapes(c) && last >= '\u{600}') {
            name.push(c);
        }
    }
    name.truncate(name.trim_end().len());
    if name.is_ascii() { name } else { name.nfc().collect() }
}

/// A note or wish as typed, made to pass [`is_text`] but for its length.
pub(crate) fn tidy_text(typed: &str) -> String {
    let plain = |c| match c {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        _ => (!steers(c) && c != '\u{feff}').then_some(c),
    };
    let text: String = typed.replace("\r\n", "\n").chars().filter_map(plain).collect();
    text.trim().to_owned()
}

/// Any text, such as a file name, made safe to show on one line of a terminal.
///
/// Characters that would move the cursor or turn the text around are written as escapes.
///
/// ```
/// assert_eq!(lootjes::printable("Zoë\n\x1b[2J"), r"Zoë\n\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) { line.extend(c.escape_default()) } else { line.push(c) }
    }
    line
}

/// The name without what a reader cannot see. Phones curl apostrophes and stretch hyphens unasked.
fn visible(name: &str) -> String {
    let plain = |c| match c {
        '\u{2018}' | '\u{2019}' | '\u{2bc}' => '\'',
        '\u{2010}'..='\u{2015}' => '-',
        _ => c,
    };
    if name.is_ascii() {
        return tidy_name(name);
    }
    let mut shown = String::with_capacity(name.len());
    for c in name.chars().filter(|&c| !is_invisible(c)) {
        // A ligature of a whole phrase stays as it is, or it would multiply the work.
        if matches!(c, '\u{3300}'..='\u{33ff}' | '\u{fdf0}'..='\u{fdff}') {
            shown.push(c);
        } else {
            unicode_normalization::char::decompose_compatible(c, |part| shown.push(plain(part)));
        }
    }
    tidy_name(&shown)
}

/// Names in a sentence. Of many, only the first are given.
pub(crate) fn few(names: &[String]) -> String {
    match names {
        [] => "somebody else".into(),
        [one] => one.clone(),
        [most @ .., last] if names.len() <= 12 => format!("{} and {last}", most.join(", ")),
        _ => format!("{} and {} others", names[..10].join(", "), names.len() - 10),
    }
}

/// What all spellings of one name share, whatever their case, spacing and normal form.
pub(crate) fn fold(name: &str) -> String {
    caseless(&visible(name))
}

fn caseless(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.nfd().default_case_fold().nfc().collect()
}

/// The position of the name that was typed; failing that, of the nearest name, if any is near.
pub(crate) fn find(names: &[String], typed: &str) -> Result<usize, Option<usize>> {
    if let Some(exact) = names.iter().position(|name| name == typed) {
        return Ok(exact);
    }
    let typed = fold(typed);
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    folded.iter().position(|name| *name == typed).ok_or_else(|| nearest(&folded, &typed))
}

/// The folded name that a slip of the finger, or a part left out, would turn into `typed`.
pub(crate) fn nearest(folded: &[String], typed: &str) -> Option<usize> {
    if typed.is_empty() || typed.len() > limits::NAME_BYTES {
        return None;
    }
    let length = typed.chars().count();
    let slips = length.div_ceil(3).min(3);
    // Counting edits is quadratic, so long names are compared by their ends alone.
    let ends = |name: &str| -> String {
        let mut chars: Vec<char> = name.chars().collect();
        if chars.len() > 24 {
            chars.drain(12..chars.len() - 12);
        }
        chars.into_iter().collect()
    };
    let typed_ends = ends(typed);
    let distance = |name: &String| {
        let edits = (name.chars().count().abs_diff(length) <= slips)
            .then(|| strsim::osa_distance(&ends(name), &typed_ends))
            .filter(|&edits| edits <= slips && edits < length);
        let is_part = |part: &str, whole: &str| {
            whole.split(' ').any(|word| word == part) || part.len() > 2 && whole.starts_with(part)
        };
        let part = (is_part(typed, name) || is_part(name, typed)).then_some(3);
        edits.map(|edits| 2 * edits).into_iter().chain(part).min()
    };
    let near = folded.iter().enumerate().filter_map(|(k, name)| Some((distance(name)?, k)));
    near.min().map(|(_, k)| k)
}

/// The name with each character that `replace` picks swapped for its Unicode prototype.
fn outline(name: &str, replace: impl Fn(char) -> bool) -> String {
    let mut outline = String::with_capacity(name.len());
    for c in name.nfd() {
        // Turkish tells names apart by the dot on the i.
        if replace(c) && c != 'ı' {
            outline.extend(unicode_security::skeleton(c.encode_utf8(&mut [0; 4])));
        } else {
            outline.push(c);
        }
    }
    outline
}

/// Names look alike if one of these is the same for both. One cannot serve: I looks like l and is the capital of i, yet Ian is not Lan. Unicode
/// also reads m as rn, which would make Amie and Arnie one person.
const LOOKS: [fn(&str) -> String; 3] = [
    caseless,
    |name| outline(name, |c| !c.is_ascii() || matches!(c, 'I' | '|' | '0' | '1')),
    |name| caseless(&outline(name, |c| !c.is_ascii())),
];

/// What a name looks like. It could pass for another that has any of these too.
pub(crate) fn looks(name: &str) -> [(usize, String); 3] {
    let name = visible(&without_hidden_marks(name));
    std::array::from_fn(|k| (k, LOOKS[k](&name)))
}

/// Like [`lookalikes`], and also names that differ only by a mark that does not show.
pub(crate) fn lookalikes_in_new_plan(names: &[String]) -> Option<(usize, usize)> {
    lookalikes(&names.iter().map(|name| without_hidden_marks(name)).collect::<Vec<_>>())
}

/// A dot above an i or j lands on the dot that is there, and a repeated accent on the first.
fn without_hidden_marks(name: &str) -> String {
    if name.is_ascii() {
        return name.to_owned();
    }
    let mut shown = String::with_capacity(name.len());
    for c in visible(name).nfd() {
        match (shown.chars().next_back(), c) {
            (Some('i' | 'j' | '\u{456}' | '\u{458}' | '\u{3f3}'), '\u{307}') => {}
            (Some(dotless @ ('ı' | 'ȷ')), '\u{307}') => {
                shown.pop();
                shown.push(if dotless == 'ı' { 'i' } else { 'j' });
            }
            (Some(last), _) if last == c && is_combining_mark(c) => {}
            _ => shown.push(c),
        }
    }
    shown
}

/// Two names, the earlier first, of which one could pass for the other. A plan of format 1 is held
/// to this when somebody joins it, so a stricter test here would stop draws that are under way.
pub(crate) fn lookalikes(names: &[String]) -> Option<(usize, usize)> {
    let names: Vec<String> = names.iter().map(|name| visible(name)).collect();
    LOOKS.iter().find_map(|key| {
        let mut seen = HashMap::with_capacity(names.len());
        names.iter().enumerate().find_map(|(k, name)| Some((seen.insert(key(name), k)?, k)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(names: &[&str]) -> Vec<String> {
        names.iter().map(|&name| name.to_owned()).collect()
    }

    #[test]
    fn a_name_is_found_in_any_spelling_but_never_by_prefix() {
        let names = list(&["Zoë", "Mary Lou", "O'Hara", "Strauß", "Annabel", "Bo"]);
        for (k, typed) in ["ZOE\u{308}", " mary\u{a0} lou", "o’hara", "STRAUSS"].iter().enumerate()
        {
            assert_eq!(find(&names, typed), Ok(k));
        }
        for (typed, near) in [("Zoe", 0), ("Mary", 1), ("Anna", 4), ("Boo", 5)] {
            assert_eq!(find(&names, typed), Err(Some(near)));
        }
        assert_eq!(find(&names, "Xavier"), Err(None));
        assert_eq!(find(&list(&["bo", "Bo"]), "Bo"), Ok(1));
    }

    #[test]
    fn a_name_cannot_pass_for_another() {
        let fakes = ["ida b", "Ida  B", "Id\u{200d}a B", "Id\u{430} B", "\u{399}da B", "lda B"];
        for fake in fakes.into_iter().chain(["id\u{430} b", "Ida B\u{3164}", "Ｉda B"]) {
            assert_eq!(lookalikes(&list(&["Ida B", "Bo", fake])), Some((0, 2)), "{fake}");
        }
        let real = ["Amie", "Arnie", "Ian", "Lan", "Rene", "René", "Sila", "Sıla", "Оля", "Юля"];
        assert_eq!(lookalikes(&list(&real)), None);
    }

    #[test]
    fn a_hidden_mark_stops_a_new_plan_but_not_one_under_way() {
        for (name, fake) in [("Mia", "Mi\u{307}a"), ("Mia", "mı\u{307}a"), ("Zoë", "Zoë\u{308}")]
        {
            assert_eq!(lookalikes_in_new_plan(&list(&[name, "Bo", fake])), Some((0, 2)), "{fake}");
            assert_eq!(lookalikes(&list(&[name, "Bo", fake])), None, "{fake}");
        }
        let real = ["Ipek", "İpek", "Egle", "Eglė", "Zaneta", "Żaneta", "Sila", "Sıla"];
        assert_eq!(lookalikes_in_new_plan(&list(&real)), None);
    }

    #[test]
    fn tidying_keeps_what_shows_and_drops_what_steers() {
        assert_eq!(tidy_name("\u{feff} Zoe\u{308}\t\u{202e}Li\u{200d} \u{200b}"), "Zoë Li");
        assert_eq!(tidy_name("Bo 👩\u{200d}🚀"), "Bo 👩\u{200d}🚀");
        assert_eq!(tidy_text(" tea\r\nsocks\rred\x1b\u{2066}\tpen\n"), "tea\nsocks\nred pen");
    }
}
