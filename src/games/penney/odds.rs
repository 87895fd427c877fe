//! Exact odds, by counting every order of the deck's colours.

use std::collections::BTreeMap;

use super::{Colour, DECK, EACH_COLOUR, Run, check_runs};
use crate::games::GameError;

/// The chances of the three endings. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The first player wins.
    pub first: f64,
    /// The second player wins.
    pub second: f64,
    /// Both take as many tricks.
    pub tie: f64,
    /// The same as counts of the C(52, 26) orders of the colours: first, second, tie.
    pub orders: [u64; 3],
}

/// All that the rest of a game depends on, besides the number of cards dealt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    reds: usize,
    /// How many colours of each run the table ends in.
    matched: [usize; 2],
    /// The first player's tricks less the second's.
    lead: i32,
}

/// The exact odds of two different runs of the same length, whatever that length is. Longer runs
/// can be matched further but win fewer tricks, so the number of states stays small.
pub fn odds(first: &Run, second: &Run) -> Result<Odds, GameError> {
    check_runs(first, second)?;
    let length = first.colours().len();
    let steps = [steps(first.colours()), steps(second.colours())];
    let mut states = BTreeMap::from([(State { reds: 0, matched: [0, 0], lead: 0 }, 1_u64)]);
    for dealt in 0..DECK {
        let mut next = BTreeMap::new();
        for (state, orders) in states {
            for (colour, used) in [(Colour::Red, state.reds), (Colour::Black, dealt - state.reds)] {
                if used == EACH_COLOUR {
                    continue;
                }
                let reds = state.reds + usize::from(colour == Colour::Red);
                let matched = [0, 1].map(|run| steps[run][state.matched[run]][colour as usize]);
                let (matched, lead) = match matched.map(|matched| matched == length) {
                    [true, _] => ([0, 0], state.lead + 1),
                    [_, true] => ([0, 0], state.lead - 1),
                    _ => (matched, state.lead),
                };
                *next.entry(State { reds, matched, lead }).or_insert(0) += orders;
            }
        }
        states = next;
    }
    let orders: [u64; 3] = [1, -1, 0].map(|sign| {
        states.iter().filter(|(state, _)| state.lead.signum() == sign).map(|(_, n)| n).sum()
    });
    // C(52, 26) is below 2^53, so the counts convert without loss.
    let all = orders.iter().sum::<u64>() as f64;
    let [first, second, tie] = orders.map(|count| count as f64 / all);
    Ok(Odds { first, second, tie, orders })
}

/// For each number of colours matched so far: how many are matched after a red card, and after a
/// black one.
fn steps(run: &[Colour]) -> Vec<[usize; 2]> {
    let after = |matched: usize, card: Colour| {
        let table = [&run[..matched], &[card]].concat();
        (1..=table.len()).rev().find(|&n| table.ends_with(&run[..n])).unwrap_or(0)
    };
    (0..run.len()).map(|n| [after(n, Colour::Red), after(n, Colour::Black)]).collect()
}
