//! Each method's exact distribution, against its envelope procedure or brute force.

use super::clear::{Chances, chances, mapped, shuffled};
use super::*;
use crate::methods::m4::{Choices, PartWay};
use crate::rules::is_one_loop;
use crate::rules::tests::brute_force;

type Results = Chances<Option<Vec<usize>>>;

fn assert_same(got: &Results, expected: &Results) {
    assert_eq!(Vec::from_iter(got.keys()), Vec::from_iter(expected.keys()));
    assert!(got.values().zip(expected.values()).all(|(a, b)| (a - b).abs() < 1e-12));
}

/// Shuffles the envelopes in each run of places, in turn.
fn shuffle(stack: Chances<Vec<usize>>, runs: &[std::ops::Range<usize>]) -> Chances<Vec<usize>> {
    runs.iter().fold(stack, |stack, run| shuffled(stack, &Vec::from_iter(run.clone())))
}

/// Cuts the stack into two piles. In each, a card moves to the envelope above, the top one down.
fn cut_and_shift(stack: Chances<Vec<usize>>, cut: usize) -> Results {
    mapped(stack, |stack| {
        let mut card_in = vec![0; stack.len()];
        for pile in [&stack[..cut], &stack[cut..]] {
            for (depth, &envelope) in pile.iter().enumerate() {
                card_in[envelope] = pile[(depth + 1) % pile.len()];
            }
        }
        Some(card_in)
    })
}

fn stack(envelopes: impl IntoIterator<Item = usize>) -> Chances<Vec<usize>> {
    Chances::from([(envelopes.into_iter().collect(), 1.0)])
}

fn assert_method(group: &Group, wanted: Method, paper: &Results) {
    let planned = group.plan(&method(wanted));
    assert_same(&chances(&planned.layout), paper);
    assert_eq!(planned.advice.outcomes, Some(paper.len().to_string()));
    let keeps_rules = |draw: &Vec<usize>| (0..draw.len()).all(|k| group.rules.allows(k, draw[k]));
    assert!(paper.keys().flatten().all(keeps_rules));
}

#[test]
fn m1_is_its_envelope_procedure_and_gives_every_loop_equally_often() {
    for (people, loops) in [(3, 2), (4, 6), (5, 24), (6, 120)] {
        let paper = cut_and_shift(shuffled(stack(0..people), &Vec::from_iter(0..people)), people);
        assert_eq!(paper.len(), loops);
        assert!(paper.values().all(|chance| (chance * loops as f64 - 1.0).abs() < 1e-9));
        assert_method(&group(&vec![1; people], &[]), Method::M1, &paper);
    }
}

#[test]
fn m2_is_its_envelope_procedure() {
    for people in 4..=7 {
        // The couple is seats 1 and 2. Their envelopes lie on top, and are shuffled apart.
        let mixed = shuffle(stack([1, 2, 0].into_iter().chain(3..people)), &[0..2, 2..people]);
        let half = 2 + (people - 2) / 2;
        let piles = mapped(mixed, |s| [&s[..1], &s[2..half], &s[1..2], &s[half..]].concat());
        let sizes = [vec![1, 2], vec![1; people - 3]].concat();
        assert_method(&group(&sizes, &[]), Method::M2, &cut_and_shift(piles, half - 1));
    }
}

#[test]
fn m3_is_its_envelope_procedure() {
    for (couples, singles) in [(2, 0), (2, 1), (2, 2), (2, 3), (3, 0), (3, 1), (1, 3)] {
        let (people, paired) = (2 * couples + singles, 2 * couples);
        let runs = (0..couples).map(|c| 2 * c..2 * c + 2).chain(std::iter::once(paired..people));
        let mixed = shuffle(stack(0..people), &Vec::from_iter(runs));
        // Dealing by turns splits each couple, and spreads the singles.
        let dealt = mapped(mixed, |s| {
            s.iter().step_by(2).chain(s[1..].iter().step_by(2)).copied().collect()
        });
        let cut = people.div_ceil(2);
        let paper = cut_and_shift(shuffle(dealt, &[0..cut, cut..people]), cut);
        assert_method(
            &group(&[vec![2; couples], vec![1; singles]].concat(), &[]),
            Method::M3,
            &paper,
        );
    }
}

/// Checks that M4 with at most `most` candidates is uniform over the permitted draws that
/// `keeps` accepts, and that the advice has their number and the chance of failure right.
fn assert_uniform(
    group: &Group,
    options: &Options,
    most: u32,
    keeps: impl Fn(&Choices, &[usize]) -> bool,
) -> usize {
    let Planned { scheme: Scheme::M4(mut choices), dealers, .. } = group.plan(options) else {
        panic!("not M4")
    };
    for way in &mut choices.ways {
        if let PartWay::Candidates { count } | PartWay::Quotas { count, .. } = way {
            *count = most.min(*count);
        }
    }
    let mut draws = brute_force(&group.rules);
    draws.retain(|draw| keeps(&choices, draw));
    let Planned { layout, advice, .. } = group.lay_out(Scheme::M4(choices), dealers);
    let mut got = chances(&layout);
    let risk = got.remove(&None).unwrap_or(0.0);
    let each = (1.0 - risk) / draws.len() as f64;
    assert_same(&got, &draws.into_iter().map(|draw| (Some(draw), each)).collect());
    assert!((advice.risk - risk).abs() < 1e-9, "{} for {risk}", advice.risk);
    assert_eq!(advice.outcomes, Some(got.len().to_string()));
    got.len()
}

#[test]
fn catalogues_and_candidates_are_uniform_over_the_permitted_draws() {
    let groups = [
        (group(&[1; 4], &[]), 2),
        (group(&[2, 2], &[]), 2),
        (group(&[1; 3], &[(0, 1)]), 3),
        (group(&[2, 1, 1, 1], &[(2, 3), (4, 0)]), 1),
        (group(&[2, 2, 2], &[(0, 2), (0, 3), (0, 4), (3, 1)]), 1),
        (group(&[3, 3], &[(0, 3)]), 1),
    ];
    for (group, most) in groups {
        for way in [Way::Catalogue, Way::Candidates] {
            assert_uniform(&group, &by(way, false), most, |_, _| true);
            assert_uniform(&group, &by(way, true), most, |_, draw| {
                is_one_loop(draw.len(), |k| draw[k])
            });
        }
    }
}

#[test]
fn quotas_are_uniform_over_the_permitted_draws_that_meet_them() {
    let groups = [
        (group(&[3, 1, 1, 1, 1], &[]), 1),
        (group(&[3, 3, 1], &[(0, 3), (4, 6)]), 1),
        (group(&[3, 2, 2], &[(3, 0)]), 1),
        (group(&[3, 3, 2], &[]), 1),
    ];
    for (group, most) in groups {
        assert_uniform(&group, &by(Way::Quotas, false), most, |choices, draw| {
            let [PartWay::Quotas { teams, .. }] = &choices.ways[..] else { panic!("no quotas") };
            assert!(!teams.is_empty());
            let team = |k| teams.iter().position(|&t| t as usize == group.rules.household_of(k));
            let quotas = |draw: Vec<usize>| {
                let mut pairs: Vec<_> = (0..draw.len()).map(|k| (team(k), team(draw[k]))).collect();
                pairs.sort_unstable();
                pairs
            };
            quotas(draw.to_vec()) == quotas(choices.draw.iter().map(|&k| k as usize).collect())
        });
    }
}

#[test]
fn piles_are_uniform_over_the_permitted_draws_that_keep_them() {
    for group in [group(&[1; 8], &[]), group(&[2, 2, 2, 1], &[(0, 2), (6, 5)])] {
        let draws = assert_uniform(&group, &by(Way::Piles, false), 1, |choices, draw| {
            let santa = |k: usize| choices.draw.iter().position(|&r| r as usize == k).unwrap();
            (0..draw.len()).all(|k| choices.piles[k] == choices.piles[santa(draw[k])])
        });
        assert!(draws > 1 && draws < brute_force(&group.rules).len());
    }
}

#[test]
fn a_catalogue_keeps_its_chances_beside_a_part_with_two_stages() {
    let ways = vec![PartWay::Catalogue, PartWay::Quotas { count: 2, teams: vec![0, 3] }];
    let draw = vec![4, 3, 5, 1, 0, 2];
    let choices = Choices { one_loop: false, narrow: false, draw, piles: Vec::new(), ways };
    let group = group(&[3, 3], &[(0, 3), (3, 0)]);
    let planned = group.lay_out(Scheme::M4(choices), vec![0, 3]);
    assert_eq!(planned.layout.stages.len(), 2);
    let each = |draw| (Some(draw), (8.0 / 9.0) / 16.0);
    let mut expected: Results = brute_force(&group.rules).into_iter().map(each).collect();
    expected.insert(None, 1.0 / 9.0);
    assert_same(&chances(&planned.layout), &expected);
}

#[test]
fn four_singles_have_nine_draws_and_two_couples_four_of_which_two_are_loops() {
    let m4 = method(Method::M4);
    assert_eq!(assert_uniform(&group(&[1; 4], &[]), &m4, 1, |_, _| true), 9);
    let couples = group(&[2, 2], &[]);
    assert_eq!(chances(&couples.plan(&Options::default()).layout).len(), 4);
    assert_eq!(chances(&couples.plan(&with(|o| o.one_loop = true)).layout).len(), 2);
}
