//! The steps that every party has. The first person on a roster is its host.

use lootjes::internals;
use lootjes::party::Party;

use crate::desk::{Desk, FILE, ROSTER};
use crate::rosters::name;
use crate::timing::Timing;

pub fn invite(desk: &Desk) -> Timing {
    desk.time(&name(0), FILE, &["invite", ROSTER, "--as", &name(0), "-o", FILE]).show("invite")
}

pub fn join(desk: &Desk, people: impl IntoIterator<Item = usize>) {
    people
        .into_iter()
        .map(name)
        .for_each(|name| _ = desk.run(&name, &["join", FILE, "--as", &name]));
}

pub fn party(desk: &Desk) -> Party {
    Party::from_bytes(&desk.read(FILE)).expect("a party")
}

/// Gives the dealers' visits, of which the host's `draw` is the first.
pub fn draw(desk: &Desk) -> Vec<Timing> {
    let draw = desk.time_as(&name(0), "draw", &[]).show("draw");
    let foretold = party(desk).outline().ok().flatten().expect("a plan").advice.bytes;
    let visits: Vec<Timing> = [draw].into_iter().chain(turns(desk)).collect();
    println!("  {} visits by dealers; {foretold} bytes foretold", visits.len());
    visits
}

/// The dealers come by until none is awaited.
pub fn turns(desk: &Desk) -> Vec<Timing> {
    let (mut next, mut turns) = (desk.run("onlooker", &["audit", FILE]).awaited(), Vec::new());
    while let Some(dealer) = next {
        let turn = desk.time_as(&dealer, "turn", &[]).show_turn("turn");
        assert!(turn.last().json["failed"] == false, "a chance of 1 in 1,000: run this again");
        next = turn.last().awaited();
        turns.push(turn);
    }
    turns
}

pub fn audit(desk: &Desk) -> Timing {
    let audit = desk.audit();
    crate::floor::compare(desk, internals::points_in_party(&party(desk)).expect("a plan"));
    audit
}
