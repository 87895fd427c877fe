//! Schemes that no honest organiser makes: one for each check of `Scheme::layout`.

use super::*;
use crate::methods::LayoutError::{self, Invalid, Limit};
use crate::methods::m4::{Choices, PartWay};

/// Sound choices in which everybody draws whoever is `step` seats further.
fn stepping(people: u32, step: u32, ways: Vec<PartWay>) -> Choices {
    let draw = (0..people).map(|k| (k + step) % people).collect();
    Choices { one_loop: false, narrow: false, draw, piles: Vec::new(), ways }
}

fn error(group: &Group, choices: Choices) -> Option<LayoutError> {
    Scheme::M4(choices).layout(&group.rules, 2).err()
}

/// The error after one change to sound choices for households of 3, 3 and 2.
fn after(change: impl FnOnce(&mut Choices)) -> Option<LayoutError> {
    let mut choices = stepping(8, 3, vec![PartWay::Candidates { count: 5 }]);
    change(&mut choices);
    error(&group(&[3, 3, 2], &[]), choices)
}

fn quotas(count: u32, teams: &[u32]) -> Vec<PartWay> {
    vec![PartWay::Quotas { count, teams: teams.to_vec() }]
}

#[test]
fn m1_to_m3_refuse_rules_that_they_could_break() {
    let cases: [(Scheme, &[usize], &[_]); 11] = [
        (Scheme::M1, &[2, 1, 1], &[]),
        (Scheme::M1, &[3, 1, 1, 1], &[]),
        (Scheme::M1, &[1, 1, 1], &[(0, 1)]),
        (Scheme::M2, &[1, 1, 1, 1], &[]),
        (Scheme::M2, &[2, 2, 1], &[]),
        (Scheme::M2, &[2, 1], &[]),
        (Scheme::M2, &[2, 1, 1], &[(2, 3)]),
        (Scheme::M3, &[1, 1, 1, 1], &[]),
        (Scheme::M3, &[2, 1], &[]),
        (Scheme::M3, &[2, 3, 1], &[]),
        (Scheme::M3, &[2, 2], &[(0, 2)]),
    ];
    for (scheme, sizes, bans) in cases {
        let layout = scheme.layout(&group(sizes, bans).rules, 2);
        assert!(matches!(layout, Err(Invalid(_))), "{scheme:?} {sizes:?} {bans:?}");
    }
}

#[test]
fn the_plans_draw_must_be_permitted() {
    assert_eq!(after(|_| ()), None);
    let no_permutation = Some(Invalid("the plan's draw is no permutation"));
    assert_eq!(after(|c| _ = c.draw.pop()), no_permutation);
    assert_eq!(after(|c| c.draw.push(8)), no_permutation);
    assert_eq!(after(|c| c.draw[0] = 4), no_permutation);
    assert_eq!(after(|c| c.draw[0] = u32::MAX), no_permutation);
    assert_eq!(after(|c| c.draw.swap(0, 6)), Some(Invalid("the plan's draw breaks a rule")));
}

#[test]
fn one_loop_takes_a_loop_and_neither_quotas_nor_piles() {
    let looped = |change: fn(&mut Choices)| {
        after(|choices| {
            choices.one_loop = true;
            change(choices);
        })
    };
    assert_eq!(looped(|_| ()), None);
    assert_eq!(looped(|c| c.draw.swap(0, 1)), Some(Invalid("the plan's draw is not one loop")));
    assert_eq!(looped(|c| c.ways = quotas(1, &[0])), Some(Invalid("one loop cannot have quotas")));
    let piled = looped(|c| (c.narrow, c.piles) = (true, vec![0; 8]));
    assert_eq!(piled, Some(Invalid("one loop cannot have piles")));
}

#[test]
fn piles_need_narrowing_and_cover_everybody() {
    assert_eq!(after(|c| (c.narrow, c.piles) = (true, vec![u32::MAX; 8])), None);
    assert_eq!(after(|c| c.piles = vec![0; 8]), Some(Invalid("piles need narrowing")));
    let short = after(|c| (c.narrow, c.piles) = (true, vec![0; 7]));
    assert_eq!(short, Some(Invalid("there must be a pile for each person")));
}

#[test]
fn each_part_needs_one_way_with_candidates() {
    let miscounted = Some(Invalid("there must be one way for each part"));
    assert_eq!(after(|c| c.ways.clear()), miscounted);
    assert_eq!(after(|c| c.ways.push(PartWay::Catalogue)), miscounted);
    let empty = Some(Invalid("a part has no candidates"));
    assert_eq!(after(|c| c.ways = vec![PartWay::Candidates { count: 0 }]), empty);
    assert_eq!(after(|c| c.ways = quotas(0, &[0])), empty);
}

#[test]
fn teams_are_large_households_in_order() {
    assert_eq!(after(|c| c.ways = quotas(1, &[0, 3])), None);
    for teams in [[3, 0], [3, 3]] {
        assert_eq!(
            after(|c| c.ways = quotas(1, &teams)),
            Some(Invalid("the teams are out of order"))
        );
    }
    for team in [1, 6, 8, u32::MAX] {
        let unknown = Some(Invalid("a team is not a household of three or more"));
        assert_eq!(after(|c| c.ways = quotas(1, &[team])), unknown);
    }
}

#[test]
fn too_many_rows_are_refused() {
    let rows = Some(Limit("the table has too many rows"));
    assert_eq!(after(|c| c.ways = vec![PartWay::Candidates { count: u32::MAX }]), rows);
    let of_four = |count| stepping(4, 1, vec![PartWay::Candidates { count }]);
    assert_eq!(error(&group(&[1; 4], &[]), of_four(25_001)), rows);
    assert_eq!(error(&group(&[1; 4], &[]), of_four(25_000)), None);
    // The rows of all parts count together.
    let ways = vec![PartWay::Candidates { count: 20_000 }; 2];
    assert_eq!(error(&group(&[3, 3], &[]), stepping(6, 3, ways)), rows);
}

#[test]
fn too_large_a_file_is_refused() {
    let large = Some(Limit("the finished file would be too large"));
    assert_eq!(Scheme::M1.layout(&group(&[1; 4000], &[]).rules, 100).err(), large);
    // Listing each person's 6,000 forbidden names would take a gigabyte.
    let choices = stepping(18_000, 6_000, vec![PartWay::Candidates { count: 1 }]);
    assert_eq!(error(&group(&[6_000; 3], &[]), choices), large);
    let catalogue = Scheme::M4(stepping(8, 1, vec![PartWay::Catalogue]));
    assert_eq!(catalogue.layout(&group(&[1; 8], &[]).rules, 100).err(), large);
}

#[test]
fn too_large_a_catalogue_is_refused() {
    let large = Some(Limit("a catalogue is too large"));
    let catalogue = |people| stepping(people, 1, vec![PartWay::Catalogue]);
    assert_eq!(error(&group(&[1; 100], &[]), catalogue(100)), large);
    // Two draws each, but only one has few enough givers.
    let ring = |people: usize| only(people, |a, b| matches!((b + people - a) % people, 1 | 2));
    assert_eq!(error(&ring(128), catalogue(128)), None);
    assert_eq!(error(&ring(129), catalogue(129)), large);
}
