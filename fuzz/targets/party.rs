#![no_main]

use lootjes_fuzz::{party, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(party::seeds), |input: &[u8]| {
    let _ = party::check(input);
});
