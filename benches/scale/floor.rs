//! An audit beside the least that it could cost.

use std::time::Instant;

use lootjes::internals::Floor;
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::desk::{Desk, FILE};

/// The least of five runs each, taken in turns so that a slow spell does not fall on one of them.
pub fn compare(desk: &Desk, points: usize) {
    let floor = Floor::new(points, &mut ChaCha20Rng::seed_from_u64(1));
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
