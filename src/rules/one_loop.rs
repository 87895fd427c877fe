//! Finding a permitted draw that is a single loop. That is NP-hard, so the search is bounded.

use rand::Rng;

use super::{Board, Orders, Pool, Rules};

const RESTARTS: usize = 30;
/// Pairs of givers that one restart may try.
const TRIES: usize = 400_000;
/// How often fixed cards are followed up for the further ones that they fix.
const CHAIN_ROUNDS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoLoop {
    Exists,
    Found,
}

/// Whether the permutation `next` of `0..people` is a single loop.
pub(crate) fn is_one_loop(people: usize, next: impl Fn(usize) -> usize) -> bool {
    std::iter::successors(Some(0), |&k| Some(next(k)).filter(|&k| k != 0)).count() == people
}

/// `whole` with a draw that is a single loop. Lists at most `most` draws to settle a hard case.
pub(crate) fn find_loop(
    rules: &Rules,
    mut whole: Pool,
    most: usize,
    rng: &mut impl Rng,
) -> Result<Pool, NoLoop> {
    if !hangs_together(rules, &whole) {
        return Err(NoLoop::Exists);
    }
    for _ in 0..RESTARTS {
        whole.stir(rules, rng);
        if join_loops(rules, &mut whole).is_some() {
            return Ok(whole);
        }
    }
    let loops = Board::new(rules, &whole, Orders::Loops).list(most).ok_or(NoLoop::Found)?;
    let first = loops.first().ok_or(NoLoop::Exists)?;
    Ok(Pool::whole(first.iter().map(|&k| usize::from(k)).collect()))
}

/// The givers whose card is fixed in every single loop: by the rules, or because their only other
/// card would close a chain of fixed cards too early. `whole` must hold a single loop.
pub(crate) fn fixed_in_a_loop(rules: &Rules, whole: &Pool) -> Vec<usize> {
    let (mut rules, santas) = (rules.clone(), whole.santas());
    let mut is_fixed = vec![false; whole.len()];
    for _ in 0..CHAIN_ROUNDS {
        let forced = whole.split(&rules).into_iter().filter(|part| part.len() == 1);
        let fresh: Vec<usize> =
            forced.map(|part| part.givers[0]).filter(|&k| !is_fixed[k]).collect();
        if fresh.is_empty() {
            break;
        }
        fresh.iter().for_each(|&giver| is_fixed[giver] = true);
        for first in (0..whole.len()).filter(|&k| is_fixed[k] && !is_fixed[santas[k]]) {
            let mut last = first;
            while is_fixed[last] {
                last = whole.draw[last];
            }
            if whole.draw[last] != first {
                rules.exclude(last, first);
            }
        }
    }
    (0..whole.len()).filter(|&giver| is_fixed[giver]).collect()
}

/// Whether everybody can be reached from person 0 along pairs that occur in permitted draws.
fn hangs_together(rules: &Rules, whole: &Pool) -> bool {
    let mut parts = whole.split(rules);
    let mut part_of = vec![0; whole.len()];
    for (at, part) in parts.iter().enumerate() {
        part.givers.iter().for_each(|&giver| part_of[giver] = at);
    }
    let mut waiting = vec![0];
    while let Some(person) = waiting.pop() {
        waiting.append(&mut parts[part_of[person]].recipients);
    }
    parts.iter().all(|part| part.recipients.is_empty())
}

/// Two givers in different loops who swap recipients make those loops one.
fn join_loops(rules: &Rules, whole: &mut Pool) -> Option<()> {
    let people = whole.len();
    let mut joined = vec![false; people];
    let (mut inside, mut next, mut tries) = (Vec::new(), 0, 0..TRIES);
    loop {
        while !joined[next] {
            joined[next] = true;
            inside.push(next);
            next = whole.draw[next];
        }
        if inside.len() == people {
            return Some(());
        }
        let outside = (0..people).filter(|&k| !joined[k]);
        let pairs = outside.flat_map(|other| inside.iter().map(move |&giver| [giver, other]));
        let (pair, _) = pairs.zip(&mut tries).find(|(pair, _)| whole.may_pass(rules, pair))?;
        whole.pass(&pair);
        next = whole.draw[pair[0]];
    }
}
