//! Seeded families with history, for the tests and benchmarks of the planner.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::rules::{Pool, Rules, find_draw};

/// Each household's size is one of these, all equally likely.
const SIZES: [usize; 9] = [1, 1, 2, 2, 2, 3, 4, 4, 5];

/// A generated family. A person is an index into `names`.
#[derive(Clone, Debug)]
pub struct Family {
    /// P0, P1, and so on.
    pub names: Vec<String>,
    /// Everybody is in one, if only alone.
    pub households: Vec<Vec<usize>>,
    /// Who gave to whom, newest year first. No pair occurs twice.
    pub years: Vec<Vec<(usize, usize)>>,
}

/// Families without end, whose numbers of people and of years are uniform in these ranges. One
/// that has no draw left is skipped.
pub fn families(
    seed: u64,
    people: RangeInclusive<usize>,
    years: RangeInclusive<usize>,
) -> impl Iterator<Item = Family> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let attempt = move || {
        let (people, years) = (rng.random_range(people.clone()), rng.random_range(years.clone()));
        let mut sizes: Vec<usize> = Vec::new();
        while let left @ 1.. = people - sizes.iter().sum::<usize>() {
            sizes.extend(SIZES.choose(&mut rng).map(|&size| size.min(left)));
        }
        Family::new(&sizes, years, &mut rng)
    };
    std::iter::repeat_with(attempt).flatten()
}

impl Family {
    /// Households of these sizes after this many random draws; `None` if no draw is left.
    pub fn new(sizes: &[usize], years: usize, rng: &mut impl Rng) -> Option<Family> {
        let mut people = 0..sizes.iter().sum();
        let mut family = Family {
            names: people.clone().map(|person| format!("P{person}")).collect(),
            households: sizes.iter().map(|&size| people.by_ref().take(size).collect()).collect(),
            years: Vec::new(),
        };
        loop {
            let rules = family.rules().with_years(&family.years);
            let mut year = Pool::whole(find_draw(&rules).ok()?);
            if family.years.len() == years {
                return Some(family);
            }
            // One stir leaves a trace of the draw that it started from.
            (0..4).for_each(|_| year.stir(&rules, rng));
            family.years.insert(0, year.draw.into_iter().enumerate().collect());
        }
    }

    /// Without the history.
    pub(crate) fn rules(&self) -> Rules {
        Rules::new(self.names.len(), &self.households, &[])
    }
}
