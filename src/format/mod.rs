//! The only place that knows magic bytes, tags and the order of fields.
//!
//! Each version has a module of its own, which never changes once it is released. The files beside
//! them serve all versions.
#![deny(clippy::indexing_slicing, clippy::wildcard_enum_match_arm)]

pub mod codec;
pub mod frame;
#[cfg(feature = "link")]
pub mod link;
pub mod magic;
pub mod v1;
pub mod v2;
pub mod words;

pub use magic::FileType;
