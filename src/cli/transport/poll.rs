//! Noticing that a file, or any file in a folder, has changed, without reading one.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lootjes::limits;

use super::carrier::Watch;
use crate::cli::files;

const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct Poll {
    path: PathBuf,
    /// As of just before the last reading.
    stamp: u64,
    /// A write in the same tick of the clock can leave the stamp alone, so each change is read twice.
    settled: bool,
}

impl Poll {
    pub fn new(path: &Path) -> Poll {
        Poll { path: path.to_owned(), stamp: stamp(path), settled: false }
    }
}

impl Watch for Poll {
    fn wait(&mut self) {
        let mut pause = SHORTEST_PAUSE;
        loop {
            std::thread::sleep(pause);
            let start = Instant::now();
            let stamp = stamp(&self.path);
            let changed = stamp != self.stamp;
            if changed || !self.settled && pause >= LONGEST_PAUSE {
                (self.stamp, self.settled) = (stamp, !changed);
                return;
            }
            // However large the folder, looking at it takes a small share of the time.
            pause = (pause * 5 / 4).min(LONGEST_PAUSE).max(20 * start.elapsed());
        }
    }

    fn has_changed(&self) -> bool {
        stamp(&self.path) != self.stamp
    }
}

fn stamp(path: &Path) -> u64 {
    let of_one = |file: PathBuf| {
        let metadata = file.metadata().ok()?;
        let mut hasher = DefaultHasher::new();
        (file, metadata.len(), metadata.modified().ok()).hash(&mut hasher);
        // A file that could not be read may have been given other permissions.
        #[cfg(unix)]
        std::os::unix::fs::MetadataExt::mode(&metadata).hash(&mut hasher);
        Some(hasher.finish())
    };
    let inside = fs::read_dir(path).into_iter().flatten().flatten().take(limits::MESSAGES + 1);
    let finished = inside.filter(|entry| !files::is_unfinished(&entry.file_name()));
    let all = finished.map(|entry| entry.path()).chain([path.to_owned()]);
    // A sum, since a folder lists its files in any order.
    all.filter_map(of_one).fold(0, u64::wrapping_add)
}
