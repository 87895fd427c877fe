//! What one relay has been seen to hold, and the bounds on what is read from it.

use std::collections::{HashMap, HashSet};

use rand::RngExt;
use rand_core::CryptoRng;

use super::chunk::{ChunkId, Name};
use super::event::{Event, EventId};
use crate::limits::{RELAY_BYTES, RELAY_JUNK_BYTES};

/// What a frame or a chunk counts for besides its bytes, so that tiny ones are bounded too.
const OVERHEAD: u64 = 200;
/// How often each chunk may come: in base64, on two pages, live, and put back by several at once.
const REPEATS: u64 = 8;
/// Events are dated up to this many seconds back, so that each can have a timestamp of its own.
const SPREAD_SECONDS: u64 = 3_600;

#[derive(Default)]
pub(super) struct Holdings {
    /// Each chunk, and whether the present reading has met it.
    chunks: HashMap<ChunkId, bool>,
    /// The smallest event, by which to notice cheaply that the relay has forgotten.
    sample: Option<(ChunkId, EventId)>,
    timestamps: HashSet<u64>,
    /// Since the reading began: all bytes, and those of distinct chunks.
    bytes: u64,
    useful: u64,
    /// The bytes that this relay was ever the first to bring, and that may still take up memory.
    brought: u64,
}

impl Holdings {
    /// What it held counts until the reading ends.
    pub fn begin_reading(&mut self) {
        self.chunks.values_mut().for_each(|met| *met = false);
        self.timestamps.clear();
        (self.sample, self.bytes, self.useful) = (None, 0, 0);
    }

    /// Says whether the relay has lost something.
    pub fn end_reading(&mut self) -> bool {
        let before = self.chunks.len();
        self.chunks.retain(|_, met| *met);
        self.chunks.len() < before
    }

    pub fn note(&mut self, chunk: ChunkId, event: &Event) {
        if self.chunks.insert(chunk, true) != Some(true) {
            self.useful += chunk.size() as u64 + OVERHEAD;
        }
        self.timestamps.insert(event.created_at);
        if self.sample.is_none_or(|(smallest, _)| chunk.size() < smallest.size()) {
            self.sample = Some((chunk, event.id));
        }
    }

    pub fn count_frame(&mut self, bytes: usize) {
        self.bytes += bytes as u64 + OVERHEAD;
    }

    pub fn count_new(&mut self, chunk: ChunkId) {
        self.brought += chunk.size() as u64 + OVERHEAD;
    }

    pub fn is_flooded(&self) -> bool {
        self.useful.max(self.brought) > RELAY_BYTES as u64
            || self.bytes > RELAY_JUNK_BYTES as u64 + REPEATS * self.useful
    }

    pub fn useful_bytes(&self) -> u64 {
        self.useful
    }

    pub fn has(&self, chunk: ChunkId) -> bool {
        self.chunks.contains_key(&chunk)
    }

    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    pub fn lacking<'a>(&'a self, records: &'a [Name]) -> impl Iterator<Item = ChunkId> + 'a {
        records.iter().flat_map(|record| record.chunks()).filter(|&chunk| !self.has(chunk))
    }

    pub fn sample(&self) -> Option<(ChunkId, EventId)> {
        self.sample
    }

    /// A second of the past hour that no other event has, if one is soon found.
    pub fn timestamp(&mut self, unix_ms: u64, rng: &mut impl CryptoRng) -> u64 {
        let mut pick = || (unix_ms / 1_000).saturating_sub(rng.random_range(0..SPREAD_SECONDS));
        let free = (0..20).map(|_| pick()).find(|&second| self.timestamps.insert(second));
        free.unwrap_or_else(pick)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::chunk::Cut;

    #[test]
    fn what_a_relay_brings_is_bounded_across_readings() {
        let chunks: Vec<_> =
            Cut::new(&[0; 9_800]).iter().flat_map(|cut| cut.name.chunks()).collect();
        let mut holdings = Holdings::default();
        for _ in 0..RELAY_BYTES / 10_000 {
            holdings.begin_reading();
            holdings.count_new(chunks[0]);
        }
        assert!(!holdings.is_flooded());
        holdings.count_new(chunks[0]);
        assert!(holdings.is_flooded());
    }
}
