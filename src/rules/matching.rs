//! Finding one permitted draw, or the people who make it impossible.

use super::Rules;
use super::sweep::Sweep;

/// More givers than there are people whom they may draw (Hall's condition fails).
#[derive(Debug)]
pub(crate) struct Clash {
    pub givers: Vec<usize>,
    pub recipients: Vec<usize>,
    /// An exclusion that holds one of the givers back, or else it is their household.
    pub exclusion: Option<(usize, usize)>,
}

/// Whom each person draws in some permitted draw.
pub(crate) fn find_draw(rules: &Rules) -> Result<Vec<usize>, Clash> {
    let everybody: Vec<usize> = (0..rules.people()).collect();
    let mut santa = first_guess(rules);
    let mut draw = vec![None; rules.people()];
    for (recipient, giver) in santa.iter().enumerate() {
        giver.iter().for_each(|&giver| draw[giver] = Some(recipient));
    }
    let sweep = Sweep::new(rules, &everybody);
    for giver in everybody {
        if draw[giver].is_none() {
            augment(giver, sweep.clone(), &mut draw, &mut santa)
                .map_err(|reached| clash(rules, &reached, &santa))?;
        }
    }
    Ok(draw.into_iter().flatten().collect())
}

/// Who draws each person, for most of them. Moving on by the largest household's size keeps all
/// households apart, if anything does.
fn first_guess(rules: &Rules) -> Vec<Option<usize>> {
    let mut order: Vec<usize> = (0..rules.people()).collect();
    order.sort_by_key(|&person| rules.household_of(person));
    let step = rules.households().iter().map(Vec::len).max().unwrap_or(1);
    let mut free = Sweep::new(rules, &order);
    let (mut santa, mut waiting) = (vec![None; order.len()], Vec::new());
    for (&giver, &recipient) in order.iter().zip(order.iter().cycle().skip(step)) {
        if rules.allows(giver, recipient) {
            free.remove(recipient);
            santa[recipient] = Some(giver);
        } else {
            waiting.push(giver);
        }
    }
    for giver in waiting {
        free.recipient(giver, &mut 0).into_iter().for_each(|found| santa[found] = Some(giver));
    }
    santa
}

/// Finds `start` a recipient by moving others along. If that fails, tells which recipients were
/// within reach.
fn augment(
    start: usize,
    mut unseen: Sweep<'_>,
    draw: &mut [Option<usize>],
    santa: &mut [Option<usize>],
) -> Result<(), Vec<bool>> {
    let mut wanted_by = vec![None; draw.len()];
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(giver) = queue.pop_front() {
        let mut cursor = 0;
        while let Some(recipient) = unseen.recipient(giver, &mut cursor) {
            wanted_by[recipient] = Some(giver);
            if let Some(holder) = santa[recipient] {
                queue.push_back(holder);
                continue;
            }
            let mut freed = Some(recipient);
            while let Some((recipient, giver)) = freed.and_then(|k| Some((k, wanted_by[k]?))) {
                santa[recipient] = Some(giver);
                freed = draw[giver].replace(recipient);
            }
            return Ok(());
        }
    }
    Err(wanted_by.iter().map(Option::is_some).collect())
}

fn clash(rules: &Rules, reached: &[bool], santa: &[Option<usize>]) -> Clash {
    let (recipients, others): (Vec<usize>, Vec<usize>) =
        (0..rules.people()).partition(|&person| reached[person]);
    let mut others_in = vec![0; rules.people()];
    others.iter().for_each(|&other| others_in[rules.household_of(other)] += 1);
    let barred = |giver| rules.excluded(giver).filter(|&other| !reached[other]);
    let is_stuck = |&giver: &usize| {
        others_in[rules.household_of(giver)] + barred(giver).count() == others.len()
    };
    let givers: Vec<usize> = (0..rules.people()).filter(is_stuck).collect();
    // An exclusion towards somebody whom nobody draws yet is the surest one to drop.
    let exclusion = givers
        .iter()
        .flat_map(|&giver| barred(giver).map(move |other| (giver, other)))
        .min_by_key(|&(_, other)| santa[other].is_some());
    Clash { givers, recipients, exclusion }
}
