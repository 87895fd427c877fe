//! Givers with their recipients, and how they fall apart into independent parts.

use rand::{Rng, RngExt};

use super::Rules;
use super::sweep::Sweep;

/// Some givers, as many recipients, and one permitted draw between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pool {
    /// Ascending.
    pub givers: Vec<usize>,
    /// Ascending.
    pub recipients: Vec<usize>,
    /// For each place in `givers`, a place in `recipients`.
    pub draw: Vec<usize>,
}

impl Pool {
    /// Everybody, from a permitted draw.
    pub fn whole(draw: Vec<usize>) -> Pool {
        let everybody: Vec<usize> = (0..draw.len()).collect();
        Pool { givers: everybody.clone(), recipients: everybody, draw }
    }

    /// These givers, ascending, with the people whom they draw in a permitted draw.
    pub fn new(givers: Vec<usize>, drawn: &[usize]) -> Pool {
        let mut recipients = drawn.to_vec();
        recipients.sort_unstable();
        let draw = drawn.iter().map(|&person| recipients.partition_point(|&k| k < person));
        Pool { givers, draw: draw.collect(), recipients }
    }

    pub fn len(&self) -> usize {
        self.givers.len()
    }

    /// The person whom the giver in this place draws.
    pub fn drawn(&self, place: usize) -> usize {
        self.recipients[self.draw[place]]
    }

    /// The givers in these places, with the people whom they draw.
    pub fn select(&self, places: &[usize]) -> Pool {
        let mut places = places.to_vec();
        places.sort_unstable();
        let drawn: Vec<usize> = places.iter().map(|&place| self.drawn(place)).collect();
        Pool::new(places.iter().map(|&place| self.givers[place]).collect(), &drawn)
    }

    /// For each place in `recipients`, the place of its giver.
    pub fn santas(&self) -> Vec<usize> {
        let mut santas = vec![0; self.len()];
        self.draw.iter().enumerate().for_each(|(giver, &recipient)| santas[recipient] = giver);
        santas
    }

    /// The independent parts, by their first giver. Every allowed pair inside a part occurs in a
    /// permitted draw, and no pair across parts does: they are the strongly connected components
    /// of "may take the recipient of", which Kosaraju's two searches find.
    pub fn split(&self, rules: &Rules) -> Vec<Pool> {
        let mut unseen = Sweep::new(rules, &self.givers);
        let mut parts = Vec::new();
        for root in self.finishing_order(rules).into_iter().rev() {
            if !unseen.remove(self.givers[root]) {
                continue;
            }
            let (mut places, mut done) = (vec![root], 0);
            while let Some(&place) = places.get(done) {
                let mut cursor = 0;
                while let Some(giver) = unseen.giver(self.drawn(place), &mut cursor) {
                    places.push(self.givers.partition_point(|&k| k < giver));
                }
                done += 1;
            }
            parts.push(self.select(&places));
        }
        parts.sort_unstable_by_key(|part| part.givers[0]);
        parts
    }

    fn finishing_order(&self, rules: &Rules) -> Vec<usize> {
        let santas = self.santas();
        let mut unseen = Sweep::new(rules, &self.recipients);
        let (mut order, mut path) = (Vec::new(), Vec::new());
        for root in 0..self.len() {
            path.extend(unseen.remove(self.drawn(root)).then_some((root, 0)));
            while let Some((place, cursor)) = path.last_mut() {
                match unseen.recipient(self.givers[*place], cursor) {
                    Some(next) => {
                        path.push((santas[self.recipients.partition_point(|&k| k < next)], 0));
                    }
                    None => order.extend(path.pop().map(|(place, _)| place)),
                }
            }
        }
        order
    }

    /// Whether each of these givers may take the recipient of the next, and the last of the first.
    pub fn may_pass(&self, rules: &Rules, ring: &[usize]) -> bool {
        let mut pairs = ring.iter().zip(ring.iter().cycle().skip(1));
        pairs.all(|(&a, &b)| a != b && rules.allows(self.givers[a], self.drawn(b)))
    }

    /// Does what `may_pass` asks about.
    pub fn pass(&mut self, ring: &[usize]) {
        ring.windows(2).for_each(|pair| self.draw.swap(pair[0], pair[1]));
    }

    /// Walks to a random permitted draw nearby. It is public and need not be uniform.
    pub fn stir(&mut self, rules: &Rules, rng: &mut impl Rng) {
        for step in 0..10 * self.len() + 200 {
            let ring: [usize; 3] = std::array::from_fn(|_| rng.random_range(0..self.len()));
            let ring = &ring[..2 + step % 2];
            if self.may_pass(rules, ring) {
                self.pass(ring);
            }
        }
    }
}
