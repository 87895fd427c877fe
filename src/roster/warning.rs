//! What a reader left out, or may have misread.

use serde::Serialize;

use super::error::place;

/// Something to check before a draw starts. Text that is quoted is short and safe to print.
///
/// A `line` counts from 1, and is absent where the roster did not come from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum RosterWarning {
    /// Columns that are not used.
    #[error(
        "these columns are ignored: {}. Rules are read from \"household\", \"partner\", \"not\" \
         and \"last year\"", columns.join(", ")
    )]
    IgnoredColumns {
        /// Their headers, or the letter of a column that has none.
        columns: Vec<String>,
    },
    /// A column such as "department" serves as the households.
    #[error(
        "nobody will draw within their own \"{column}\". Rename the column if that is not meant"
    )]
    ColumnAsHousehold {
        /// Its header.
        column: String,
    },
    /// Another sheet of the workbook holds a roster too.
    #[error("the sheet \"{read}\" is read, not \"{ignored}\". Put the one that you mean first")]
    IgnoredSheet {
        /// The sheet that was read.
        read: String,
        /// The sheet that was not.
        ignored: String,
    },
    /// A heading, a total or a row without a name.
    #[error("{}\"{text}\" is skipped, as it does not seem to be a person", place(line))]
    SkippedLine {
        /// Where.
        line: Option<usize>,
        /// How it starts.
        text: String,
    },
    /// Last year's rule names somebody who is not listed.
    #[error(
        "{}\"{name}\" from last year is not in the roster, so that rule is left out{}",
        place(line),
        suggestion.as_ref().map(|near| format!(". Did you mean {near}?")).unwrap_or_default()
    )]
    AbsentThisYear {
        /// Where.
        line: Option<usize>,
        /// Who.
        name: String,
        /// The nearest name in the roster.
        suggestion: Option<String>,
    },
    /// A name such as "Mum and Dad" has one seat.
    #[error(
        "{}\"{name}\" gives and gets as one person. For two, join them with & in a text roster, \
         or give each a row in a table",
        place(line)
    )]
    OneSeat {
        /// Where.
        line: Option<usize>,
        /// The name.
        name: String,
    },
    /// A name looks like a title, an address, a rule in words or garbled text.
    #[error(
        "{}all of \"{name}\" is taken as somebody's name. In a text roster, # starts a comment \
         and ! a rule",
        place(line)
    )]
    OddName {
        /// Where.
        line: Option<usize>,
        /// The name.
        name: String,
    },
    /// A line with a rule brings in a new person whose name is one slip from another's.
    #[error(
        "{}{name} is taken as a new person. If this rule is for {other}, mend the spelling",
        place(line)
    )]
    NearName {
        /// Where.
        line: Option<usize>,
        /// The new name.
        name: String,
        /// The earlier name.
        other: String,
    },
    /// A household of one is named nearly like another household, or like another person.
    #[error(
        "{}{name} is alone in the household \"{household}\". To share one, people need the very \
         same word there",
        place(line)
    )]
    LoneHousehold {
        /// Where.
        line: Option<usize>,
        /// Its only member.
        name: String,
        /// The household.
        household: String,
    },
    /// The file is not Unicode, and does not look like Windows-1252 either.
    #[error("the file's encoding had to be guessed. If names look wrong, save it as UTF-8")]
    GuessedEncoding,
    /// Warnings past the hundredth are only counted.
    #[error("there are {count} more warnings")]
    More {
        /// How many.
        count: usize,
    },
}

/// Adds a warning, unless the list is longer than anybody would read.
pub(super) fn add(warnings: &mut Vec<RosterWarning>, warning: RosterWarning) {
    let full = warnings.len() >= 100;
    match warnings.last_mut() {
        Some(RosterWarning::More { count }) => *count += 1,
        _ if full => warnings.push(RosterWarning::More { count: 1 }),
        _ => warnings.push(warning),
    }
}

/// Whether one more warning can afford a suggestion, which takes a pass over all the names.
pub(super) fn may_suggest(warnings: &[RosterWarning], people: usize) -> bool {
    warnings.len() < 100 && warnings.len() * people <= 40_000
}
