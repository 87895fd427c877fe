//! The text roster: one person or household on each line, with rules after `!`.

use super::draft::{Draft, RuleKind};
use super::error::quote;
use super::{RosterCause, RosterError, RosterLimit, columns, doubts};
use crate::{limits, text};

const COMMAS: [char; 6] = [',', ';', '\t', '，', '；', '、'];

pub(super) fn read(text: &str, draft: &mut Draft) -> Result<(), RosterError> {
    let filled = || {
        let lines = (1..).zip(text.lines()).map(|(number, line)| (number, content(line)));
        lines.filter(|(_, line)| !line.is_empty())
    };
    // A table of one column is a text roster under a header, and perhaps under a title too.
    let header = filled().take(4).find(|(_, line)| columns::heads_names(unquoted(line)));
    let header = header.map_or(0, |(number, _)| number);
    let is_heading = |number, line: &str| number <= header || line.ends_with(':');
    let lists = filled().filter(|&(n, line)| !is_heading(n, line) && !line.contains('!'));
    let only_list = lists.take(2).count() == 1;

    let mut reader = Reader { draft, plain: Vec::new() };
    for (number, line) in filled().filter(|&(number, _)| number != header) {
        if is_heading(number, line) {
            reader.draft.skip(number, line);
        } else if unquoted(line) != line {
            reader.household(number, [unquoted(line)].into_iter(), None)?;
        } else {
            let (names, rule) = line.split_once('!').map_or((line, None), |(a, b)| (a, Some(b)));
            let names = names.trim_end_matches(is_padding);
            if names.contains(COMMAS) && !is_spaced_with_tabs(names) {
                if !only_list || rule.is_some() {
                    return Err(RosterCause::Commas { text: quote(line) }.at(number));
                }
                for item in names.split(COMMAS).map(str::trim).filter(|item| !item.is_empty()) {
                    let item =
                        ["and ", "en "].iter().find_map(|w| item.strip_prefix(w)).unwrap_or(item);
                    reader.household(number, unquoted(item).split(['&', '＆']), None)?;
                }
            } else {
                reader.household(number, names.split(['&', '＆']), rule)?;
            }
        }
    }
    Ok(())
}

struct Reader<'a> {
    draft: &'a mut Draft,
    /// For each person, whether a line without a rule has listed them.
    plain: Vec<bool>,
}

impl Reader<'_> {
    fn household<'a>(
        &mut self,
        line: usize,
        names: impl Iterator<Item = &'a str>,
        rule: Option<&str>,
    ) -> Result<(), RosterError> {
        let mut members = Vec::new();
        for name in names {
            if members.len() == limits::PEOPLE {
                return Err(RosterLimit::People.passed().at(line));
            }
            members.push(self.person(line, name, rule.is_some())?);
        }
        if members.len() > 1 {
            self.join(&mut members).map_err(|cause| cause.at(line))?;
        }
        let Some(rule) = rule else { return Ok(()) };
        if rule.split('!').any(|name| name.trim().is_empty()) {
            return Err(RosterCause::EmptyRule.at(line));
        }
        self.draft.rule(Some(line), RuleKind::Not, &members, rule)
    }

    /// A line with a rule may repeat a name. Two lines without one may be two people.
    fn person(&mut self, line: usize, name: &str, has_rule: bool) -> Result<usize, RosterError> {
        if let Some(known) = self.draft.find(name) {
            if !has_rule && std::mem::replace(&mut self.plain[known], true) {
                return Err(self.draft.twice(known).at(line));
            }
            return Ok(known);
        }
        let person = self.draft.add(Some(line), name)?;
        self.plain.push(!has_rule);
        let doubt = has_rule.then(|| doubts::about_newcomer(self.draft, person, &self.plain));
        if let Some(warning) = doubt.flatten() {
            self.draft.warn(warning);
        }
        Ok(person)
    }

    fn join(&mut self, members: &mut [usize]) -> Result<(), RosterCause> {
        members.sort_unstable();
        if let Some(pair) = members.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(self.draft.twice(pair[0]));
        }
        let people = &mut self.draft.people;
        match members.iter().find(|&&member| people[member].household.is_some()) {
            None => members.iter().for_each(|&k| people[k].household = Some(members[0])),
            Some(&housed) => {
                if members.iter().any(|&k| people[k].household != people[housed].household) {
                    return Err(RosterCause::TwoHouseholds { name: people[housed].name.clone() });
                }
            }
        }
        Ok(())
    }
}

/// A line without its comment, its list mark and what pads it.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches(is_padding);
    // Inside a word, as in "kim#2041", the sign belongs to the name.
    let opens_comment = |&at: &usize| {
        let spaced = |c: Option<char>| c.is_none_or(char::is_whitespace);
        spaced(line[..at].chars().next_back()) || spaced(line[at + 1..].chars().next())
    };
    let end = line.match_indices('#').map(|(at, _)| at).find(opens_comment);
    let line = &line[..end.unwrap_or(line.len())];
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_digits
        .strip_prefix(['.', ')', '\t'])
        .filter(|rest| after_digits != line && !rest.starts_with(|c: char| c.is_ascii_digit()));
    let bullets = |c| "-–—•◦▪·‣●○☐☑✓\u{f0b7}".contains(c) || is_padding(c);
    let line = numbered.unwrap_or(line).trim_start_matches(bullets);
    let marks = ["* ", "*\t", "+ ", "[ ]", "[x]"];
    let line = marks.iter().fold(line, |line, mark| line.strip_prefix(mark).unwrap_or(line));
    line.trim_matches(is_padding)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || COMMAS.contains(&c) || text::is_stray(c)
}

/// Whether the only separators are tabs that line up the `&`s.
fn is_spaced_with_tabs(names: &str) -> bool {
    names.split('&').all(|name| !name.trim().contains(COMMAS))
}

/// A spreadsheet puts quotes round a name with a comma in it.
fn unquoted(line: &str) -> &str {
    let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains(['"', '!', '&'])).unwrap_or(line)
}
