//! What the headers of a table mean, in English and Dutch.

use super::RosterCause;
use super::draft::RuleKind;
use super::error::quote;
use super::grid::Row;
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Name,
    /// Holds the names, unless a column says so more plainly.
    Person,
    FirstName,
    /// The "van" or "de" that Dutch lists keep apart.
    Infix,
    LastName,
    Household,
    /// Holds the households, unless a column says so more plainly.
    Group,
    Rule(RuleKind),
    Wishes,
    /// Of no use here, but a sure sign of a header.
    Contact,
}

/// Columns past this many are ignored, with the usual warning.
const HEADER_CELLS: usize = 200;

/// Headers as `letters` leaves them.
const HEADERS: &[(Meaning, &str)] = &[
    (
        Meaning::Name,
        "name names fullname yourname whatisyourname naam namen volledigenaam jenaam \
        jouwnaam watisjenaam participantname employeename displayname naamdeelnemer",
    ),
    (
        Meaning::Person,
        "person people participant participants who giver member employee player \
        persoon personen deelnemer deelnemers wie gever medewerker collega",
    ),
    (Meaning::FirstName, "firstname first givenname forename voornaam roepnaam"),
    (Meaning::Infix, "middlename tussenvoegsel tussenvoegsels"),
    (Meaning::LastName, "lastname last surname familyname achternaam familienaam"),
    (
        Meaning::Household,
        "household households householdname householdid family house home couple \
        huishouden huishoudens gezin gezinnen familie huis koppel stel",
    ),
    (Meaning::Group, "group team department dept groep afdeling"),
    (
        Meaning::Rule(RuleKind::Partner),
        "partner partners spouse significantother partnername \
        echtgenoot echtgenote partnervan",
    ),
    (
        Meaning::Rule(RuleKind::Not),
        "not exclude excludes excluded exclusion exclusions except avoid \
        never forbidden notdraw cannotdraw cantdraw mustnotdraw maynotdraw donotdraw dontdraw \
        notallowed blacklist blocklist niet nooit uitsluiten uitsluiting uitsluitingen uitgesloten \
        behalve magniet magniettrekken niettrekken verboden",
    ),
    (
        Meaning::Rule(RuleKind::LastYear),
        "lastyear lastyears previous previousyear previousyears \
        prevyear history yearsago twoyearsago lasttime drewlastyear hadlastyear lastyearsrecipient \
        vorigjaar vorigejaar vorigejaren vorigekeer jaargeleden tweejaargeleden vorigjaargetrokken",
    ),
    (
        Meaning::Wishes,
        "wishes wish wishlist giftideas ideas wensen wens wensenlijst wensenlijstje \
        verlanglijst verlanglijstje cadeautips cadeauideeën",
    ),
    (
        Meaning::Contact,
        "email emails mail emailaddress emailadres mailadres phone telephone \
        telefoon telefoonnummer address adres timestamp tijdstempel",
    ),
];

/// A header without its decoration: "Not (2):" and "not" are the same.
fn letters(header: &str) -> String {
    let header = text::fold(header);
    let main = header.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or_default();
    main.chars().filter(|c| c.is_alphabetic()).collect()
}

pub(super) fn meaning(header: &str) -> Option<Meaning> {
    if header.len() > 80 {
        return None;
    }
    let digits = header.trim().trim_end_matches(':');
    if digits.parse().is_ok_and(|year: u32| (2000..2100).contains(&year)) {
        return Some(Meaning::Rule(RuleKind::LastYear));
    }
    let word = letters(header);
    let (meaning, _) = HEADERS.iter().find(|(_, words)| words.split(' ').any(|w| w == word))?;
    // Rules and wishes come in numbered columns, but "Person 1" and "Team 2" are data.
    let numbered = header.contains(|c: char| c.is_numeric());
    (!numbered || matches!(meaning, Meaning::Rule(_) | Meaning::Wishes)).then_some(*meaning)
}

pub(super) fn heads_names(header: &str) -> bool {
    matches!(meaning(header), Some(Meaning::Name | Meaning::Person | Meaning::FirstName))
}

/// How much a row looks like the header. Any row with a column of names beats any without.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness {
    pub has_names: bool,
    pub known: usize,
}

pub(super) fn likeness(row: Row) -> Likeness {
    let headers = || row.cells().take(HEADER_CELLS).map(|(_, header)| header);
    // A comment that describes the format is no header.
    if headers().next().is_some_and(|first| first.starts_with('#') && first.len() > 1) {
        return Likeness::default();
    }
    let known = headers().filter_map(meaning).count();
    Likeness { has_names: known > 0 && headers().any(heads_names), known }
}

/// The columns that are read, by position.
pub(super) struct Columns {
    /// The parts of the name, in the order in which they are joined.
    pub name: Vec<usize>,
    pub household: Option<usize>,
    /// Ascending, with `Rule` or `Wishes`.
    pub lists: Vec<(usize, Meaning)>,
}

impl Columns {
    pub fn of(header: Row) -> Result<Columns, RosterCause> {
        let known: Vec<(usize, Meaning)> = header
            .cells()
            .take(HEADER_CELLS)
            .filter_map(|(column, text)| Some((column, meaning(text)?)))
            .collect();
        let all = |wanted| known.iter().filter(move |(_, m)| *m == wanted).map(|&(k, _)| k);
        let only = |wanted| match all(wanted).take(2).collect::<Vec<_>>()[..] {
            [a, b] => Err(RosterCause::ColumnTwice {
                first: quote(header.get(a)),
                second: quote(header.get(b)),
            }),
            ref one => Ok(one.first().copied()),
        };
        let (first, last) = (only(Meaning::FirstName)?, only(Meaning::LastName)?);
        let infix = all(Meaning::Infix).next();
        let name = match (only(Meaning::Name)?, first, last) {
            (Some(name), Some(_), Some(_)) | (Some(name), None, None) => vec![Some(name)],
            // Beside only a first name, "name" is the surname, and the other way round.
            (Some(name), Some(_), None) => vec![first, infix, Some(name)],
            (Some(name), None, Some(_)) => vec![Some(name), infix, last],
            (None, Some(_), _) => vec![first, infix, last],
            (None, None, _) => {
                vec![Some(only(Meaning::Person)?.ok_or(RosterCause::NoNameColumn)?), last]
            }
        };
        let household = only(Meaning::Household)?.or_else(|| all(Meaning::Group).next());
        let mut lists = known;
        lists.retain(|(_, meaning)| matches!(meaning, Meaning::Rule(_) | Meaning::Wishes));
        Ok(Columns { name: name.into_iter().flatten().collect(), household, lists })
    }

    pub fn list(&self, column: usize) -> Option<Meaning> {
        let at = self.lists.binary_search_by_key(&column, |&(k, _)| k).ok()?;
        Some(self.lists[at].1)
    }

    pub fn uses(&self, column: usize) -> bool {
        self.name.contains(&column) || self.household == Some(column) || self.list(column).is_some()
    }
}
