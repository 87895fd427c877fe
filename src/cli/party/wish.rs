//! `lootjes wish` on a party.

use std::time::SystemTime;

use lootjes::party::Request;

use super::place::Place;
use super::sitting::Sitting;
use crate::cli::Result;

pub fn run(place: Place, typed: Option<&str>, text: String) -> Result {
    let mut place = place.gathered()?;
    let done = match text.trim() {
        "" => "Your wish is withdrawn.",
        _ => "Your wish is added. Your Santa sees it when they next open their envelope.",
    };
    Sitting::of(&mut place, typed)?.perform(request(text), done)
}

pub fn request(text: String) -> Request {
    let unix_seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
    Request::Wish { text, unix_seconds }
}
