//! Choosing a part's teams and quotas.

use rand::Rng;

use crate::rules::{Board, EVEN_TEAMS, Orders, Pool, Rules};

/// The households of three or more, by first member.
pub(in crate::methods) fn large_households(rules: &Rules) -> Vec<u32> {
    let households = rules.households();
    households.iter().filter(|house| house.len() >= 3).map(|house| house[0] as u32).collect()
}

/// How many givers and how many recipients of a pool are in one team.
type Size = [usize; 2];

/// The large households that have a member in this pool, largest first, with their sizes.
fn by_size(rules: &Rules, pool: &Pool) -> (Vec<u32>, Vec<Size>) {
    let large = large_households(rules);
    let board = Board::new(rules, pool, Orders::Quotas(&large));
    let mut sizes = vec![[0; 2]; board.teams];
    board.giver_team.iter().for_each(|&team| sizes[team][0] += 1);
    board.recipient_team.iter().for_each(|&team| sizes[team][1] += 1);
    let mut teams: Vec<usize> = (1..board.teams).filter(|&team| sizes[team] != [0; 2]).collect();
    teams.sort_by_key(|&team| std::cmp::Reverse(sizes[team][0] + sizes[team][1]));
    teams.iter().map(|&team| (large[team - 1], sizes[team])).unzip()
}

/// The largest household as the only team. It cannot give to itself, so all permitted draws have
/// the same quotas, and none is dropped.
pub(super) fn largest(rules: &Rules, pool: &Pool) -> (Vec<u32>, Pool) {
    (by_size(rules, pool).0.into_iter().take(1).collect(), pool.clone())
}

fn ascending(teams: &[u32]) -> Vec<u32> {
    let mut teams = teams.to_vec();
    teams.sort_unstable();
    teams
}

/// Teams and quotas that rule out no pair. A team that is too small to give to every other one
/// cannot have those, so the smallest households join the mixed team until none is: a couple
/// among four large households shares a team with the smallest of them.
pub(super) fn even(rules: &Rules, pool: &Pool, rng: &mut impl Rng) -> (Vec<u32>, Pool) {
    let (by_size, sizes) = by_size(rules, pool);
    let mut count = by_size.len().min(pool.len().isqrt() + 1);
    while count > 0 {
        if !has_room(&sizes[..count], pool.len()) {
            count -= 1;
            continue;
        }
        let teams = ascending(&by_size[..count]);
        let evened = Board::new(rules, pool, Orders::Quotas(&teams)).evened(false, rng);
        if Board::new(rules, &evened, Orders::Quotas(&teams)).ruled_out().is_none() {
            return (teams, evened);
        }
        count -= count.div_ceil(10);
    }
    (Vec::new(), pool.clone())
}

/// Whether each team has a giver for every other team, and a recipient for every other one.
fn has_room(households: &[Size], pool_size: usize) -> bool {
    let [givers, recipients] = [0, 1].map(|side| -> Vec<usize> {
        let sizes = households.iter().map(|size| size[side]);
        let mixed = pool_size - sizes.clone().sum::<usize>();
        sizes.chain([mixed]).filter(|&size| size > 0).collect()
    });
    givers.iter().all(|size| size + 1 >= recipients.len())
        && recipients.iter().all(|size| size + 1 >= givers.len())
}

/// Every large household as a team of its own, whatever zeros that gives.
pub(super) fn narrow(rules: &Rules, pool: &Pool, rng: &mut impl Rng) -> (Vec<u32>, Pool) {
    let (mut teams, _) = by_size(rules, pool);
    teams.truncate(EVEN_TEAMS - 1);
    let teams = ascending(&teams);
    let evened = Board::new(rules, pool, Orders::Quotas(&teams)).evened(true, rng);
    (teams, evened)
}
