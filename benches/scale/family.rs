//! Small groups with hard rules, in which one file goes from hand to hand.

use lootjes::Transcript;

use crate::desk::{Desk, FILE, ROSTER};
use crate::rosters;

pub fn demo() {
    let demo = Desk::new(&rosters::singles(20)).run("demo", &["demo", ROSTER]);
    println!("  the file has {} bytes", demo.show("demo for 20 who all deal").json["bytes"]);
}

pub fn plans() {
    let shapes = [
        ("no rules", rosters::singles(100)),
        ("couples, one year", rosters::households(&[2; 50], 1)),
        ("eight departments", rosters::office(100)),
    ];
    for (shape, roster) in shapes {
        let plan = Desk::new(&roster).run("planner", &["plan", ROSTER, "--dealers", "3"]);
        plan.show(&format!("plan for 100: {shape}"));
    }
}

pub fn draw(roster: &str, flags: &[&str]) {
    let desk = Desk::new(roster);
    desk.run("planner", &[&["new", ROSTER, "-o", FILE], flags].concat()).show("new");
    let transcript = Transcript::from_bytes(&desk.read(FILE)).expect("a new file");
    let dealers = transcript.plan().dealers();
    // The first and the last dealer find the most that is new to them. The others share a home,
    // which verifies each message once, or this would take many minutes.
    let watched = [("first", dealers[0]), ("last", dealers[dealers.len() - 1])];
    let mut next = Some(dealers[0].to_owned());
    while let Some(name) = next {
        let turn = match watched.iter().find(|(_, dealer)| *dealer == name) {
            Some((place, _)) => {
                let turn = desk.turn(FILE, &name);
                turn.show(&format!("{place} dealer: {}", turn.did()));
                turn
            }
            None => desk.run("others", &["turn", FILE, "--as", &name]),
        };
        next = turn.awaited();
    }
    desk.finish(dealers[0]);
}
