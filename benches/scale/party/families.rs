//! Generated families with history. All are planned, and every fifth is played in memory.

use std::ops::RangeInclusive;

use lootjes::internals::{Family, families};
use lootjes::party::{Listing, Outline, rehearse};
use lootjes::{Options, Roster};
use rand_chacha::ChaCha20Rng;
use rand_core::SeedableRng;

use crate::timing::{median, most};

const COUNT: usize = 60;
const MAIL_BYTES: f64 = 14e6;

pub fn both_sets() {
    set(6..=30, 0..=2);
    set(6..=60, 1..=5);
}

fn set(people: RangeInclusive<usize>, years: RangeInclusive<usize>) {
    println!("  {COUNT} families of {people:?} people, with {years:?} years:");
    let (options, mut rng) = (Options::party(), ChaCha20Rng::seed_from_u64(1));
    let (mut sizes, mut errors) = (Vec::new(), Vec::new());
    for (number, family) in families(1, people, years).take(COUNT).enumerate() {
        let listing = listing(&family);
        // One that is refused counts as too large.
        let plan = Outline::foresee(&listing, &options, &mut rng);
        sizes.push(plan.as_ref().map_or(f64::INFINITY, |plan| plan.advice.bytes as f64));
        if plan.is_ok() && number % 5 == 0 {
            let played = rehearse(&listing, &options, &mut rng).expect("a party");
            errors.push((sizes[number] / played.party.to_bytes().len() as f64 - 1.0).abs());
        }
    }
    let mailed = || sizes.iter().copied().filter(|&bytes| bytes <= MAIL_BYTES);
    println!(
        "  median {:.2} MB; {} within 14 MB, the largest {:.1} MB; {} played, foretold within {:.1}%",
        median(sizes.iter().copied()).expect("families") / 1e6,
        mailed().count(),
        most(mailed()) / 1e6,
        errors.len(),
        100.0 * most(errors.into_iter())
    );
}

fn listing(family: &Family) -> Listing {
    let name = |&person: &usize| family.names[person].clone();
    let line =
        |members: &Vec<usize>| members.iter().map(name).collect::<Vec<_>>().join(" & ") + "\n";
    let text: String = family.households.iter().map(line).collect();
    let mut listing = Listing::of(Roster::read(text.as_bytes()).expect("a roster"));
    let year = |gifts: &Vec<_>| gifts.iter().map(|(giver, to)| (name(giver), name(to))).collect();
    listing.years = family.years.iter().map(year).collect();
    listing
}
