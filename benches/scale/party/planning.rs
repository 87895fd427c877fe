//! The planner alone, for both formats.

use crate::desk::{Desk, FILE, ROSTER};
use crate::rosters::{departments, households, office, singles};

/// The exit code of a refusal.
const REFUSED: i32 = 2;

pub fn plans() {
    let (party, new) = (&["--party"][..], &["--dealers", "3"][..]);
    let crowded = &["--party", "--dealers", "30"][..];
    let firm = |people, years| households(&departments(people), years);
    let lopsided = || households(&[10_001, 9_999], 0);
    let cases = [
        ("new, 100 without rules", singles(100), new, 0),
        ("new, 50 couples and a year", households(&[2; 50], 1), new, 0),
        ("new, 10,000 in departments", office(10_000), new, 0),
        ("party, 50 couples and a year", households(&[2; 50], 1), party, 0),
        ("party, 10,000 in departments", office(10_000), party, 0),
        ("party, the same and a year", firm(10_000, 1), party, 0),
        ("party, 20,000 and three years", firm(20_000, 3), party, 0),
        ("refused: the same, 30 dealers", firm(20_000, 3), crowded, REFUSED),
        ("refused: the same, new", firm(20_000, 3), new, REFUSED),
        ("refused: 20,000 without a draw, party", lopsided(), party, REFUSED),
        ("refused: the same, new", lopsided(), new, REFUSED),
    ];
    for (what, roster, flags, code) in cases {
        let desk = if flags == new { Desk::paired(&roster) } else { Desk::new(&roster) };
        desk.time_to_exit("planner", FILE, &[&["plan", ROSTER], flags].concat(), code).show(what);
    }
}
