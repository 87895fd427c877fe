//! What is still to be written to one relay, in which order, and what is still to be read back.

use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand_core::CryptoRng;

use super::chunk::ChunkId;
use super::event::EventId;
use super::holdings::Holdings;
use super::shelf::Shelf;

/// How long to leave a record to its sender, who is writing it to this relay too. The time is drawn
/// at random, or every open page would step in at once.
const HOLD_BACK: std::ops::Range<u64> = 3_000..9_000;

#[derive(Default)]
pub(super) struct Outbox {
    /// Chunks of records that did not come from the link. They go first.
    own: VecDeque<ChunkId>,
    /// Chunks to put back, by the time from which to do so, and then at random: those who put back
    /// together then share the work.
    put_back: BTreeMap<(u64, u64), ChunkId>,
    /// How many of the shelf's records have been queued.
    queued: usize,
    /// The events that the relay has accepted, and not yet given back.
    pub unread: BTreeMap<EventId, ChunkId>,
    /// The size of the smallest chunk that was too large.
    pub too_large: Option<usize>,
}

impl Outbox {
    /// The chunk to write now, if any.
    pub fn next(
        &mut self,
        shelf: &Shelf,
        holdings: &Holdings,
        now: u64,
        rng: &mut impl CryptoRng,
    ) -> Option<ChunkId> {
        for chunk in holdings.lacking(&shelf.kept[self.queued..]) {
            if shelf.has_arrived(chunk.record) {
                let heard = shelf.overheard.get(&chunk.record);
                let from = heard.map_or(0, |heard| heard + rng.random_range(HOLD_BACK));
                self.put_back.insert((from, rng.random()), chunk);
            } else {
                self.own.push_back(chunk);
            }
        }
        self.queued = shelf.kept.len();

        let mut due = || {
            let put_back = self.put_back.first_entry().filter(|first| first.key().0 <= now);
            self.own.pop_front().or_else(|| Some(put_back?.remove()))
        };
        std::iter::from_fn(&mut due).find(|&chunk| {
            !holdings.has(chunk) && self.too_large.is_none_or(|size| chunk.size() < size)
        })
    }

    pub fn retry(&mut self, chunk: ChunkId) {
        self.own.push_front(chunk);
    }
}
