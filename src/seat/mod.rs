//! What one participant keeps, owes, does and may open.

mod act;
pub(crate) mod compose;
mod follow;
mod identity;
mod open;
mod rehearse;
mod secrets;
mod store;

pub use act::{Action, Pending, Turn};
pub use identity::Identity;
pub use open::{Hand, Opening, Trouble};
pub use rehearse::{Rehearsal, rehearse};
pub use secrets::Secrets;
pub(crate) use store::SECRETS;
