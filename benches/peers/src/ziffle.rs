//! `ziffle`: Bayer and Groth's shuffle on secp256k1.

use ark_serialize_05::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::{SeedableRng, rngs::StdRng};
use ziffle::{AggregatePublicKey, MaskedDeck, Shuffle, Verified};

use crate::timing::Peer;

const CONTEXT: &[u8] = b"benchmark";

pub struct Ziffle<const N: usize> {
    shuffle: Shuffle<N>,
    key: AggregatePublicKey,
    /// Shuffled once already, so that it is a table of real ciphertexts.
    input: Verified<MaskedDeck<N>>,
    rng: StdRng,
}

impl<const N: usize> Ziffle<N> {
    pub fn new() -> Self {
        let (shuffle, mut rng) = (Shuffle::default(), StdRng::seed_from_u64(1));
        let (_, key, proof) = shuffle.keygen(&mut rng, CONTEXT);
        let key = AggregatePublicKey::new(&[proof.verify(key, CONTEXT).expect("an honest key")]);
        let (deck, proof) = shuffle.shuffle_initial_deck(&mut rng, key, CONTEXT);
        let input = shuffle.verify_initial_shuffle(key, deck, proof, CONTEXT);
        Ziffle { shuffle, key, input: input.expect("an honest shuffle"), rng }
    }
}

impl<const N: usize> Peer for Ziffle<N> {
    fn prove(&mut self) -> Vec<u8> {
        let shuffled = self.shuffle.shuffle_deck(&mut self.rng, self.key, &self.input, CONTEXT);
        let mut bytes = Vec::new();
        shuffled.serialize_compressed(&mut bytes).expect("a vector takes any bytes");
        bytes
    }

    fn verify(&mut self, bytes: &[u8]) -> bool {
        CanonicalDeserialize::deserialize_compressed(bytes).is_ok_and(|(deck, proof)| {
            self.shuffle.verify_shuffle(self.key, &self.input, deck, proof, CONTEXT).is_some()
        })
    }
}
