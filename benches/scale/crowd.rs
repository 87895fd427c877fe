//! A large draw with five dealers: the others join in a folder, which is merged into one file.

use std::time::Instant;

use lootjes::Transcript;
use lootjes::internals::{self, Floor};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::desk::{Desk, FILE, ROSTER};

const FOLDER: &str = "joins";

pub fn draw(roster: &str) {
    let (desk, mut rng) = (Desk::new(roster), ChaCha20Rng::seed_from_u64(1));
    desk.run("planner", &["new", ROSTER, "-o", FILE, "--dealers", "5"]).show("new");
    let joiner = join(&desk, &mut rng);
    let merge = desk.run("planner", &["merge", FILE, FOLDER]);
    let mut next = merge.show(&format!("merge {} joins", merge.json["added"])).awaited();

    // Each dealer's first turn verifies all that came before it, the joins included.
    while let Some(name) = next {
        let turn = desk.turn(FILE, &name);
        next = turn.show(&format!("turn: {}", turn.did())).awaited();
    }
    // A joiner has verified nothing yet, so its first `open` is the slowest that there is.
    desk.run(&joiner, &["open", FILE, "--as", &joiner]).show("open, for the first time");
    desk.finish(&joiner);

    against_floor(&desk, &mut rng);
}

/// The least of five runs each, taken in turns so that a slow spell does not fall on one of them.
fn against_floor(desk: &Desk, rng: &mut ChaCha20Rng) {
    let transcript = Transcript::from_bytes(&desk.read(FILE)).expect("the finished file");
    let Some(points) = internals::points_in(&transcript) else { return };
    let floor = Floor::new(points, rng);
    let (mut audit, mut least) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..5 {
        audit = audit.min(desk.run("auditor", &["audit", FILE]).seconds);
        let start = Instant::now();
        assert!(floor.run().is_some());
        least = least.min(start.elapsed().as_secs_f64());
    }
    let ratio = audit / least;
    println!("  audit {audit:.3} s, floor for {points} points {least:.3} s: {ratio:.2} times");
}

/// Fills the folder with joins, and names somebody who joined. The first and the last join by the
/// command line, also in copies of the file; the others through the library.
fn join(desk: &Desk, rng: &mut ChaCha20Rng) -> String {
    let empty = desk.read(FILE);
    let mut transcript = Transcript::from_bytes(&empty).expect("a new file");
    let plan = transcript.plan().clone();
    let mut joins = internals::joins(&plan, rng).expect("joins");
    let [first, last] = [joins.remove(0), joins.remove(0)].map(|join| plan.name(join.seat()));

    desk.write(&format!("{FOLDER}/plan.lootjes"), &empty);
    desk.turn(FOLDER, first).show("first join, in a folder");
    desk.write("first.lootjes", &empty);
    desk.run("first", &["turn", "first.lootjes", "--as", first]).show("first join, in a file");

    for join in joins {
        desk.write(&format!("{FOLDER}/{}", join.file_name()), &join.to_bytes());
        transcript.insert(join).expect("room for a join");
    }
    desk.turn(FOLDER, last).show("last join, in a folder");
    desk.write("last.lootjes", &transcript.to_bytes());
    desk.run("last", &["turn", "last.lootjes", "--as", last]).show("last join, in a file");
    last.into()
}
