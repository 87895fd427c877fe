//! Input that has a reading, but probably not the one that was meant.

use std::collections::HashMap;

use super::people::{Line, People};
use super::warning::RosterWarning;
use super::words::Words;
use super::{cells, mentions};
use crate::text;

/// Comparing all pairs is quadratic, and lists longer than this are exported, not typed.
const TYPED_LIST: usize = 300;

pub(super) fn about_name(line: Line, name: &str) -> Option<RosterWarning> {
    let folded = text::fold(name);
    let has = |marks: &[&str]| marks.iter().any(|mark| folded.contains(mark));
    let rule = [
        " not ",
        "(not ",
        " niet ",
        "(niet ",
        " niet)",
        ": ",
        ">",
        "→",
        "=",
        " !",
        " - ",
        " cannot ",
        " can't ",
        " never ",
        " nooit ",
        "(no ",
        "(geen ",
        "except ",
        "exclude",
        "behalve ",
        "partner",
        "spouse",
        "married to",
        "getrouwd",
        "last year",
        "vorig jaar",
        " must ",
        " moet ",
        " draws ",
        " trekt ",
    ];
    let is_address = has(&["@"]) && has(&["."]);
    if has(&rule) || is_title(name) || is_address || is_garbled(name) || cells::is_date(name) {
        Some(RosterWarning::OddName { line, name: name.to_owned() })
    } else {
        let joined = has(&[" en ", " and ", " und ", " et ", "&", "+", "/"]);
        joined.then(|| RosterWarning::OneSeat { line, name: name.to_owned() })
    }
}

/// Whether this is the title of a list. Sinterklaas may take part himself, so he needs a year.
pub(super) fn is_title(line: &str) -> bool {
    let words = Words::of(line);
    words.follow("secret", "santa")
        || words.has("lootjes* namenlijst deelnemerslijst")
        || words.follow("gift", "exchange")
        || words.follow("sinterklaas* sint kerst* christmas xmas surprise*", "20*")
}

/// Signs that no name has, but that its accents turn into when a file was once misread.
fn is_garbled(name: &str) -> bool {
    name.contains(|c| "\u{fffd}‚ƒ„†‡ˆ‰‹•˜³¹¾¿£¥¯¶±".contains(c))
        || name.ends_with('‘')
        || ["Ã«", "Ã©", "Ã¼"].iter().any(|mark| name.contains(mark))
}

/// A misspelt name before a `!` makes a new person, and leaves the real one without their rule.
pub(super) fn about_newcomer(
    people: &People,
    person: usize,
    plain: &[bool],
) -> Option<RosterWarning> {
    let new = people.get(person).filter(|_| person < TYPED_LIST)?;
    let mut earlier = people.iter().zip(plain).filter(|&(entry, &plain)| {
        plain && (entry.line != new.line || new.line.is_none()) && one_slip(&entry.name, &new.name)
    });
    let other = earlier.next()?.0.name.clone();
    Some(RosterWarning::NearName { line: new.line, name: new.name.clone(), other })
}

/// "Anne-Marie" beside "Anne Marie" may be one person who is listed twice.
pub(super) fn about_similar_names(people: &People) -> Vec<RosterWarning> {
    let mut seen = HashMap::with_capacity(people.len());
    let similar = people.iter().filter_map(|entry| {
        let bare = text::fold(&entry.name).replace([' ', '-', '.', '\'', '_', ','], "");
        let other = seen.insert(bare, &entry.name)?.clone();
        Some(RosterWarning::SimilarNames { line: entry.line, name: entry.name.clone(), other })
    });
    similar.collect()
}

/// A date or a zero is a spreadsheet's doing, and those who answer "single" share no home.
pub(super) fn is_odd_label(folded: &str) -> bool {
    let answers =
        ["0", "single", "alone", "alleen", "alleenstaand", "vrijgezel", "other", "anders"];
    answers.contains(&folded)
        || folded.len() > 1 && cells::is_yes_or_no(folded)
        || cells::is_date(folded)
}

/// A misspelt label, or names in place of a label, make a household of one.
pub(super) fn about_households(
    people: &People,
    labels: &HashMap<String, usize>,
) -> Vec<RosterWarning> {
    let mut sizes = vec![0_usize; people.len()];
    people.iter().filter_map(|entry| entry.household).for_each(|first| sizes[first] += 1);
    let doubtful = |label: &str, person: usize| {
        mentions::names_another(label, people, Some(person))
            || labels.len() <= TYPED_LIST && labels.keys().any(|other| one_slip(label, other))
    };
    let mut lone: Vec<_> = labels.iter().map(|(label, &person)| (person, label)).collect();
    lone.retain(|&(person, label)| sizes[person] == 1 && doubtful(label, person));
    lone.sort_unstable();
    let warning = |(person, label): (usize, &String)| RosterWarning::LoneHousehold {
        line: people[person].line,
        name: people[person].name.clone(),
        household: label.clone(),
    };
    lone.into_iter().map(warning).collect()
}

/// Numbers, initials and very short words differ by one letter on purpose.
fn one_slip(a: &str, b: &str) -> bool {
    let wordy = |word: &str| {
        (3..=24).contains(&word.len())
            && !word.contains(|c: char| c.is_numeric())
            && word.split(' ').next_back().is_some_and(|last| last.len() > 2)
    };
    a.len().max(b.len()) > 3
        && a.len().abs_diff(b.len()) <= 2
        && wordy(a)
        && wordy(b)
        && strsim::osa_distance(a, b) == 1
}
