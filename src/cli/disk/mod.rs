//! What lies on disk: transcripts in files and folders, and the home with its secrets.

mod folder;
mod home;
mod lock;
mod place;
mod store;

pub use home::Home;
pub use place::{Place, Stamp, messages_for};
pub use store::Store;
