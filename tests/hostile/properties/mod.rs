//! What must hold for any input. The module of each target has `seeds`, inputs to start from, and
//! `check`, which panics if a property fails. The fuzz targets run them, and so do the tests.

mod edits;
pub mod party;
pub mod roster;
pub mod signed;
pub mod store;
pub mod transcript;
pub mod wire;
pub mod worlds;

/// Panics if showing this could move the cursor or turn the text around.
#[track_caller]
fn assert_plain(shown: impl ToString) {
    for line in shown.to_string().split('\n') {
        assert_eq!(lootjes::printable(line), line);
    }
}
