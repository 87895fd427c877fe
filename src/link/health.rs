//! What has gone wrong with one relay, and how long to leave it alone. Times are in milliseconds.

use super::trouble::{RelayCause, Trouble, WayOut};

/// How long a relay is left alone after it refuses.
const REST: u64 = 300_000;
/// How often a relay may lose events before it has taken all. One that loses them as fast as they
/// come would keep a sender busy for ever.
const LOSSES: u32 = 3;

#[derive(Default)]
pub(super) struct Health {
    /// Failures of the connection since it last did something that was asked, and the latest.
    failures: u32,
    pub failure: Option<Trouble>,
    /// Why it takes no events, or not all, and when to try again.
    refusal: Option<(Trouble, u64)>,
    losses: u32,
}

impl Health {
    /// Notes a failure of the connection, and says when to connect again.
    pub fn fail(&mut self, failure: Trouble, now: u64) -> u64 {
        let pause = match failure.way_out {
            WayOut::CheckConnection => (500 << self.failures.min(6)).min(30_000),
            WayOut::Wait => (15_000 << self.failures.min(6)).min(REST),
            WayOut::SetClock | WayOut::OtherRelay => REST,
        };
        self.failures += 1;
        self.failure = Some(failure);
        now + pause
    }

    /// One dropped connection, or a first call to slow down, is no reason to stop counting on it.
    pub fn is_down(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| {
            self.failures > 1
                || !matches!(failure.cause, RelayCause::Dropped | RelayCause::RateLimited)
        })
    }

    pub fn recover(&mut self) {
        (self.failures, self.failure) = (0, None);
    }

    /// The relay has all that there is to write.
    pub fn catch_up(&mut self) {
        self.recover();
        self.losses = 0;
    }

    pub fn refuse(&mut self, refusal: Trouble, now: u64) {
        self.refusal = Some((refusal, now + REST));
    }

    pub fn refusal(&self) -> Option<&Trouble> {
        self.refusal.as_ref().map(|(trouble, _)| trouble)
    }

    pub fn end_rest(&mut self, now: u64) {
        self.refusal.iter_mut().for_each(|(_, until)| *until = now);
    }

    /// Forgets a refusal whose rest is over, and says whether there was one.
    pub fn has_rested(&mut self, now: u64) -> bool {
        self.refusal.take_if(|(_, until)| now >= *until).is_some()
    }

    /// Notes a whole reading, after which writing starts afresh.
    pub fn after_reading(&mut self, relay: &str, has_lost: bool, now: u64) {
        self.losses += u32::from(has_lost);
        self.refusal = None;
        if self.losses >= LOSSES {
            self.refuse(Trouble::new(relay, RelayCause::Forgets, ""), now);
        }
    }
}
