//! Real groups' shapes must fit the default size, and give permitted draws.

use rand::seq::SliceRandom;

use super::*;
use crate::methods::load::Load;
use crate::methods::size::{Format, Scales};
use crate::methods::{Note, Warning};
use crate::rules::{Pool, find_draw};

/// These households, after `years` draws that never repeated a pair.
fn seasoned(sizes: &[usize], years: usize, seed: u64) -> Group {
    let (mut bans, mut rng) = (Vec::new(), rng(seed));
    for _ in 0..years {
        let rules = group(sizes, &bans).rules;
        let mut year = Pool::whole(find_draw(&rules).unwrap());
        year.stir(&rules, &mut rng);
        bans.extend(year.draw.into_iter().enumerate());
    }
    group(sizes, &bans)
}

fn assert_fits(group: &Group, options: &Options) -> Advice {
    let Planned { layout, mut advice, dealers, .. } = group.plan(options);
    let large = Warning::LargeFile { bytes: advice.bytes };
    assert_eq!(advice.warnings.pop_if(|last| *last == large).is_some(), advice.bytes > 14_000_000);
    let scales = Scales::new(Format::Transcript, &group.names, &group.rules, group.names.len());
    let most = scales.bytes(&Load::of(&layout), dealers.len());
    assert!(advice.bytes <= most && most <= 25_000_000, "{most}");
    assert!(advice.risk <= 1e-4, "{}", advice.risk);
    let mut draw = clear::run(&layout, &mut rng(2)).unwrap();
    assert!(draw.iter().enumerate().all(|(giver, &card)| group.rules.allows(giver, card)));
    draw.sort_unstable();
    assert!(draw.into_iter().eq(0..group.names.len()));
    advice
}

#[test]
fn families_fit_with_everybody_dealing() {
    let shapes: [(&[usize], usize, Way); 6] = [
        (&[2; 4], 3, Way::Catalogue),
        (&[2; 6], 1, Way::Candidates),
        (&[2; 10], 1, Way::Candidates),
        (&[4, 4, 4], 2, Way::Quotas),
        (&[5, 5, 4, 4, 2], 1, Way::Quotas),
        (&[20, 20], 0, Way::Candidates),
    ];
    for (sizes, years, way) in shapes {
        let advice = assert_fits(&seasoned(sizes, years, 0), &Options::default());
        assert_eq!(advice.ways, [way], "{sizes:?}");
        let is_mild = |warning: &Warning| matches!(warning, Warning::CanWorkOut { .. });
        assert!(advice.warnings.iter().all(|w| way == Way::Catalogue && is_mild(w)), "{advice:?}");
    }
}

#[test]
fn two_households_of_twenty_need_no_verdicts() {
    let planned = group(&[20, 20], &[]).plan(&Options::default());
    assert_eq!((planned.layout.rows(), planned.advice.turns, planned.advice.risk), (40, 2, 0.0));
    assert_eq!(planned.advice.outcomes, Some(2_432_902_008_176_640_000u128.pow(2).to_string()));
}

#[test]
fn three_households_of_four_give_two_to_each_other() {
    let advice = assert_fits(&group(&[4, 4, 4], &[]), &by(Way::Quotas, false));
    let Some(Note::Quotas { teams, quotas }) = advice.notes.first() else { panic!("{advice:?}") };
    assert_eq!(teams[1], names(&[4, 5, 6, 7]));
    assert_eq!(Vec::from_iter(quotas.iter().map(|quota| quota.count)), [2; 6]);
}

#[test]
fn an_office_of_departments_takes_one_row_a_person() {
    let office = group(&[70, 55, 45, 40, 35, 25, 20, 10], &[]);
    let advice = assert_fits(&office, &dealers(3));
    assert_eq!((advice.ways, advice.turns, advice.warnings), (vec![Way::Quotas], 3, vec![]));
    assert_eq!(office.plan(&dealers(3)).layout.rows(), 300);
}

#[test]
fn ten_thousand_fit_with_five_dealers_though_not_in_a_mail() {
    let office = group(&[1_250; 8], &[]);
    let (scheme, seats) = choose(&office.names, &office.rules, &dealers(5), &mut rng(3)).unwrap();
    assert_eq!(scheme.layout(&office.rules, seats.len()).unwrap().rows(), 10_000);
    let crowd = group(&[1; 10_000], &[]);
    assert_eq!(crowd.plan(&dealers(2)).advice.warnings, []);
    // The first is within the default size, and the second only because that gives way.
    for count in [5, 6] {
        let warnings = crowd.plan(&dealers(count)).advice.warnings;
        assert!(matches!(warnings[..], [Warning::LargeFile { .. }]));
    }
}

#[test]
fn narrowing_fits_what_nothing_else_does() {
    let couples = seasoned(&[2; 12], 3, 0);
    let advice = assert_fits(&couples, &with(|o| o.narrow = true));
    assert!(advice.ways.contains(&Way::Piles));
    let households = group(&[3; 12], &[]);
    let advice = assert_fits(&households, &with(|o| o.narrow = true));
    assert!(matches!(advice.warnings[..], [Warning::NarrowQuotas { .. }]), "{advice:?}");
}

#[test]
fn tight_rules_among_a_hundred_make_a_small_catalogue() {
    let mut order: Vec<usize> = (0..100).collect();
    order.shuffle(&mut rng(4));
    let ring = only(100, |a, b| matches!((order[b] + 100 - order[a]) % 100, 1 | 2));
    assert_eq!(assert_fits(&ring, &Options::default()).outcomes.as_deref(), Some("2"));
    assert_eq!(assert_fits(&ring, &with(|o| o.one_loop = true)).outcomes.as_deref(), Some("1"));
}

#[test]
fn piles_are_the_widest_that_fit() {
    let (couples, narrow) = (seasoned(&[2; 12], 3, 0), with(|o| o.narrow = true));
    let piles = |advice: Advice| match &advice.warnings[0] {
        Warning::Piles { piles } => Vec::from_iter(piles.iter().map(|pile| pile.givers.len())),
        other => panic!("{other}"),
    };
    assert_eq!(piles(assert_fits(&couples, &narrow)), [12, 12]);
    let small = Options { max_bytes: 400_000, ..narrow };
    assert!(piles(assert_fits(&couples, &small)).iter().all(|&givers| givers >= 6));
}

/// The same households, as people who all exclude each other, and these bans.
fn as_exclusions(sizes: &[usize], bans: &[(usize, usize)]) -> Group {
    let written = group(sizes, bans);
    only(written.names.len(), |a, b| written.rules.allows(a, b))
}

#[test]
fn people_who_all_exclude_each_other_are_a_household() {
    let cases: [(&[usize], &[_]); 4] = [
        (&[4, 6, 3, 5], &[]),
        (&[2, 2, 2, 1], &[]),
        (&[4, 6, 3, 5], &[(0, 4), (4, 0), (1, 17), (11, 2)]),
        (&[3, 1, 1, 1, 1, 1], &[(3, 4), (4, 3), (5, 6)]),
    ];
    for (sizes, bans) in cases {
        let implied = as_exclusions(sizes, bans).rules.with_implied_households();
        assert_eq!(implied, group(sizes, bans).rules, "{sizes:?}");
    }
    let couple_and_child = group(&[2, 1, 1, 1, 1], &[(0, 2), (1, 2), (2, 0), (2, 1)]);
    assert_eq!(couple_and_child.rules.with_implied_households(), group(&[3, 1, 1, 1], &[]).rules);
}

#[test]
fn other_dense_rules_make_no_households() {
    let branches = only(12, |a, b| a / 4 == b / 4);
    let forced = only(9, |a, b| a > 2 || b == a + 3);
    for Group { rules, .. } in [branches, forced, as_exclusions(&[4, 1, 1, 1], &[])] {
        assert_eq!(rules.with_implied_households(), rules);
    }
}
