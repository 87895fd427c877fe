//! `--history`: rules from the cards that were revealed in an earlier draw.

use std::path::Path;

use lootjes::Roster;

use super::place::Place;
use crate::cli::out::path;
use crate::cli::words::{command, names};
use crate::cli::{Failure, Result};

/// Forbids everybody whom they gave to in `file`. Returns a warning if some cards are unknown.
pub fn exclude(roster: &mut Roster, file: &Path) -> Result<Option<String>> {
    let history = Place::read(file)?.transcript.history();
    let Some(history) = history.map_err(|error| Failure::from(error).about(file))? else {
        return Err(Failure::usage("this is a game, and --history takes a draw").about(file));
    };
    let how = format!("Each adds their own with `{} --as NAME`.", command("reveal", file, None));
    if history.revealed == 0 {
        let none = "nobody has revealed their card in it, so it tells nothing of who drew whom";
        return Err(Failure::usage(none).about(file).then(how));
    }
    history.exclude_from(roster);
    Ok((!history.silent.is_empty()).then(|| {
        let (silent, file) = (names(&history.silent), path(file));
        format!("{silent} did not reveal in {file}, and may draw the same person again. {how}")
    }))
}
