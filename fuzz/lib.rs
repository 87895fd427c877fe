//! The properties are those of the ordinary tests.

#[path = "../tests/hostile/properties/mod.rs"]
mod properties;

pub use properties::{party, roster, signed, store, transcript};

/// Puts the seeds in the corpus: the first argument that is a folder.
pub fn write_seeds(seeds: fn() -> Vec<Vec<u8>>) {
    let arguments = std::env::args_os().map(std::path::PathBuf::from);
    let corpus = arguments.skip(1).find(|argument| argument.is_dir());
    for (number, seed) in seeds().iter().enumerate() {
        if let Some(corpus) = &corpus {
            std::fs::write(corpus.join(format!("seed-{number}")), seed).expect("a writable corpus");
        }
    }
}
