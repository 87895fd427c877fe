//! The ways into a roster: a file of any format, or a program's list of people.

use super::draft::Draft;
use super::error::{RosterCause, RosterError, RosterLimit};
use super::model::Roster;
use super::person::Person;
use super::{decode, delimited, foreign, lines, toml_file, workbook};
use crate::limits;

impl Roster {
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
        people.into_iter().try_for_each(|person| draft.add_person(person, |_| None))?;
        draft.finish()
    }
}
