//! `lootjes backup` on a party.

use std::path::Path;

use super::place::Place;
use super::sitting::Sitting;
use crate::cli::files::{self, Access};
use crate::cli::out::{self, path, say};
use crate::cli::{Result, words};

pub fn run(place: Place, typed: Option<&str>, output: &Path) -> Result {
    let mut place = place.gathered()?;
    let me = Sitting::of(&mut place, typed)?;
    let (member, duty, name) = (me.member()?, me.duty()?, &me.name);
    files::create(output, &member.backup(), Access::Private)?;
    me.place.shelf.note_backup(&member);
    out::strong(format!("Saved {name}'s backup in {}.", path(output)));
    say!("Keep it to yourself: it opens {name}'s card and notes, and can sign for {name}.");
    if member.backup_edition() > 1 {
        say!(
            "It can hand out late cards too. All dealers' backups together open every card, so keep them apart."
        );
    } else if duty.dealer || duty.host {
        say!(
            "It cannot finish a draw that is under way. A dealer makes a new one after handing out the first cards."
        );
    }
    say!("Next, on a new device:\n  {}", words::command("restore", output, None));
    Ok(())
}
