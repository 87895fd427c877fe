//! Reading all that a relay holds, newest first, though it cuts each answer short without a word.

use std::collections::HashMap;

use super::event::EventId;

/// What a page asks for. Relays give fewer.
pub(super) const PAGE_EVENTS: usize = 500;

#[derive(Default)]
pub(super) struct Paging {
    /// The newest timestamp that the page in hand may hold.
    pub until: Option<u64>,
    /// Whether a full page had one timestamp, so that more events may hide behind it.
    pub incomplete: bool,
    page: HashMap<EventId, u64>,
    /// The most stored events that a page has held.
    largest: usize,
}

impl Paging {
    pub fn note(&mut self, event: EventId, created_at: u64) {
        if self.until.is_none_or(|until| created_at <= until) {
            self.page.insert(event, created_at);
        }
    }

    /// Ends a page, and says whether to ask for another.
    ///
    /// An event that was published meanwhile can arrive among the stored ones, and be older than
    /// where the page was cut. So the next page does not start from one that `is_live`; or, if all
    /// are, from the newest.
    pub fn turn(&mut self, is_live: impl Fn(&EventId) -> bool) -> bool {
        let page = std::mem::take(&mut self.page);
        let stored = page.iter().filter(|(event, _)| !is_live(event)).map(|(_, &time)| time);
        let may_be_full = page.len() >= self.largest;
        self.largest = self.largest.max(stored.clone().count());
        let Some(oldest) = stored.min().or_else(|| page.values().copied().max()) else {
            return false;
        };
        if self.until != Some(oldest) {
            // The cut may lie within that second, so it is asked for again.
            self.until = Some(oldest);
            return true;
        }
        self.incomplete |= may_be_full && page.values().filter(|&&time| time == oldest).count() > 1;
        self.until = oldest.checked_sub(1);
        may_be_full && self.until.is_some()
    }
}
