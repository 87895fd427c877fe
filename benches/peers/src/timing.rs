//! The least time of repeated runs. Whatever else the computer does can only add to a time.

use std::hint::black_box;
use std::time::Instant;

/// One side of the comparison, set up for a number of rows.
pub trait Peer {
    /// Shuffles, proves, and encodes the new table and the proof.
    fn prove(&mut self) -> Vec<u8>;
    /// Decodes and verifies what the last `prove` made.
    fn verify(&mut self, bytes: &[u8]) -> bool;
    /// The size of what is sent.
    fn size(&self, bytes: &[u8]) -> usize {
        bytes.len()
    }
}

/// Runs `work`, and lowers `least` to its time in milliseconds if that is less.
pub fn timed<T>(least: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *least = least.min(start.elapsed().as_secs_f64() * 1e3);
    result
}

/// One line of the table.
pub struct Row {
    pub name: &'static str,
    pub rows: usize,
    pub prove_ms: f64,
    pub verify_ms: f64,
    pub bytes: usize,
    peer: Box<dyn Peer>,
}

impl Row {
    pub fn new(name: &'static str, rows: usize, peer: impl Peer + 'static) -> Row {
        let (prove_ms, verify_ms) = (f64::INFINITY, f64::INFINITY);
        Row { name, rows, prove_ms, verify_ms, bytes: 0, peer: Box::new(peer) }
    }

    /// Times one more proof and its verification.
    pub fn run(&mut self) {
        let bytes = timed(&mut self.prove_ms, || self.peer.prove());
        let holds = timed(&mut self.verify_ms, || self.peer.verify(&bytes));
        assert!(holds, "{} refused its own proof", self.name);
        self.bytes = self.peer.size(&bytes);
    }
}
