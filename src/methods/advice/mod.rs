//! What a plan costs and gives away. It all follows from the plan alone, so that whoever made the
//! plan can hide nothing from those who are asked to join it.

mod leaks;
mod m4;
mod remarks;

use num_bigint::BigUint;
use serde::Serialize;

pub use remarks::{Note, Pile, Quota, Warning};

use super::layout::{Hand, Layout};
use super::load::Load;
use super::options::MAIL_BYTES;
use super::size::transcript::saved_by_vetoes;
use super::words::named;
use super::{Method, Scheme, Way, m1, m3};
use crate::rules::{Rules, log10};

/// The number of dealers that the advice compares with.
const FEW_DEALERS: usize = 3;

/// What a plan costs and gives away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The method.
    pub method: Method,
    /// The ways that M4 uses here; empty for the other methods.
    pub ways: Vec<Way>,
    /// The most turns that one person takes.
    pub turns: usize,
    /// The most times that the file changes hands, if it goes to one person at a time.
    pub hand_offs: usize,
    /// The number of possible results in decimal, or `None` if it is only estimated.
    pub outcomes: Option<String>,
    /// The logarithm of that number, exact or estimated.
    pub outcomes_log10: f64,
    /// The expected size of the finished file.
    pub bytes: u64,
    /// The chance that the draw fails and must be redone.
    pub risk: f64,
    /// What people should know before they join.
    pub warnings: Vec<Warning>,
    /// What else is worth knowing.
    pub notes: Vec<Note>,
}

/// The advice on a plan. `layout` must be the one that `scheme` gave for these rules.
pub(crate) fn advise(
    names: &[String],
    rules: &Rules,
    scheme: &Scheme,
    dealers: &[u32],
    layout: &Layout,
) -> Advice {
    let people = names.len();
    let dealers: Vec<usize> = dealers.iter().map(|&seat| seat as usize).collect();
    let judges = |seat: usize| matches!(&layout.hands[seat], Hand::Drawn { forbidden, .. } if !forbidden.is_empty());
    let verdicts = (0..people).filter(|&seat| judges(seat)).count();
    // Joins, shuffles, unlocks and verdicts; whoever shuffles last unlocks in the same turn.
    let hand_offs = |dealers: usize| people + dealers * layout.stages.len() - 1 + verdicts;
    let mut advice = Advice {
        method: scheme.method(),
        ways: Vec::new(),
        turns: layout.stages.len() + 1 + usize::from(dealers.iter().any(|&seat| judges(seat))),
        hand_offs: hand_offs(dealers.len()),
        outcomes: None,
        outcomes_log10: 0.0,
        bytes: expected_bytes(layout, names, rules, dealers.len()),
        risk: 0.0,
        warnings: Vec::from_iter((people == 3).then_some(Warning::ThreePeople)),
        notes: Vec::new(),
    };
    match scheme {
        Scheme::M1 => advice.count(&m1::outcomes(people)),
        Scheme::M2 | Scheme::M3 => {
            advice.count(&m3::outcomes(people, rules.households().len()));
            advice.warnings.extend((people < 6).then_some(Warning::LoopOfTwo));
        }
        Scheme::M4(choices) => advice.add_m4(names, rules, choices, dealers.len()),
    }
    if dealers.windows(2).all(|pair| rules.household_of(pair[0]) == rules.household_of(pair[1])) {
        advice.warnings.push(Warning::DealersInOneHousehold { dealers: named(names, &dealers) });
    }
    if advice.bytes > MAIL_BYTES {
        advice.warnings.push(Warning::LargeFile { bytes: advice.bytes });
    }
    if dealers.len() > FEW_DEALERS {
        advice.notes.push(Note::FewerDealers {
            dealers: FEW_DEALERS,
            hand_offs: hand_offs(FEW_DEALERS),
            bytes: expected_bytes(layout, names, rules, FEW_DEALERS),
        });
    }
    advice.notes.push(Note::EverybodyNeeded);
    advice
}

fn expected_bytes(layout: &Layout, names: &[String], rules: &Rules, dealers: usize) -> u64 {
    Load::of(layout).bytes(names, rules, dealers) - saved_by_vetoes(layout)
}

impl Advice {
    fn count(&mut self, outcomes: &BigUint) {
        self.outcomes = Some(outcomes.to_string());
        self.outcomes_log10 = log10(outcomes);
    }
}
