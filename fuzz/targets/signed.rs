#![no_main]

use lootjes_fuzz::{signed, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(signed::seeds), |input: &[u8]| {
    let _ = signed::check(input);
});
