//! What no single transcript shows: that challenges cover their statements, that errors cannot
//! cancel, that nonces are hedged and that permutations are uniform.

use std::collections::{HashMap, HashSet};

use curve25519_dalek::Scalar;
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use super::batch::{Batch, Equations};
use super::card::{self, Claim};
use super::challenge::Challenge;
use super::group::{G, Point, Table, generators, hashed};
use super::linear::{Statement, minus, plus, term};
use super::parallel;
use super::secret::{Nonces, Secret};
use super::shuffle::{Pass, Shuffle, Shuffled};
use super::unlock::{Share, Unlock};
use super::wire::Reader;

fn rng(seed: u64) -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(seed)
}

fn start() -> Challenge {
    Challenge::new("test")
}

fn point(i: usize) -> Point {
    Point::new(hashed("test", i as u32))
}

/// `hash(Some(part))` has that one of `parts` parts changed. No two may give the same.
fn assert_covers<T: Eq + std::hash::Hash>(parts: usize, hash: impl Fn(Option<usize>) -> T) {
    let hashes: HashSet<T> = (0..parts).map(Some).chain([None]).map(hash).collect();
    assert_eq!(hashes.len(), parts + 1);
}

fn changing(changed: Option<usize>) -> impl Fn(usize) -> Point {
    move |part| point(if changed == Some(part) { 1000 } else { part })
}

#[test]
fn fields_are_hashed_with_their_lengths() {
    let splits: [&[&[u8]]; 4] = [&[b"ab"], &[b"a", b"b"], &[b"ab", b""], &[b"", b"ab"]];
    assert_covers(3, |split| {
        splits[split.unwrap_or(3)].iter().fold(start(), |state, field| state.with(field)).digest()
    });
}

#[test]
fn a_shuffles_challenge_covers_every_part_of_its_statement() {
    assert_covers(21, |changed| {
        let P = changing(changed);
        let table = |first: usize| Table {
            columns: 2,
            cells: (0..4).map(|cell| [P(first + 2 * cell), P(first + 2 * cell + 1)]).collect(),
        };
        let groups = [19, 20].map(|part| u32::from(changed == Some(part)));
        let input = &table(0);
        let shuffle = Shuffle {
            pass: Pass::Blinding,
            H: &[],
            groups: &groups,
            key: P(16),
            first_key: None,
            input,
        };
        let mut challenge = start();
        shuffle
            .absorb(&Shuffled { X: Some(P(17)), S: Some(P(18)), table: table(8) }, &mut challenge);
        challenge.digest()
    });
}

#[test]
fn every_byte_of_a_shuffles_proof_is_checked() {
    let (H, rng) = (generators(3), &mut rng(1));
    let input = &Table { columns: 2, cells: (0..6).map(|i| [point(i), point(9 + i)]).collect() };
    let shuffle = Shuffle {
        pass: Pass::Blinding,
        H: &H,
        groups: &[0; 3],
        key: point(20),
        first_key: None,
        input,
    };
    let witness = shuffle.witness(rng);
    let (output, mut proof) = (shuffle.apply(&witness), Vec::new());
    shuffle.prove(&output, &witness, &mut start(), rng, &mut proof);
    let holds = |proof: &[u8]| {
        let mut equations = Equations::new(start().with(proof));
        let read = shuffle.verify(&output, &mut start(), &mut Reader(proof), &mut equations);
        read.is_ok() && equations.hold()
    };
    assert!(holds(&proof));
    // Both a point and a scalar, so it gets past the decoding wherever it stands.
    let zero = [0; 32];
    for element in 0..proof.len() / 32 {
        let mut changed = proof.clone();
        changed[32 * element..][..32].copy_from_slice(&zero);
        assert!(!holds(&changed), "element {element}");
    }
}

#[test]
fn an_unlocks_weights_cover_every_cell_audience_and_share() {
    assert_covers(10, |changed| {
        let P = changing(changed);
        let (cells, Z) = ([[P(0), P(1)], [P(2), P(3)]], P(4));
        let readers = vec![None, Some((u32::from(changed == Some(9)), &Z))];
        let shares = [Share { R: None, W: P(5) }, Share { R: Some(P(6)), W: P(7) }];
        let weights = Unlock { X: P(8), cells: &cells, readers }.weights(&shares, &mut start());
        assert_ne!(weights[0], weights[1]);
        weights
    });
}

#[test]
fn a_linear_proofs_challenge_covers_values_shape_and_commitments() {
    assert_covers(8, |changed| {
        let P = changing(changed);
        let (A, B, T) = (P(0), P(1), P(2));
        let mut statement = Statement::default();
        let (a, b) = (statement.unknown(), statement.unknown());
        if changed == Some(3) {
            statement.unknown();
        }
        let coefficient = Scalar::from(2 + u8::from(changed == Some(4)));
        let first = term(coefficient, if changed == Some(5) { b } else { a }, &A);
        let second = minus((changed == Some(6)).then_some(a), &B);
        if changed == Some(7) {
            statement.equation([first]);
            statement.equation([second, plus(b, &G)]);
        } else {
            statement.equation([first, second]);
            statement.equation([plus(b, &G)]);
        }
        let proof = [T.bytes, G.bytes, [0; 32], [0; 32], [0; 32]].concat();
        let mut challenge = start();
        statement
            .verify(&mut challenge, &mut Reader(&proof), &mut Equations::new(start()))
            .unwrap();
        challenge.digest()
    });
}

#[test]
fn a_card_proofs_challenge_covers_its_key_and_claims() {
    assert_covers(8, |changed| {
        let P = changing(changed);
        let is = Claim { cell: [P(0), P(1)], F: P(2), holds: true };
        let is_not = Claim { cell: [P(3), P(4)], F: P(5), holds: false };
        let proof = [P(6).bytes.as_slice(), &[0; 7 * 32]].concat();
        let (mut challenge, equations) = (start(), &mut Equations::new(start()));
        card::verify(&P(7), &[is, is_not], &mut challenge, &mut Reader(&proof), equations).unwrap();
        challenge.digest()
    });
}

#[test]
fn every_vouch_has_its_own_alpha() {
    let (z, rng) = (Secret::from(Scalar::from(5u8)), &mut rng(2));
    let claim = Claim { cell: [point(0), point(1)], F: point(2), holds: false };
    let mut proof = Vec::new();
    card::prove(&z, &[claim.clone(), claim], &mut start(), rng, &mut proof);
    assert_ne!(proof[..32], proof[32..64]);
}

#[test]
fn opposite_errors_do_not_cancel_in_a_batch() {
    let wrong = |equations: &mut Equations, error: Scalar| {
        equations.require(&G, [(Scalar::ONE, &G), (error, &point(0))].into_iter());
    };
    for (first, second, holds) in
        [(Scalar::ZERO, Scalar::ZERO, true), (Scalar::ONE, -Scalar::ONE, false)]
    {
        let mut together = Equations::new(start());
        wrong(&mut together, first);
        wrong(&mut together, second);
        assert_eq!(together.hold(), holds);

        let mut batch = Batch::default();
        for (seed, error) in [(b"a", first), (b"b", second)] {
            let mut equations = Equations::new(start().with(seed));
            wrong(&mut equations, error);
            batch.add(equations);
        }
        assert_eq!(batch.holds(), holds);
    }
}

#[test]
fn nonces_change_with_the_statement_the_witness_and_the_generator() {
    assert_covers(4, |changed| {
        let differs = |part| u8::from(changed == Some(part));
        let witness = [Scalar::from(differs(1)).into()];
        let mut nonces =
            Nonces::new(&start().with(&[differs(0)]), &witness, &mut rng(differs(2).into()));
        nonces.many(2)[usize::from(differs(3))].to_bytes()
    });
}

#[test]
fn permutations_are_uniform_and_keep_the_groups() {
    let input = &Table { columns: 1, cells: Vec::new() };
    let groups = &[7, 3, 7, 3, 7, 9];
    let (shuffle, rng) = (
        Shuffle { pass: Pass::Plain, H: &[], groups, key: G, first_key: None, input },
        &mut rng(3),
    );
    let mut counts: HashMap<Vec<usize>, f64> = HashMap::new();
    for _ in 0..6000 {
        *counts.entry(shuffle.witness(rng).pi.to_vec()).or_default() += 1.0;
    }
    assert!(counts.keys().all(|pi| pi.iter().map(|&row| groups[row]).eq(*groups)));
    assert_eq!(counts.len(), 12);
    // χ² with 11 degrees of freedom passes 31.3 once in a thousand times.
    assert!(counts.values().map(|count| (count - 500.0).powi(2) / 500.0).sum::<f64>() < 31.3);
}

#[test]
fn pieces_cover_their_range_once() {
    for (count, most) in (0..40).flat_map(|count| (1..9).map(move |most| (count, most))) {
        let pieces = parallel::pieces(count, most, Vec::from_iter);
        assert!(pieces.iter().all(|piece| piece.len() <= most));
        assert_eq!(pieces.concat(), Vec::from_iter(0..count));
    }
}
