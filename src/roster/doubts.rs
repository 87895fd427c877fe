//! Input that has a reading, but probably not the one that was meant.

use std::collections::HashMap;

use super::RosterWarning;
use super::draft::{Draft, Line};

/// Comparing all pairs is quadratic, and lists longer than this are exported, not typed.
const TYPED_LIST: usize = 300;

pub(super) fn about_name(line: Line, name: &str, folded: &str) -> Option<RosterWarning> {
    let has = |marks: &[&str]| marks.iter().any(|mark| folded.contains(mark));
    let rule = [" not ", "(not ", " niet ", "(niet ", ": ", "->", "→", "=", " !"];
    let title = ["secret santa", "lootjes", "sinterklaas 2", "kerst 2", "christmas 2"];
    let garbled = || ["\u{fffd}", "Ã«", "Ã©", "Ã¶", "Ã¼"].iter().any(|mark| name.contains(mark));
    if has(&rule) || has(&title) || has(&["@"]) && has(&["."]) || garbled() {
        Some(RosterWarning::OddName { line, name: name.to_owned() })
    } else {
        let joined = has(&[" en ", " and ", " und ", " et ", "&", "+", "/"]);
        joined.then(|| RosterWarning::OneSeat { line, name: name.to_owned() })
    }
}

/// A misspelt name before a `!` makes a new person, and leaves the real one without their rule.
pub(super) fn about_newcomer(
    draft: &Draft,
    person: usize,
    plain: &[bool],
) -> Option<RosterWarning> {
    let new = draft.people.get(person).filter(|_| person < TYPED_LIST)?;
    let earlier = draft.people.iter().zip(plain).filter(|&(entry, &plain)| {
        plain && entry.line != new.line && one_slip(&entry.name, &new.name)
    });
    let other = earlier.map(|(entry, _)| entry.name.clone()).next()?;
    Some(RosterWarning::NearName { line: new.line, name: new.name.clone(), other })
}

/// A misspelt label, or a partner's name in place of a label, makes a household of one.
pub(super) fn about_households(
    draft: &Draft,
    labels: &HashMap<String, usize>,
) -> Vec<RosterWarning> {
    let mut sizes = vec![0_usize; draft.people.len()];
    draft.people.iter().filter_map(|entry| entry.household).for_each(|first| sizes[first] += 1);
    let doubtful = |label: &str, person: usize| {
        draft.find(label).is_some_and(|other| other != person)
            || labels.len() <= TYPED_LIST && labels.keys().any(|other| one_slip(label, other))
    };
    let mut lone: Vec<_> = labels.iter().map(|(label, &person)| (person, label)).collect();
    lone.retain(|&(person, label)| sizes[person] == 1 && doubtful(label, person));
    lone.sort_unstable();
    let warning = |(person, label): (usize, &String)| RosterWarning::LoneHousehold {
        line: draft.people[person].line,
        name: draft.people[person].name.clone(),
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
