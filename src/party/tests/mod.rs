//! Parties as a whole. Dishonest players sign properly, so these need the crate's private parts.

mod after;
mod december;
mod draws;
mod group;
mod notes;
mod tickets;
