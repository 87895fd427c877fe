//! Parties as a whole.
