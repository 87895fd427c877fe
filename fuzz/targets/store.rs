#![no_main]

use lootjes_fuzz::{store, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(store::seeds), |input: &[u8]| {
    store::check(input);
});
