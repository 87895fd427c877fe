//! `curdleproofs`: a shuffle of pairs of points on BLS12-381, with a proof of logarithmic size.
//!
//! This release cannot encode its proof, so that goes from prover to verifier in memory, for free.
#![allow(non_snake_case)]

use ark_bls12_381::{Fr, G1Affine, G1Projective};
use ark_ec::ProjectiveCurve;
use ark_serialize_03::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::UniformRand;
use ark_std::rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use curdleproofs::N_BLINDERS;
use curdleproofs::curdleproofs::{CurdleproofsCrs, CurdleproofsProof, generate_crs};
use curdleproofs::util::shuffle_permute_and_commit_input;

use crate::timing::Peer;

/// The two shuffled columns, and the commitment to the permutation.
type Output = (Vec<G1Affine>, Vec<G1Affine>, G1Projective);

/// How the verifier gets the new table.
#[derive(Clone, Copy)]
pub enum Table {
    /// Decoding checks that each point is in the subgroup, which is most of the verifier's time.
    Decoded,
    InMemory,
}

pub struct Curdle {
    table: Table,
    crs: CurdleproofsCrs,
    R: Vec<G1Affine>,
    S: Vec<G1Affine>,
    last: Option<(Output, CurdleproofsProof)>,
    rng: StdRng,
}

/// The rows and four blinders must make a power of two.
pub fn rows_for(rows: usize) -> usize {
    (rows + N_BLINDERS).next_power_of_two() - N_BLINDERS
}

impl Curdle {
    pub fn new(rows: usize, table: Table) -> Curdle {
        let mut rng = StdRng::seed_from_u64(1);
        let mut column = || (0..rows).map(|_| G1Projective::rand(&mut rng).into_affine()).collect();
        Curdle { table, crs: generate_crs(rows), R: column(), S: column(), last: None, rng }
    }
}

impl Peer for Curdle {
    fn prove(&mut self) -> Vec<u8> {
        let Curdle { crs, R, S, rng, .. } = self;
        let mut order: Vec<u32> = (0..R.len() as u32).collect();
        order.shuffle(rng);
        let k = Fr::rand(rng);
        let (T, U, M, blinders) = shuffle_permute_and_commit_input(crs, R, S, &order, &k, rng);
        let output = (T.clone(), U.clone(), M);
        let proof =
            CurdleproofsProof::new(crs, R.clone(), S.clone(), T, U, M, order, k, blinders, rng);
        let mut bytes = Vec::new();
        output.serialize(&mut bytes).expect("a vector takes any bytes");
        self.last = Some((output, proof));
        bytes
    }

    fn verify(&mut self, bytes: &[u8]) -> bool {
        let Some((output, proof)) = self.last.take() else { return false };
        let output = match self.table {
            Table::Decoded => Output::deserialize(bytes).ok(),
            Table::InMemory => Some(output),
        };
        output.is_some_and(|(T, U, M)| {
            proof.verify(&self.crs, &self.R, &self.S, &T, &U, &M, &mut self.rng).is_ok()
        })
    }

    /// With the fields of the proof's type: 18 points, 10 more for each halving, and 7 scalars.
    fn size(&self, bytes: &[u8]) -> usize {
        let halvings = (self.R.len() + N_BLINDERS).ilog2() as usize;
        bytes.len() + 48 * (18 + 10 * halvings) + 32 * 7
    }
}
