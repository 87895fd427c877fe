//! Which sieves give little away (`docs/methods.md`). The last dealer learns how many trials
//! passed, and that count depends a little on the order of the winner's table.

use super::party::PartyLayout;
use super::sieve::{FEWEST_TABLES, Sieve};
use crate::rules::{Board, Odds, Orders, Rules};

/// With many more passing trials, their count would tell the orders of a small part's tables apart.
const MOST_PASSES: f64 = 21.0;
/// The planner stays below that, so that no dealer's rounding can refuse its plan.
const MOST_PLANNED: f64 = 20.0;
/// The lowest risk that a sieve can be asked for. It takes about 14 passing trials.
pub(super) const LEAST_RISK: f64 = 1e-6;
/// Among fewer draws than this, a fraction of a bit is a real part of the secret.
const FEW_DRAWS: f64 = 1_000.0;

/// The tables that the planner takes. More give less away, but a large part's are costly.
pub(super) fn tables_for(givers: usize) -> u32 {
    if givers <= 32 { 4 } else { FEWEST_TABLES }
}

/// The bits that the last dealer learns on average of the draw of five couples with one year of
/// history, as a yardstick for any sieve with at least this many tables.
pub(super) fn typical_bits(tables: u32) -> f64 {
    if tables >= 4 { 0.26 } else { 0.63 }
}

/// The most trials that the planner gives a part with these odds.
pub(super) fn most_trials(odds: &Odds) -> u32 {
    (MOST_PLANNED / odds.likely_share) as u32
}

pub(super) fn has_few_draws(odds: &Odds) -> bool {
    odds.log10 < FEW_DRAWS.log10()
}

/// Whether a sieve has fewer tables or more trials than the planner ever gives it.
pub(super) fn tells_too_much(givers: usize, tables: u32, trials: u32, odds: &Odds) -> bool {
    tables < tables_for(givers) || f64::from(trials) * odds.likely_share > MOST_PASSES
}

/// Whether dealers may take steps in a plan with this layout, which these rules gave. The format
/// allows more: for a large part the share of permitted orders is only an estimate.
pub(crate) fn sieve_is_fair(rules: &Rules, layout: &PartyLayout) -> bool {
    !layout.sieves.iter().any(|sieve: &Sieve| {
        let odds = Board::new(rules, &sieve.pool(), Orders::All).odds();
        tells_too_much(sieve.givers.len(), sieve.tables as u32, sieve.trials as u32, &odds)
    })
}
