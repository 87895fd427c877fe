//! Tests with dishonest players. They sign properly, so they need the crate's private parts; the
//! product has no hooks for them. Most are [`Case`]s, which are also written out as test vectors.
#![allow(non_snake_case)]

mod case;
mod chains;
mod facts;
mod fairness;
mod files;
mod foretold;
mod games;
mod merging;
mod plans;
mod room;
mod seats;
mod secrecy;
mod shuffles;
mod sound;
mod unlocks;

use std::path::PathBuf;

use case::Case;

const SUITES: [fn(u64) -> Vec<Case>; 7] = [
    sound::cases,
    files::cases,
    plans::cases,
    shuffles::cases,
    unlocks::cases,
    chains::cases,
    games::cases,
];

/// Writes every case into the folder `LOOTJES_VECTORS`, from the seed `LOOTJES_SEED`. Vectors that
/// are there already stay as they are: they freeze the format.
#[test]
#[ignore = "writes files"]
fn write_vectors() {
    let folder = PathBuf::from(std::env::var_os("LOOTJES_VECTORS").expect("LOOTJES_VECTORS"));
    let seed = std::env::var("LOOTJES_SEED").map_or(0, |seed| seed.parse().unwrap());
    std::fs::create_dir_all(&folder).unwrap();
    let index = folder.join("index.json");
    let mut entries: Vec<serde_json::Value> =
        std::fs::read(&index).map_or(Vec::new(), |json| serde_json::from_slice(&json).unwrap());
    for case in SUITES.iter().flat_map(|cases| cases(seed)) {
        if entries.iter().all(|entry| entry["name"] != case.name) {
            entries.push(case.write(&folder));
        }
    }
    let identity = folder.join("identity.store");
    if !identity.exists() {
        std::fs::write(identity, room::Room::m1(seed).identity.to_bytes()).unwrap();
    }
    let lines: Vec<String> = entries.iter().map(ToString::to_string).collect();
    std::fs::write(index, format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}
