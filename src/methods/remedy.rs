//! Working out what would mend a draw that is impossible or too large.

use rand::Rng;

use super::load::Load;
use super::m4::fit::Fitting;
use super::words::named;
use super::{Options, PlanError, Remedy};
use crate::limits;
use crate::rules::{Clash, Pool, Rules};

pub(super) fn impossible(names: &[String], rules: &Rules, clash: &Clash) -> PlanError {
    let people = rules.people();
    let largest = rules.households().into_iter().max_by_key(Vec::len).unwrap_or_default();
    let remedy = match clash.exclusion.filter(|_| 2 * largest.len() <= people) {
        Some((giver, recipient)) => Remedy::DropExclusion {
            giver: names[giver].clone(),
            recipient: names[recipient].clone(),
        },
        None => Remedy::SplitHousehold { members: named(names, &largest) },
    };
    let others = |these: &[usize]| -> Vec<String> {
        (0..people).filter(|k| these.binary_search(k).is_err()).map(|k| names[k].clone()).collect()
    };
    // The same clash can be told from the other side; take the one with fewer names.
    if clash.givers.len() + clash.recipients.len() <= people {
        let (givers, recipients) = (named(names, &clash.givers), named(names, &clash.recipients));
        PlanError::TooFewRecipients { givers, recipients, remedy }
    } else {
        let (givers, recipients) = (others(&clash.givers), others(&clash.recipients));
        PlanError::TooFewGivers { recipients, givers, remedy }
    }
}

/// `load` is for a number of dealers; `others` are remedies besides dealers and size.
pub(super) fn too_big(
    names: &[String],
    rules: &Rules,
    options: &Options,
    dealers: usize,
    load: impl Fn(usize) -> Option<Load>,
    others: Vec<Remedy>,
) -> PlanError {
    let fits =
        |dealers, max| load(dealers).is_some_and(|load| load.fits(names, rules, dealers, max));
    let bytes = load(dealers).filter(|_| fits(dealers, u64::MAX));
    let bytes = bytes.map(|load| load.bytes(names, rules, dealers));
    let fewer = (2..dealers).rev().find(|&dealers| fits(dealers, options.max_bytes));
    let mut remedies = Vec::from_iter(fewer.map(|dealers| Remedy::FewerDealers { dealers }));
    remedies.extend(bytes.map(|bytes| Remedy::LargerFile { megabytes: bytes.div_ceil(1_000_000) }));
    remedies.extend(others);
    let max_bytes = options.max_bytes.min(limits::FILE_BYTES as u64);
    PlanError::TooBig { bytes, max_bytes, remedies }
}

/// Changes to rules or options, each of which was tried and made M4 fit.
pub(super) fn for_m4(
    names: &[String],
    rules: &Rules,
    options: &Options,
    whole: &Pool,
    dealers: usize,
    rng: &mut impl Rng,
) -> Vec<Remedy> {
    // Dropping rules leaves the draw in `whole` permitted.
    let mut fits = |rules: &Rules, options: &Options| {
        let mut fitting = Fitting::new(names, rules, options, whole.clone());
        fitting.shrink(dealers, rng);
        fitting.fits(dealers)
    };
    let mut remedies = Vec::new();
    if let Some(forced) = options.way
        && fits(rules, &Options { way: None, ..options.clone() })
    {
        remedies.push(Remedy::AnyWay { forced });
    }
    if options.one_loop && fits(rules, &Options { one_loop: false, ..options.clone() }) {
        remedies.push(Remedy::AnyLoops);
    }
    // Without a way that needs M4, plain couples get M3 and no rules get M1.
    let plain = |rules: &Rules| {
        let auto = options.method.is_none() && options.way.is_none();
        let kept = rules.couples().is_some_and(|couples| couples.is_empty() || !options.one_loop);
        let load = Load::loops(rules.people());
        auto && kept && load.fits(names, rules, dealers, options.max_bytes)
    };
    let longest = (0..rules.people()).map(|giver| rules.excluded(giver).len()).max().unwrap_or(0);
    let kept = (0..longest.min(4)).rev().find(|&most| {
        let fewer = rules.with_exclusions_cut_to(most);
        plain(&fewer) || fits(&fewer, options)
    });
    match kept {
        Some(most) => remedies.push(Remedy::FewerExclusions { most }),
        None if plain(&Rules::new(rules.people(), &[], &[])) => remedies.push(Remedy::DropAllRules),
        None => {}
    }
    if !options.narrow && fits(rules, &Options { narrow: true, ..options.clone() }) {
        remedies.push(Remedy::Narrow);
    }
    remedies
}
