//! Choosing a part's teams and quotas.

use rand::Rng;

use crate::rules::{Board, EVEN_TEAMS, Orders, Pool, Rules, gather};

/// The households of three or more, by first member.
pub(in crate::methods) fn large_households(rules: &Rules) -> Vec<u32> {
    let households = rules.households();
    households.iter().filter(|house| house.len() >= 3).map(|house| house[0] as u32).collect()
}

/// The large households that have a member in this pool, largest first.
fn by_size(rules: &Rules, pool: &Pool) -> Vec<u32> {
    let large = large_households(rules);
    let board = Board::new(rules, pool, Orders::Quotas(&large));
    let mut sizes = vec![0; board.teams];
    board.giver_team.iter().chain(&board.recipient_team).for_each(|&team| sizes[team] += 1);
    let mut teams: Vec<usize> = (1..board.teams).filter(|&team| sizes[team] > 0).collect();
    teams.sort_by_key(|&team| std::cmp::Reverse(sizes[team]));
    teams.iter().map(|team| large[team - 1]).collect()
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
    let by_size = by_size(rules, pool);
    let mut count = by_size.len().min(pool.len().isqrt() + 1);
    while count > 0 {
        let teams = ascending(&by_size[..count]);
        let board = Board::new(rules, pool, Orders::Quotas(&teams));
        if !has_room(&board) {
            count -= 1;
            continue;
        }
        let evened = board.evened(false, rng);
        if Board::new(rules, &evened, Orders::Quotas(&teams)).ruled_out().is_none() {
            return (teams, evened);
        }
        count -= count.div_ceil(10);
    }
    (Vec::new(), pool.clone())
}

/// Whether each team has a giver for every other team, and a recipient for every other one.
fn has_room(board: &Board<'_>) -> bool {
    let sizes = |labels: &[usize]| -> Vec<usize> {
        gather(labels, board.teams).iter().map(Vec::len).filter(|&size| size > 0).collect()
    };
    let (givers, recipients) = (sizes(&board.giver_team), sizes(&board.recipient_team));
    givers.iter().all(|size| size + 1 >= recipients.len())
        && recipients.iter().all(|size| size + 1 >= givers.len())
}

/// Every large household as a team of its own, whatever zeros that gives.
pub(super) fn narrow(rules: &Rules, pool: &Pool, rng: &mut impl Rng) -> (Vec<u32>, Pool) {
    let mut teams = by_size(rules, pool);
    teams.truncate(EVEN_TEAMS - 1);
    let teams = ascending(&teams);
    let evened = Board::new(rules, pool, Orders::Quotas(&teams)).evened(true, rng);
    (teams, evened)
}
