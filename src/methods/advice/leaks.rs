//! Which cards of a part are fixed, and which can be worked out from one's own.
//!
//! A part that can succeed at all has few draws, which can be listed, or many, which can be
//! sampled. So the same search through a bag of draws covers rules, loops and quotas together.

use rand::seq::SliceRandom;

use super::remarks::Warning;
use crate::methods::words::named;
use crate::rules::{Board, Draw, LIST_GIVERS, fixed_in_a_loop, gather, public_rng};

/// Fewer samples than this can agree by chance.
const ENOUGH: usize = 30;
/// A card that is the same in this many random draws is as good as known.
const PLENTY: usize = 300;

/// `listed` is every draw of the board, if they are few.
pub(super) fn warnings(
    names: &[String],
    board: &Board<'_>,
    listed: Option<Vec<Draw>>,
) -> Vec<Warning> {
    let enough = if listed.is_some() { 1 } else { ENOUGH };
    let samples = if board.len() <= LIST_GIVERS { PLENTY * board.len() } else { 2 * ENOUGH };
    let mut draws = listed.unwrap_or_else(|| board.sample(samples).1);
    let (pool, size) = (board.pool, board.len());
    let fixed = |place: usize| Warning::FixedCard {
        giver: names[pool.givers[place]].clone(),
        recipient: names[pool.drawn(place)].clone(),
    };
    if draws.len() < enough {
        // Only a loop's part can hold cards that the rules fix, and those make samples get stuck.
        let places = if board.one_loop { fixed_in_a_loop(board.rules, pool) } else { Vec::new() };
        return places.into_iter().map(fixed).collect();
    }
    draws.shuffle(&mut public_rng());
    let (mut warnings, mut open) = (Vec::new(), Vec::new());
    for place in 0..size {
        let giver = names[pool.givers[place]].clone();
        let cards = first_three(&draws, place);
        let cards: Vec<usize> = cards.iter().map(|&card| pool.recipients[card]).collect();
        match cards[..] {
            [only] => warnings.push(Warning::FixedCard { giver, recipient: names[only].clone() }),
            // Here each pair is too rare in the samples for the search below.
            [_, _] if size > LIST_GIVERS => {
                warnings.push(Warning::TwoChoices { giver, recipients: named(names, &cards) });
            }
            _ => open.push(place),
        }
    }
    // With three people, another warning says it all.
    if size <= LIST_GIVERS && names.len() > 3 {
        for &place in &open {
            let told = told_by(&draws, place, &open, enough);
            let others: Vec<String> = told.iter().map(|&k| names[pool.givers[k]].clone()).collect();
            let person = names[pool.givers[place]].clone();
            warnings.extend((!others.is_empty()).then_some(Warning::CanWorkOut { person, others }));
        }
    }
    warnings
}

/// Up to three of the cards that this giver gets, ascending.
fn first_three(draws: &[Draw], giver: usize) -> Vec<usize> {
    let mut cards = Vec::new();
    for card in draws.iter().map(|draw| usize::from(draw[giver])) {
        if !cards.contains(&card) {
            cards.push(card);
        }
        if cards.len() == 3 {
            break;
        }
    }
    cards.sort_unstable();
    cards
}

/// Those of `others` whose card follows from some card of `giver`.
fn told_by(draws: &[Draw], giver: usize, others: &[usize], enough: usize) -> Vec<usize> {
    let cards: Vec<usize> = draws.iter().map(|draw| usize::from(draw[giver])).collect();
    let mut cases = gather(&cards, draws[0].len());
    cases.retain(|case| case.len() >= enough);
    let is_told = |&other: &usize| {
        let agree = |case: &Vec<usize>| {
            case.iter().take(PLENTY).all(|&at| draws[at][other] == draws[case[0]][other])
        };
        other != giver && cases.iter().any(agree)
    };
    others.iter().copied().filter(is_told).collect()
}
