#![no_main]

use lootjes_fuzz::{roster, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(roster::seeds), |input: &[u8]| {
    roster::check(input);
});
