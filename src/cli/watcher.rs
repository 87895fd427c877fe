//! What `watch` does between turns, whatever the format: wait, and say each thing once.

use super::Failure;
use super::out::{self, say};
use super::transport::Watch;

pub struct Watcher {
    pub watch: Box<dyn Watch>,
    last_said: String,
}

impl Watcher {
    pub fn new(watch: Box<dyn Watch>) -> Watcher {
        Watcher { watch, last_said: String::new() }
    }

    /// Says it, unless it was the last thing said.
    pub fn say(&mut self, text: &str) {
        if self.is_news(text) {
            say!("{text}");
        }
    }

    pub fn unreadable(&mut self, failure: &Failure) {
        let cause = failure.message.lines().next().unwrap_or_default();
        if self.is_news(cause) {
            out::warn(format!("{cause}\nWaiting, in case it is still being synced."));
        }
    }

    fn is_news(&mut self, text: &str) -> bool {
        std::mem::replace(&mut self.last_said, text.to_owned()) != text
    }
}
