//! Text rosters of a given shape.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

fn name(person: usize) -> String {
    format!("Person {person:05}")
}

pub fn singles(people: usize) -> String {
    households(&vec![1; people], 0)
}

/// Eight departments of unlike sizes, none of which draws its own.
pub fn office(people: usize) -> String {
    households(&[22, 18, 15, 13, 11, 9, 7, 5].map(|percent| people * percent / 100), 0)
}

/// Households of these sizes, in which nobody draws whom they drew in the last `years`.
pub fn households(sizes: &[usize], years: usize) -> String {
    let (mut text, mut barred) = (String::new(), Vec::new());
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
        while let Some(giver) = (0..draw.len()).find(|&giver| !allows((giver, draw[giver]))) {
            draw.swap(giver, rng.random_range(0..home.len()));
        }
        barred.extend(draw.into_iter().enumerate());
    }
    text.extend(barred.iter().map(|&(giver, drawn)| format!("{} !{}\n", name(giver), name(drawn))));
    text
}
