//! In how many ways the names fit the pattern of a rule sheet.
//!
//! Envelopes and cards are numbered separately, so the pattern is a bipartite graph that joins each
//! envelope to the cards that must not go in. The ways are that graph's automorphisms. They are
//! found by colouring: fix one point, recolour all by their neighbours, and repeat.

use std::collections::HashMap;

use lootjes::Roster;

/// Up to this many ways can be tried one by one. A plain loop of 100 exclusions has 200.
const FEW: usize = 200;
/// How many points and lines the search may visit.
const STEPS: usize = 100_000_000;

#[derive(Debug, PartialEq)]
pub enum Exposure {
    /// There are many ways, and no envelope or card has the same number in all.
    Hidden,
    /// There are just this many ways.
    Ways(usize),
    /// There are many ways, but all agree on these people's envelopes and cards.
    Some { envelopes: Vec<usize>, cards: Vec<usize> },
    /// The search ran out of steps.
    Unknown,
}

pub fn exposure(roster: &Roster) -> Exposure {
    let names = roster.people();
    let position: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    let forbidden =
        |k| roster.forbidden(k).iter().filter_map(|name| position.get(name).copied()).collect();
    let rules: Vec<Vec<usize>> = (0..names.len()).map(forbidden).collect();
    Pattern::new(&rules, STEPS).exposure().unwrap_or(Exposure::Unknown)
}

/// Points that a numbering may swap have the same colour.
type Colours = Vec<u64>;

/// The envelopes, and after them the cards. Methods give `None` when the steps run out.
struct Pattern {
    neighbours: Vec<Vec<usize>>,
    steps: usize,
}

impl Pattern {
    fn new(rules: &[Vec<usize>], steps: usize) -> Pattern {
        let people = rules.len();
        let mut neighbours = vec![Vec::new(); 2 * people];
        for (giver, others) in rules.iter().enumerate() {
            for card in others.iter().chain([&giver]).map(|other| people + other) {
                neighbours[giver].push(card);
                neighbours[card].push(giver);
            }
        }
        neighbours.iter_mut().for_each(|list| list.sort_unstable());
        Pattern { neighbours, steps }
    }

    fn exposure(&mut self) -> Option<Exposure> {
        let people = self.neighbours.len() / 2;
        let start = self.refine((0..2 * people).map(|k| u64::from(k < people)).collect())?;
        let ways = self.ways(start.clone())?;
        // A tiny group has few ways even when its sheet says nothing at all.
        let orders = (1..=people).fold(1_usize, usize::saturating_mul);
        if ways <= FEW && ways < orders {
            return Some(Exposure::Ways(ways));
        }
        let mut moves = vec![false; 2 * people];
        for point in 0..2 * people {
            for other in alike(&start, start[point]).filter(|&other| other != point) {
                if moves[point] {
                    break;
                }
                for (from, to) in self.swap(&start, point, other)?.into_iter().flatten().enumerate()
                {
                    moves[from] |= from != to;
                }
            }
        }
        let fixed = |first: usize| (0..people).filter(|k| !moves[first + k]).collect();
        let exposed = Exposure::Some { envelopes: fixed(0), cards: fixed(people) };
        Some(if moves.contains(&false) { exposed } else { Exposure::Hidden })
    }

    /// The number of ways, or some number above `FEW`: the places where one point can go, times the
    /// ways that leave it alone.
    fn ways(&mut self, mut colours: Colours) -> Option<usize> {
        let mut ways = 1;
        while let Some(point) = undecided(&colours).filter(|_| ways <= FEW) {
            let mut places = 0;
            for other in alike(&colours, colours[point]) {
                places += usize::from(self.swap(&colours, point, other)?.is_some());
            }
            ways *= places;
            colours = self.fix(&colours, point)?;
        }
        Some(ways)
    }

    /// A way that keeps the colours and takes `point` to `other`, if there is one.
    fn swap(
        &mut self,
        colours: &Colours,
        point: usize,
        other: usize,
    ) -> Option<Option<Vec<usize>>> {
        let (from, to) = (self.fix(colours, point)?, self.fix(colours, other)?);
        self.search(&from, &to)
    }

    fn search(&mut self, from: &Colours, to: &Colours) -> Option<Option<Vec<usize>>> {
        let mut way = vec![0; from.len()];
        for (a, b) in by_colour(from).into_iter().zip(by_colour(to)) {
            if from[a] != to[b] {
                return Some(None);
            }
            way[a] = b;
        }
        // Pairing equal colours in order mostly works at once, as with households.
        let kept = |(point, list): (usize, &Vec<usize>)| {
            list.iter().all(|&k| self.neighbours[way[point]].binary_search(&way[k]).is_ok())
        };
        if self.neighbours.iter().enumerate().all(kept) {
            return Some(Some(way));
        }
        let Some(point) = undecided(from) else { return Some(None) };
        let fixed = self.fix(from, point)?;
        for other in alike(to, from[point]) {
            let target = self.fix(to, other)?;
            if let Some(way) = self.search(&fixed, &target)? {
                return Some(Some(way));
            }
        }
        Some(None)
    }

    fn fix(&mut self, colours: &Colours, point: usize) -> Option<Colours> {
        let mut colours = colours.clone();
        colours[point] = scramble(!colours[point]);
        self.refine(colours)
    }

    /// Recolours each point by its neighbours, until that tells no more of them apart.
    fn refine(&mut self, mut colours: Colours) -> Option<Colours> {
        let count = |colours: &Colours| {
            by_colour(colours).chunk_by(|&a, &b| colours[a] == colours[b]).count()
        };
        loop {
            // Sorting makes a point cost more than a line.
            let cost = self.neighbours.iter().map(|list| list.len() + 30).sum();
            self.steps = self.steps.checked_sub(cost)?;
            let recolour = |(list, &own): (&Vec<usize>, &u64)| {
                scramble(list.iter().fold(scramble(own), |sum, &k| sum.wrapping_add(colours[k])))
            };
            let next: Colours = self.neighbours.iter().zip(&colours).map(recolour).collect();
            if count(&next) <= count(&colours) {
                return Some(next);
            }
            colours = next;
        }
    }
}

fn by_colour(colours: &Colours) -> Vec<usize> {
    let mut points: Vec<usize> = (0..colours.len()).collect();
    points.sort_by_key(|&point| colours[point]);
    points
}

fn alike(colours: &Colours, colour: u64) -> impl Iterator<Item = usize> {
    (0..colours.len()).filter(move |&point| colours[point] == colour)
}

/// A point that shares its colour.
fn undecided(colours: &Colours) -> Option<usize> {
    by_colour(colours)
        .windows(2)
        .find(|pair| colours[pair[0]] == colours[pair[1]])
        .map(|pair| pair[0])
}

/// Spreads colours over all 64 bits, so that different sets of them have different sums.
fn scramble(colour: u64) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    std::hash::Hasher::write_u64(&mut hasher, colour);
    std::hash::Hasher::finish(&hasher)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn orders(people: usize) -> Vec<Vec<usize>> {
        let Some(last) = people.checked_sub(1) else { return vec![Vec::new()] };
        let with = |order: Vec<usize>| {
            (0..people).map(move |at| [&order[..at], &[last], &order[at..]].concat())
        };
        orders(last).into_iter().flat_map(with).collect()
    }

    #[test]
    fn the_ways_are_those_that_trying_all_numberings_finds() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let orders = orders(5);
        for round in 0..60 {
            let share = f64::from(round % 6 + 1) / 12.0;
            let mut row = |a| (0..5).filter(|&b| a != b && rng.random_bool(share)).collect();
            let rules: Vec<Vec<usize>> = (0..5).map(&mut row).collect();
            let banned = |a: usize, b| a == b || rules[a].contains(&b);
            let fits = |p: &[usize], q: &[usize]| {
                (0..25).all(|k| banned(k / 5, k % 5) == banned(p[k / 5], q[k % 5]))
            };
            let ways = orders.iter().map(|p| orders.iter().filter(|q| fits(p, q)).count()).sum();
            let expected = if ways < 120 { Exposure::Ways(ways) } else { Exposure::Hidden };
            assert_eq!(Pattern::new(&rules, STEPS).exposure(), Some(expected), "{rules:?}");
        }
    }

    #[test]
    fn the_search_is_bounded() {
        let ring: Vec<Vec<usize>> = (0..12).map(|k| vec![(k + 1) % 12]).collect();
        assert_eq!(Pattern::new(&ring, STEPS).exposure(), Some(Exposure::Ways(24)));
        assert_eq!(Pattern::new(&ring, 10_000).exposure(), None);
    }
}
