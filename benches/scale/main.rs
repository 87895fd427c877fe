//! Runs whole draws through the real command line, and prints what each command took.
//!
//! `cargo bench --bench scale` runs every case; words after `--` pick the cases that start so.

mod crowd;
mod desk;
mod family;
mod rosters;

const CASES: &[(&str, fn())] = &[
    ("demo", family::demo),
    ("plan", family::plans),
    ("m1-1k", || crowd::draw(&rosters::singles(1_000))),
    ("m1-10k", || crowd::draw(&rosters::singles(10_000))),
    ("office-1k", || crowd::draw(&rosters::office(1_000))),
    ("office-10k", || crowd::draw(&rosters::office(10_000))),
    ("shape-4-couples", || family::draw(&rosters::households(&[2; 4], 3), &[])),
    ("shape-6-couples", || family::draw(&rosters::households(&[2; 6], 1), &[])),
    ("shape-10-couples", || family::draw(&rosters::households(&[2; 10], 1), &[])),
    ("shape-4-4-4", || family::draw(&rosters::households(&[4; 3], 2), &[])),
    ("shape-5-5-4-4-2", || family::draw(&rosters::households(&[5, 5, 4, 4, 2], 1), &[])),
    ("shape-20-20", || family::draw(&rosters::households(&[20, 20], 0), &[])),
    ("shape-office-300", || family::draw(&rosters::office(300), &["--dealers", "3"])),
];

fn main() {
    // Cargo passes `--bench`.
    let wanted: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|w| name.starts_with(w));
    let cases: Vec<_> = CASES.iter().filter(|(name, _)| is_wanted(name)).collect();
    if cases.is_empty() {
        let names: Vec<&str> = CASES.iter().map(|(name, _)| *name).collect();
        eprintln!("No case starts like that. The cases are: {}.", names.join(", "));
        std::process::exit(2);
    }
    for (name, run) in cases {
        println!("\n{name:44}  wall s   CPU s  peak MB");
        run();
    }
}
