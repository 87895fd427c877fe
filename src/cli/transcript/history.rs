//! `--history`: rules from the cards that were revealed in an earlier draw.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use lootjes::{Outcome, Roster};

use super::place::Place;
use crate::cli::out::path;
use crate::cli::words::{command, names};
use crate::cli::{Failure, Result};

/// Forbids everybody whom they gave to in `file`. Returns a warning if some cards are unknown.
pub fn exclude(roster: &mut Roster, file: &Path) -> Result<Option<String>> {
    let place = Place::read(file)?;
    let audit = place.transcript.audit();
    if let Some(fault) = audit.fault {
        return Err(Failure::unsound(fault).about(file));
    }
    let Outcome::Draw { revealed, left, .. } = &audit.outcome else {
        return Err(Failure::usage("this is a game, and --history takes a draw").about(file));
    };
    let how = format!("Each adds their own with `{} --as NAME`.", command("reveal", file, None));
    if revealed.is_empty() {
        let none = "nobody has revealed their card in it, so it tells nothing of who drew whom";
        return Err(Failure::usage(none).about(file).then(how));
    }
    for (giver, recipient) in gifts(revealed, left) {
        roster.exclude_last_year(&giver, &recipient);
    }
    let known: HashSet<&String> = revealed.iter().map(|(giver, _)| giver).collect();
    let silent: Vec<&String> =
        place.plan().people().iter().filter(|n| !known.contains(n)).collect();
    Ok((!silent.is_empty()).then(|| {
        let (silent, file) = (names(&silent), path(file));
        format!("{silent} did not reveal in {file}, and may draw the same person again. {how}")
    }))
}

/// Who really gave to whom: whoever drew a leaver took over the leaver's card.
pub fn gifts(revealed: &[(String, String)], left: &[String]) -> Vec<(String, String)> {
    let left: HashSet<&String> = left.iter().collect();
    let drew: HashMap<&String, &String> =
        revealed.iter().map(|(giver, card)| (giver, card)).collect();
    let gift = |(giver, card): &(String, String)| {
        let cards = std::iter::successors(Some(card), |card| drew.get(card).copied());
        let recipient = cards.take(left.len() + 1).find(|card| !left.contains(card))?;
        (!left.contains(giver) && recipient != giver).then(|| (giver.clone(), recipient.clone()))
    };
    revealed.iter().filter_map(gift).collect()
}
