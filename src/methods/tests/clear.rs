//! Running a layout in the clear, with plain permutations.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::methods::layout::{Hand, Layout, Mark, Source, Value};
use crate::methods::party::{PartyHand, PartyLayout};

/// The chance of each result.
pub type Chances<T> = BTreeMap<T, f64>;

fn groups(stage: &[u32]) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<u32, Vec<usize>>::new();
    stage.iter().enumerate().for_each(|(row, &label)| groups.entry(label).or_default().push(row));
    groups.into_values().collect()
}

/// The draw when each row holds what row `table[row]` started with; `None` if a part has failed.
fn read(layout: &Layout, table: &[usize]) -> Option<Vec<usize>> {
    let content = |slot: usize| match &layout.slots[slot].source {
        Source::Cell { row, column } => layout.columns[*column][table[*row]],
        Source::Sum { first_row, weights } => {
            let term = |(row, weight): (&usize, &u32)| match layout.columns[0][*row] {
                Value::Multiple(times) => times * weight,
                other => panic!("a sum over {other:?}"),
            };
            Value::Multiple(table[*first_row..].iter().zip(weights).map(term).sum())
        }
    };
    let card = |seat: usize, part: usize, candidate: usize, slot: usize| {
        assert_eq!(layout.slots[slot].reader, Some(seat));
        let part = &layout.parts[part];
        let is_card = |&recipient: &usize| match layout.mark(part, candidate, recipient) {
            Mark::Value(value) => value == content(slot),
            Mark::Slot(open) => {
                layout.slots[open].reader.is_none() && content(open) == content(slot)
            }
        };
        part.recipients.iter().copied().find(is_card).expect("a card of the part")
    };
    let vetoed = |at: usize, candidate: usize| {
        layout.hands.iter().enumerate().any(|(seat, hand)| {
            matches!(hand, Hand::Drawn { part, slots, forbidden }
                if *part == at && forbidden.contains(&card(seat, at, candidate, slots[candidate])))
        })
    };
    let winner = |at: usize| (0..layout.parts[at].candidates).find(|&c| !vetoed(at, c));
    let winners: Vec<usize> = (0..layout.parts.len()).map(winner).collect::<Option<_>>()?;
    let drawn = |(seat, hand): (usize, &Hand)| match hand {
        Hand::Forced(recipient) => *recipient,
        Hand::Drawn { part, slots, .. } => card(seat, *part, winners[*part], slots[winners[*part]]),
    };
    Some(layout.hands.iter().enumerate().map(drawn).collect())
}

pub fn run(layout: &Layout, rng: &mut impl Rng) -> Option<Vec<usize>> {
    let mut table: Vec<usize> = (0..layout.rows()).collect();
    for group in layout.stages.iter().flat_map(|stage| groups(stage)) {
        let mut rows: Vec<usize> = group.iter().map(|&row| table[row]).collect();
        rows.shuffle(rng);
        group.iter().zip(rows).for_each(|(&row, content)| table[row] = content);
    }
    read(layout, &table)
}

/// The cards of those givers of a party who are in no sieve.
pub fn run_party(party: &PartyLayout, rng: &mut impl Rng) -> Option<BTreeMap<usize, usize>> {
    let hand = |person| match party.hands.get(&person).cloned() {
        Some(PartyHand::Forced(recipient)) => Some(Hand::Forced(recipient)),
        Some(PartyHand::Table { part, slots, forbidden }) => {
            Some(Hand::Drawn { part, slots, forbidden })
        }
        Some(PartyHand::Sieved { .. }) | None => None,
    };
    // The others get a stand-in, so that each person's hand is at their own number.
    let people = 0..=*party.hands.keys().last()?;
    let hands = people.map(|person| hand(person).unwrap_or(Hand::Forced(person))).collect();
    let draw = run(&Layout { hands, ..party.table.clone() }, rng)?;
    Some(draw.into_iter().enumerate().filter(|&(person, _)| hand(person).is_some()).collect())
}

/// Every case of shuffling the items in these places: Fisher and Yates, with each choice taken.
pub fn shuffled(mut cases: Chances<Vec<usize>>, places: &[usize]) -> Chances<Vec<usize>> {
    for last in 1..places.len() {
        let mut next = Chances::new();
        for (items, chance) in cases {
            for &other in &places[..=last] {
                let mut items = items.clone();
                items.swap(places[last], other);
                *next.entry(items).or_default() += chance / (last + 1) as f64;
            }
        }
        cases = next;
    }
    cases
}

pub fn mapped<T: Ord>(cases: Chances<Vec<usize>>, map: impl Fn(&[usize]) -> T) -> Chances<T> {
    let mut results = Chances::new();
    cases.into_iter().for_each(|(case, chance)| *results.entry(map(&case)).or_default() += chance);
    results
}

/// The exact distribution of a layout's results.
pub fn chances(layout: &Layout) -> Chances<Option<Vec<usize>>> {
    // Rows that start alike count as one, which keeps a catalogue's cases few.
    let alike = |a: usize, b: usize| layout.columns.iter().all(|column| column[a] == column[b]);
    let start = (0..layout.rows()).map(|row| (0..row).find(|&k| alike(k, row)).unwrap_or(row));
    let groups = layout.stages.iter().flat_map(|stage| groups(stage));
    let start = Chances::from([(start.collect(), 1.0)]);
    mapped(groups.fold(start, |cases, group| shuffled(cases, &group)), |table| read(layout, table))
}
