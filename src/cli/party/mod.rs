//! The commands on a party (format 2). They know nothing of the kind of place that keeps it.

pub mod admit;
pub mod audit;
pub mod backup;
pub mod close;
pub mod demo;
pub mod draw;
pub mod drop;
pub mod hand_back;
pub mod invite;
pub mod join;
pub mod leave;
pub mod list;
pub mod mend;
pub mod merge;
pub mod note;
pub mod notes;
pub mod open;
pub mod plan;
pub mod restore;
pub mod reveal;
pub mod status;
pub mod turn;
pub mod watch;
pub mod wish;
pub mod withdraw;

pub mod acting;
mod card;
mod dealing;
pub mod next;
mod next_play;
mod outline;
pub mod place;
mod proposing;
pub mod sitting;
pub mod story;
pub mod summary;
