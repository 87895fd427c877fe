#![no_main]

use lootjes_fuzz::{transcript, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(transcript::seeds), |input: &[u8]| {
    transcript::check(input);
});
