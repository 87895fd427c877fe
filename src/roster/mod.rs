//! Rosters: who takes part, and who must not draw whom.
//!
//! Each format has a reader that fills a `Draft`. Only the draft checks and matches names, so
//! every format follows the same rules.

mod columns;
mod decode;
mod delimited;
mod doubts;
mod draft;
mod edit;
mod error;
mod foreign;
mod grid;
mod lines;
mod mentions;
mod person;
mod table;
mod toml_file;
mod warning;
mod workbook;

pub use error::{FileKind, RosterCause, RosterError, RosterLimit};
pub use person::Person;
pub use warning::RosterWarning;

use crate::crypto::PublicKey;
use crate::limits;
use crate::rules::Rules;
use draft::Draft;

/// The people of a draw and its rules.
///
/// A person is a position in [`people`](Roster::people). One past its end has no rules, wishes or
/// key. Whether the rules permit any draw is for the planner to say.
///
/// ```
/// let roster = lootjes::Roster::read(b"Anna & Bram\nCarla !anna\nDaan")?;
/// assert_eq!(roster.people(), ["Anna", "Bram", "Carla", "Daan"]);
/// assert_eq!(roster.forbidden(2), ["Anna"]);
/// # Ok::<(), lootjes::RosterError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster {
    pub(crate) names: Vec<String>,
    pub(crate) rules: Rules,
    /// For each person; empty if they have none.
    pub(crate) wishes: Vec<String>,
    /// For each person, their pinned identity key.
    pub(crate) keys: Vec<Option<PublicKey>>,
    pub(crate) note: String,
    warnings: Vec<RosterWarning>,
}

impl Roster {
    /// A roster without warnings, from parts that have been checked.
    pub(crate) fn from_parts(
        names: Vec<String>,
        rules: Rules,
        wishes: Vec<String>,
        keys: Vec<Option<PublicKey>>,
        note: String,
    ) -> Roster {
        Roster { names, rules, wishes, keys, note, warnings: Vec::new() }
    }

    /// Reads a text, CSV, TSV, xlsx or TOML roster. The contents tell the format and encoding.
    pub fn read(bytes: &[u8]) -> Result<Roster, RosterError> {
        if let Some(found) = foreign::recognise(bytes) {
            return Err(RosterCause::NotARoster { found }.into());
        }
        if bytes.len() > limits::ROSTER_BYTES {
            return Err(RosterLimit::FileBytes.passed().into());
        }
        let mut draft = Draft::default();
        if bytes.starts_with(b"PK\x03\x04") {
            workbook::read(bytes, &mut draft)?;
        } else {
            let text = decode::text(bytes, &mut draft)?;
            if let Some(found) = foreign::recognise_text(&text) {
                return Err(RosterCause::NotARoster { found }.into());
            } else if toml_file::is_toml(&text) {
                toml_file::read(&text, &mut draft)?;
            } else if let Some(dialect) = delimited::dialect(&text)? {
                delimited::read(&text, dialect, &mut draft)?;
            } else {
                lines::read(&text, &mut draft)?;
            }
        }
        draft.finish()
    }

    /// A roster of these people, checked and matched like one that is read from a file.
    pub fn from_people(people: Vec<Person>) -> Result<Roster, RosterError> {
        let mut draft = Draft::default();
        people.into_iter().try_for_each(|person| person.enter(&mut draft, |_| None))?;
        draft.finish()
    }

    /// Everybody's name, in the roster's order.
    pub fn people(&self) -> &[String] {
        &self.names
    }

    /// The households of two or more. Nobody draws inside their own.
    pub fn households(&self) -> Vec<Vec<&str>> {
        self.rules.households().into_iter().map(|members| self.named(members)).collect()
    }

    /// All others whom this person must not draw, their household included, in the roster's order.
    pub fn forbidden(&self, person: usize) -> Vec<&str> {
        if person >= self.names.len() {
            return Vec::new();
        }
        self.named((0..self.names.len()).filter(|&k| k != person && !self.rules.allows(person, k)))
    }

    /// Whom this person must not draw outside their household, in the roster's order.
    pub fn excluded(&self, person: usize) -> Vec<&str> {
        if person >= self.names.len() {
            return Vec::new();
        }
        self.named(self.rules.excluded(person))
    }

    /// This person's wishes; empty if they have none.
    pub fn wishes(&self, person: usize) -> &str {
        self.wishes.get(person).map_or("", String::as_str)
    }

    /// The only identity key that may take this person's seat, if the roster pins one.
    pub fn key(&self, person: usize) -> Option<PublicKey> {
        self.keys.get(person).copied().flatten()
    }

    /// The note for everybody, such as the budget and the date; empty if there is none.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// What was left out or may have been misread. Show these before a draw starts.
    pub fn warnings(&self) -> &[RosterWarning] {
        &self.warnings
    }

    fn named(&self, people: impl IntoIterator<Item = usize>) -> Vec<&str> {
        people.into_iter().filter_map(|k| self.names.get(k)).map(String::as_str).collect()
    }
}
