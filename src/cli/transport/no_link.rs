//! Stands in for `link/` in a build without the feature `link`.

use super::carrier::Carrier;
use crate::cli::{Failure, Result};

fn absent<T>() -> Result<T> {
    Err(Failure::usage("this lootjes was built without links")
        .then("Use a file or a folder, or install it with its default features."))
}

pub fn accept_relays() {}

pub fn is_meant(text: &str) -> bool {
    text.starts_with("lootjes:") || text.contains("://")
}

pub fn at(_: &str) -> Result<Box<dyn Carrier>> {
    absent()
}

pub fn check(_: &[String], _: Option<&str>) -> Result {
    absent()
}

pub fn publish(
    _: [u8; 32],
    _: &mut dyn Iterator<Item = Vec<u8>>,
    _: &[String],
    _: Option<&str>,
) -> Result<String> {
    absent()
}
