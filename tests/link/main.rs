//! Links: their bytes, the client against relays of every temper, and the commands on real sockets.
#![cfg(all(feature = "cli", feature = "link"))]

mod format;
mod hostile;
mod simulated;
mod tempers;
