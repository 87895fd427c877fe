//! lootjes' side of the comparison.

use lootjes::internals::{Case, Floor, Pass, Shuffling};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::timing::Peer;

pub struct Ours {
    case: Shuffling,
    rng: ChaCha20Rng,
}

fn rng() -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(1)
}

impl Ours {
    pub fn new(pass: Pass, rows: usize) -> Ours {
        let mut rng = rng();
        Ours { case: Shuffling::new(pass, rows, &mut rng), rng }
    }

    /// The floor for the points that one such shuffle sends.
    pub fn floor(&self) -> Floor {
        Floor::new(self.case.points(), &mut rng())
    }
}

impl Peer for Ours {
    fn prove(&mut self) -> Vec<u8> {
        self.case.prove(&mut self.rng)
    }

    fn verify(&mut self, bytes: &[u8]) -> bool {
        self.case.verify(bytes)
    }
}
