//! Small groups with hard rules, in which everybody deals.

use crate::desk::{Desk, FILE, ROSTER};
use crate::rosters;
use crate::timing::Timing;

pub fn demo() {
    let demo = Desk::paired(&rosters::singles(20)).time("demo", FILE, &["demo", ROSTER]);
    println!("  the file has {} bytes", demo.show("demo for 20").last().json["bytes"]);
}

/// Gives the turns that were timed, and the first dealer's `open`.
pub fn draw(roster: &str) -> (Vec<Timing>, Timing) {
    let desk = Desk::paired(roster);
    desk.time("planner", FILE, &["new", ROSTER, "-o", FILE]).show("new");
    let turns = super::deal(&desk);
    let open = desk.open(&rosters::name(0)).show("open");
    desk.audit();
    (turns, open)
}
