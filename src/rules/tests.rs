//! Matching, parts, lists, counts and estimates, against brute force.

use rand::{Rng, RngExt};

use super::*;

/// Every permitted draw, in lexicographic order.
pub(crate) fn brute_force(rules: &Rules) -> Vec<Vec<usize>> {
    (0..rules.people()).fold(vec![Vec::new()], |draws, giver| {
        let extend = |draw: &Vec<usize>| -> Vec<Vec<usize>> {
            let open = (0..rules.people()).filter(|k| rules.allows(giver, *k) && !draw.contains(k));
            open.map(|card| [&draw[..], &[card]].concat()).collect()
        };
        draws.iter().flat_map(extend).collect()
    })
}

fn random_rules(rng: &mut impl Rng) -> Rules {
    let people = rng.random_range(3..=7);
    let labels: Vec<usize> = (0..people).map(|_| rng.random_range(0..people)).collect();
    let bans: Vec<(usize, usize)> = (0..rng.random_range(0..3) * rng.random_range(0..2 * people))
        .map(|_| (rng.random_range(0..people), rng.random_range(0..people)))
        .collect();
    Rules::new(people, &gather(&labels, people), &bans)
}

/// Runs `check` on random rules that permit a draw, with everybody's pool and all those draws.
fn for_random_rules(check: impl Fn(&Rules, Pool, Vec<Vec<usize>>)) {
    let mut rng = public_rng();
    for rules in (0..250).map(|_| random_rules(&mut rng)) {
        if let Ok(draw) = find_draw(&rules) {
            check(&rules, Pool::whole(draw), brute_force(&rules));
        }
    }
}

fn narrow(draws: &[Vec<usize>]) -> Vec<Draw> {
    draws.iter().map(|draw| draw.iter().map(|&card| card as u16).collect()).collect()
}

#[test]
fn only_what_new_makes_is_canonical() {
    let rules = Rules::new(4, &[vec![2, 0]], &[(1, 3), (1, 0), (1, 3), (0, 2)]);
    assert!(rules.is_canonical(4) && !rules.is_canonical(3));
    let changes: [fn(&mut Rules); 9] = [
        |r| r.household.push(4),
        |r| r.excluded.push(Vec::new()),
        |r| r.household = vec![2, 1, 2, 3],
        |r| r.household[3] = 2,
        |r| r.excluded[1] = vec![3, 0],
        |r| r.excluded[1] = vec![3, 3],
        |r| r.excluded[1] = vec![4],
        |r| r.excluded[1] = vec![1],
        |r| r.excluded[0] = vec![2],
    ];
    for change in changes {
        let mut changed = rules.clone();
        change(&mut changed);
        assert!(!changed.is_canonical(4), "{changed:?}");
    }
}

#[test]
fn matching_finds_a_draw_or_a_true_clash() {
    let (mut rng, mut clashes) = (public_rng(), 0);
    for rules in (0..600).map(|_| random_rules(&mut rng)) {
        match find_draw(&rules) {
            Ok(draw) => assert!(brute_force(&rules).contains(&draw)),
            Err(Clash { givers, recipients, .. }) => {
                clashes += 1;
                let wanted = |&k: &usize| givers.iter().any(|&giver| rules.allows(giver, k));
                assert_eq!(Vec::from_iter((0..rules.people()).filter(wanted)), recipients);
                assert!(givers.len() > recipients.len());
            }
        }
    }
    assert!((100..500).contains(&clashes), "{clashes}");
}

#[test]
fn parts_are_the_components_of_the_pairs_that_occur() {
    for_random_rules(|rules, whole, draws| {
        let parts = whole.split(rules);
        let mut givers: Vec<usize> = parts.iter().flat_map(|part| part.givers.clone()).collect();
        givers.sort_unstable();
        assert_eq!(givers, whole.givers);
        for part in parts {
            let mut linked = vec![part.givers[0]];
            let occurs = |giver: usize, card: usize| draws.iter().any(|draw| draw[giver] == card);
            for _ in 0..whole.len() {
                let shares = |&a: &usize| linked.iter().any(|&b| occurs(b, whole.draw[a]));
                linked = (0..whole.len()).filter(shares).collect();
            }
            assert_eq!(linked, part.givers, "{rules:?}");
        }
    });
}

#[test]
fn lists_and_counts_agree_with_brute_force() {
    for_random_rules(|rules, whole, draws| {
        let households: Vec<u32> = rules.households().iter().map(|house| house[0] as u32).collect();
        for orders in [Orders::All, Orders::Loops, Orders::Quotas(&households)] {
            let board = Board::new(rules, &whole, orders);
            let mut expected = narrow(&draws);
            expected.retain(|draw| board.can_give(draw));
            assert_eq!(board.count(), Some(expected.len().into()), "{rules:?} {orders:?}");
            assert_eq!(board.list(draws.len()), Some(expected));
            assert!((0..whole.len()).all(|k| board.forbidden(k).len() == board.forbidden_count(k)));
        }
        let short = Board::new(rules, &whole, Orders::All).list(draws.len() - 1);
        assert!(draws.len() == 1 || short.is_none());
    });
}

#[test]
fn a_loop_is_found_exactly_if_there_is_one() {
    for_random_rules(|rules, whole, mut draws| {
        draws.retain(|draw| is_one_loop(draw.len(), |k| draw[k]));
        match find_loop(rules, whole, 10_000, &mut public_rng()) {
            Ok(found) => assert!(draws.contains(&found.draw)),
            Err(none) => assert_eq!((none, draws.len()), (NoLoop::Exists, 0)),
        }
    });
}

#[test]
fn samples_are_permitted_and_estimate_the_exact_share() {
    let households = [vec![0, 1, 2, 3], vec![4, 5, 6], vec![7, 8]];
    let rules = Rules::new(11, &households, &[(0, 4), (0, 9), (5, 1), (9, 10), (7, 2)]);
    let whole = Pool::whole((0..11).map(|k| (k + 5) % 11).collect());
    for orders in [Orders::All, Orders::Loops, Orders::Quotas(&[0, 4])] {
        let board = Board::new(&rules, &whole, orders);
        let (weights, draws) = board.sample(20_000);
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        assert!((mean / board.odds().share - 1.0).abs() < 0.05, "{orders:?}");
        let keeps_rules = |draw: &Draw| (0..11).all(|k| rules.allows(k, draw[k].into()));
        assert!(draws.iter().take(500).all(|draw| keeps_rules(draw) && board.can_give(draw)));
    }
}

#[test]
fn an_estimated_share_errs_low() {
    // One exclusion takes a 39th of the orders without a fixed point, which are 1/e of all.
    let rules = Rules::new(40, &[], &[(0, 2)]);
    let whole = Pool::whole(find_draw(&rules).unwrap());
    let odds = Board::new(&rules, &whole, Orders::All).odds();
    let exact = (-1f64).exp() * 38.0 / 39.0;
    assert!(odds.exact.is_none() && (0.98 * exact..exact).contains(&odds.share), "{}", odds.share);
}

#[test]
fn derived_rules_allow_what_they_should() {
    let mut rng = public_rng();
    for rules in (0..300).map(|_| random_rules(&mut rng)) {
        let (people, implied) = (rules.people(), rules.with_implied_households());
        let kept: Vec<usize> = (0..people).filter(|k| k % 3 != 0).collect();
        let (among, later) = (rules.among(&kept), rules.with_years(&[vec![(0, 1)], vec![(2, 0)]]));
        assert!(implied.is_canonical(people) && among.is_canonical(kept.len()));
        for (a, b) in (0..people).flat_map(|a| (0..people).map(move |b| (a, b))) {
            assert_eq!(implied.allows(a, b), rules.allows(a, b));
            assert_eq!(
                later.allows(a, b),
                rules.allows(a, b) && ![(0, 1), (2, 0)].contains(&(a, b))
            );
            assert!(a.max(b) >= kept.len() || among.allows(a, b) == rules.allows(kept[a], kept[b]));
        }
    }
}

#[test]
fn piles_keep_a_permitted_draw_and_leave_the_rules_between_them() {
    let households: Vec<Vec<usize>> = (0..20).map(|k| vec![3 * k, 3 * k + 1, 3 * k + 2]).collect();
    let rules = Rules::new(60, &households, &Vec::from_iter((0..60).map(|k| (k, (k + 7) % 60))));
    let piles = Pool::whole(find_draw(&rules).unwrap()).piles(&rules, 4, &mut public_rng());
    let mut recipients: Vec<usize> =
        piles.iter().flat_map(|pile| pile.recipients.clone()).collect();
    recipients.sort_unstable();
    assert!(recipients.into_iter().eq(0..60));
    for pile in &piles {
        assert_eq!(Board::new(&rules, pile, Orders::All).fewest_choices(), 15);
    }
}
