//! Schemes that no honest organiser makes: one for each check of `Scheme::layout`.

use super::*;
use crate::methods::LayoutError::{self, Invalid, Limit};
use crate::methods::m4::{Choices, PartWay};
use crate::methods::{Note, Warning};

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

fn sieve(tables: u32, trials: u32) -> Vec<PartWay> {
    vec![PartWay::Sieve { tables, trials }]
}

fn party_error(group: &Group, choices: Choices, dealers: usize) -> Option<LayoutError> {
    let everybody = Vec::from_iter(0..group.names.len());
    Scheme::M4(choices).party_layout(&group.rules, &everybody, dealers).err()
}

#[test]
fn a_sieve_needs_a_party_two_tables_and_a_trial_for_each() {
    assert_eq!(after(|c| c.ways = sieve(2, 2)), Some(Invalid("only a party can have a sieve")));
    let error = |one_loop, ways| {
        party_error(&group(&[1; 8], &[]), Choices { one_loop, ..stepping(8, 1, ways) }, 2)
    };
    assert_eq!(error(false, sieve(2, 2)), None);
    assert_eq!(error(true, sieve(2, 2)), Some(Invalid("one loop cannot have a sieve")));
    assert_eq!(error(false, sieve(1, 2)), Some(Invalid("a sieve needs two tables or more")));
    assert_eq!(error(false, sieve(3, 2)), Some(Invalid("a sieve needs a trial for each table")));
}

#[test]
fn a_party_past_a_limit_is_refused() {
    let singles = |people: u32, ways, dealers| {
        party_error(&group(&vec![1; people as usize], &[]), stepping(people, 1, ways), dealers)
    };
    let (wide, large) =
        ("the sieves' tables are too large", "the finished file would be too large");
    let terms = "the sieves have too many trials for so many givers";
    let bounds = [
        ((8, sieve(16, 16), 2), (8, sieve(17, 17), 2), "a sieve has too many tables"),
        ((446, sieve(2, 2), 2), (447, sieve(2, 2), 2), wide),
        ((100, sieve(2, 200_000), 2), (100, sieve(2, 200_001), 2), terms),
        ((8, sieve(2, 249_000), 2), (8, sieve(2, 250_000), 2), large),
        ((8, sieve(2, 124_000), 3), (8, sieve(2, 125_000), 3), large),
    ];
    for (within, past, what) in bounds {
        assert_eq!(singles(within.0, within.1, within.2), None, "{what}");
        assert_eq!(singles(past.0, past.1, past.2), Some(Limit(what)));
    }
    assert_eq!(singles(8, sieve(2, u32::MAX), 2), Some(Limit("the sieves have too many trials")));
    // The cells of all parts count together.
    let halves = only(632, |a, b| a % 2 == b % 2);
    let both = stepping(632, 2, [sieve(2, 2), sieve(2, 2)].concat());
    assert_eq!(party_error(&halves, both, 2), Some(Limit(wide)));
    let tested = stepping(18_000, 6_000, vec![PartWay::Candidates { count: 1 }]);
    let too_many = Some(Limit("too many cells would be tested"));
    assert_eq!(party_error(&group(&[6_000; 3], &[]), tested, 2), too_many);
}

#[test]
fn dealers_refuse_a_sieve_that_tells_too_much_and_the_advice_says_why() {
    let is_fair = |group: &Group, step, ways| {
        let people = group.names.len();
        let scheme = Scheme::M4(stepping(people as u32, step, ways));
        let layout = scheme.party_layout(&group.rules, &Vec::from_iter(0..people), 2).unwrap();
        let advice = advise_party(&group.names, &group.rules, &scheme, &[None; 2], &layout);
        let is_fair = sieve_is_fair(&group.rules, &layout);
        assert_eq!(advice.warnings.contains(&Warning::TellingSieve), !is_fair);
        assert_eq!(advice.notes.iter().any(|note| matches!(note, Note::Sieve { .. })), is_fair);
        is_fair
    };
    let singles =
        |people, tables, trials| is_fair(&group(&vec![1; people], &[]), 1, sieve(tables, trials));
    // 9 of 24 orders pass for four people, and 1 in e for many.
    assert!(singles(4, 4, 55) && !singles(4, 4, 57) && !singles(4, 16, 100_000));
    assert!(!singles(32, 3, 20) && singles(33, 2, 20));
    // The share is only estimated here.
    let picky = group(&[1; 40], &[(0, 5)]);
    assert!(is_fair(&picky, 1, sieve(2, 55)) && !is_fair(&picky, 1, sieve(2, 62)));
    // One telling sieve is enough.
    let halves = only(8, |a, b| a % 2 == b % 2);
    let both = |trials| is_fair(&halves, 2, [sieve(4, 20), sieve(4, trials)].concat());
    assert!(both(20) && !both(60));
}

#[test]
fn a_hopeless_sieve_is_told_without_listing_its_rules() {
    let (office, everybody) = (group(&[1_000; 3], &[]), Vec::from_iter(0..3_000));
    let scheme = Scheme::M4(stepping(3_000, 1_000, sieve(2, 2)));
    let layout = scheme.party_layout(&office.rules, &everybody, 2).unwrap();
    assert_eq!(advise_party(&office.names, &office.rules, &scheme, &[None; 2], &layout).risk, 1.0);
}

#[test]
fn a_mend_gives_known_givers_different_permitted_cards() {
    let rules = group(&[1; 6], &[]).rules;
    let error = |givers: &[usize], change: fn(&mut Choices)| {
        let mut choices = Choices { draw: vec![5, 0], ..stepping(0, 0, vec![PartWay::Catalogue]) };
        change(&mut choices);
        Scheme::M4(choices).party_layout(&rules, givers, 2).err()
    };
    assert_eq!(error(&[1, 3], |_| ()), None);
    assert_eq!(error(&[1, 3], |c| (c.narrow, c.piles) = (true, vec![7, 7])), None);
    let loops = "loops go through everybody";
    type Change = fn(&mut Choices);
    let cases: [(&[usize], Change, _); 10] = [
        (&[3, 1], |_| (), "the givers are out of order"),
        (&[1, 1], |_| (), "the givers are out of order"),
        (&[1, 6], |_| (), "a giver is unknown"),
        (&[], |c| c.draw.clear(), "a giver is unknown"),
        (&[1, 3], |c| c.one_loop = true, loops),
        (&[1, 3], |c| c.draw[1] = 5, "the plan's draw is no permutation"),
        (&[1, 3], |c| c.draw[1] = 6, "the plan's draw is no permutation"),
        (&[1, 3], |c| c.draw.push(2), "the plan's draw is no permutation"),
        (&[1, 3], |c| c.draw[1] = 3, "the plan's draw breaks a rule"),
        (
            &[1, 3],
            |c| (c.narrow, c.piles) = (true, vec![0; 6]),
            "there must be a pile for each person",
        ),
    ];
    for (givers, change, reason) in cases {
        assert_eq!(error(givers, change), Some(Invalid(reason)));
    }
    assert_eq!(Scheme::M1.party_layout(&rules, &[1, 3, 4], 2).err(), Some(Invalid(loops)));
}
