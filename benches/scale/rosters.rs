//! Text rosters of a given shape.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

pub fn name(person: usize) -> String {
    format!("Person {person:05}")
}

pub fn singles(people: usize) -> String {
    households(&vec![1; people], 0)
}

/// Eight unlike sizes.
pub fn departments(people: usize) -> [usize; 8] {
    let mut sizes = [22, 18, 15, 13, 11, 9, 7, 5].map(|percent| people * percent / 100);
    sizes[0] += people - sizes.iter().sum::<usize>();
    sizes
}

/// Nobody draws their own department.
pub fn office(people: usize) -> String {
    households(&departments(people), 0)
}

/// Households of these sizes, in which nobody draws whom they drew in the last `years`.
pub fn households(sizes: &[usize], years: usize) -> String {
    let (mut text, mut barred) = (String::new(), BTreeSet::new());
    let mut home = Vec::new();
    for (number, &size) in sizes.iter().enumerate() {
        let names: Vec<String> = (home.len()..home.len() + size).map(name).collect();
        text += &(names.join(" & ") + "\n");
        home.extend(std::iter::repeat_n(number, size));
    }
    let mut rng = ChaCha20Rng::seed_from_u64(1);
    for _ in 0..years {
        let allows = |pair: (usize, usize)| home[pair.0] != home[pair.1] && !barred.contains(&pair);
        let mut draw: Vec<usize> = (0..home.len()).collect();
        draw.shuffle(&mut rng);
        for giver in 0..draw.len() {
            while !allows((giver, draw[giver])) {
                let other = rng.random_range(0..draw.len());
                if other > giver || allows((other, draw[giver])) {
                    draw.swap(giver, other);
                }
            }
        }
        barred.extend(draw.into_iter().enumerate());
    }
    text.extend(barred.iter().map(|&(giver, drawn)| format!("{} !{}\n", name(giver), name(drawn))));
    text
}
