//! A table with a header, from whatever file.

use std::collections::BTreeSet;

use super::columns::{self, Columns, Meaning};
use super::draft::{Draft, checked_text};
use super::error::quote;
use super::grid::{Grid, Row};
use super::{RosterCause, RosterError, RosterWarning, mentions};
use crate::{limits, text};

const BROKEN: &[&str] = &[
    "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#N/B",
    "#VERW!", "#WAARDE!", "#NAAM?",
];

pub(super) fn read(grid: &Grid, draft: &mut Draft) -> Result<(), RosterError> {
    let (_, header) = grid.header().ok_or(RosterCause::NoNameColumn)?;
    let columns = Columns::of(header).map_err(|cause| cause.at(header.line))?;
    let body = || grid.rows().filter(|row| row.line > header.line);

    let filled = body().chain([header]).flat_map(Row::cells).map(|(column, _)| column);
    let mut ignored = BTreeSet::new();
    ignored.extend(filled.filter(|&column| !columns.uses(column)));
    if !ignored.is_empty() {
        let mut columns: Vec<_> = ignored.iter().take(50).map(|&k| title(header, k)).collect();
        columns.extend((ignored.len() > 50).then(|| "…".to_owned()));
        draft.warn(RosterWarning::IgnoredColumns { columns });
    }
    let households = columns.household.map_or("", |column| header.get(column));
    if columns::meaning(households) == Some(Meaning::Group) {
        draft.warn(RosterWarning::ColumnAsHousehold { column: quote(households) });
    }
    warn_of_people_above(grid, header, &columns, draft);
    // Lists that were pasted together repeat their header.
    let repeats = |row: &Row| columns.name.iter().all(|&k| row.get(k) == header.get(k));
    body().filter(|row| !repeats(row)).try_for_each(|row| person(row, &columns, draft))
}

/// Sorting a sheet can move its header down among the people. A title is one cell, or stands apart.
fn warn_of_people_above(grid: &Grid, header: Row, columns: &Columns, draft: &mut Draft) {
    let mut above: Vec<Row> = grid.rows().take_while(|row| row.line < header.line).collect();
    let count = above.len();
    let apart = above.iter().enumerate().filter(|(k, row)| row.line + count - k < header.line);
    above.drain(..apart.count());
    if above.iter().flat_map(|row| row.cells()).nth(1).is_some() {
        for row in above {
            let name = columns.name.iter().map(|&k| row.get(k)).find(|part| !part.is_empty());
            name.into_iter().for_each(|name| draft.skip(row.line, name));
        }
    }
}

fn person(row: Row, columns: &Columns, draft: &mut Draft) -> Result<(), RosterError> {
    let line = Some(row.line);
    let used = || row.cells().filter(|&(column, _)| columns.uses(column));
    if let Some((_, cell)) = used().find(|(_, cell)| BROKEN.contains(cell)) {
        return Err(RosterCause::BrokenCell { text: quote(cell) }.at(line));
    }
    let parts = columns.name.iter().map(|&column| row.get(column));
    let name = parts.filter(|part| !is_blank(part)).collect::<Vec<_>>().join(" ");
    let lists = || {
        let lists = row.cells().filter_map(|(column, cell)| Some((columns.list(column)?, cell)));
        lists.filter(|(_, cell)| !is_blank(cell))
    };
    if name.is_empty() && lists().next().is_some() {
        return Err(RosterCause::MissingName.at(line));
    }
    if name.is_empty() || is_remark(&name) {
        // Forms are numbered ahead, and Markdown draws a rule under the header.
        let says_something = |cell: &&str| !is_blank(cell) && cell.parse::<u32>().is_err();
        if let Some(cell) = row.cells().map(|(_, cell)| cell).find(says_something) {
            draft.skip(row.line, if name.is_empty() { cell } else { &name });
        }
        return Ok(());
    }

    let person = draft.add(line, &name)?;
    if let Some(column) = columns.household {
        draft.house(line, person, row.get(column))?;
    }
    let mut wishes = Vec::new();
    for (meaning, cell) in lists() {
        match meaning {
            Meaning::Rule(kind) => draft.rule(line, kind, &[person], cell)?,
            _ => wishes.push(cell),
        }
    }
    draft.people[person].wishes = checked_text(&wishes.join("\n")).map_err(|e| e.at(line))?;
    Ok(())
}

fn is_blank(cell: &str) -> bool {
    cell.len() <= limits::NAME_BYTES && mentions::is_blank(&text::fold(cell))
}

/// A total, a comment or a hint in the column of names.
fn is_remark(name: &str) -> bool {
    let word = name.trim_end_matches(|c: char| c == ':' || c == ' ' || c.is_ascii_digit());
    ["total", "totals", "grand total", "totaal"].iter().any(|sum| word.eq_ignore_ascii_case(sum))
        || name.starts_with('#') && !name[1..].starts_with(|c: char| c.is_ascii_digit())
        || name.starts_with('(') && name.find(')') == Some(name.len() - 1)
}

/// A column's header, or else its letters as a spreadsheet shows them.
fn title(header: Row, column: usize) -> String {
    if !header.get(column).is_empty() {
        return quote(header.get(column));
    }
    let places = std::iter::successors(Some(column), |place| (place / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|place| char::from(b'A' + (place % 26) as u8)).collect();
    letters.iter().rev().collect()
}
