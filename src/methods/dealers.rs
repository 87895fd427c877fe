//! Picking the dealers.

use super::{Dealers, PlanError};
use crate::rules::Rules;
use crate::{limits, text};

pub(crate) fn pick(names: &[String], rules: &Rules, wish: &Dealers) -> Result<Vec<u32>, PlanError> {
    let people = names.len();
    let most = people.min(limits::DEALERS);
    let (asked, seats) = match wish {
        Dealers::Everybody if people > most => {
            return Err(PlanError::DealersRequired { people, most });
        }
        Dealers::Everybody => (people, (0..people).collect()),
        Dealers::Count(count) => (*count, spread(rules, *count)),
        Dealers::Named(typed) => (typed.len(), named(names, typed)?),
    };
    if !(2..=most).contains(&asked) {
        return Err(PlanError::DealerCount { asked, most });
    }
    Ok(seats.into_iter().map(|seat| seat as u32).collect())
}

/// No household gives a second dealer before each has given one: people who live together are
/// the likeliest to share a computer, or a secret.
fn spread(rules: &Rules, count: usize) -> Vec<usize> {
    let mut rank = vec![0; rules.people()];
    for household in rules.households() {
        household.iter().enumerate().for_each(|(place, &member)| rank[member] = place);
    }
    let mut seats: Vec<usize> = (0..rules.people()).collect();
    seats.sort_by_key(|&seat| rank[seat]);
    seats.truncate(count);
    seats.sort_unstable();
    seats
}

fn named(names: &[String], typed: &[String]) -> Result<Vec<usize>, PlanError> {
    let mut seats = Vec::new();
    for name in typed.iter().take(limits::DEALERS) {
        let seat = text::find(names, name).map_err(|nearest| PlanError::UnknownDealer {
            name: name.clone(),
            nearest: nearest.map(|seat| names[seat].clone()),
        })?;
        if seats.contains(&seat) {
            return Err(PlanError::DealerTwice { name: names[seat].clone() });
        }
        seats.push(seat);
    }
    Ok(seats)
}
