//! Writes the TypeScript type of all JSON that crosses between the engine and the page.
//!
//! It reads the source of the engine and the library, so that the library needs no annotations for
//! the page's sake. The types are made on every build and never committed, so none can be stale.

mod source;
mod typescript;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use source::{Room, Source};

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = Source::default();
    for (folder, room) in [("src", Room::Engine), ("../../src", Room::Library)] {
        println!("cargo::rerun-if-changed={folder}");
        source.read(Path::new(folder), room)?;
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("types.d.ts");
    Ok(fs::write(path, typescript::declarations(&source)?)?)
}
