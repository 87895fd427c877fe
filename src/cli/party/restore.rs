//! `lootjes restore` of a party's member.

use std::path::Path;

use lootjes::party::Member;

use crate::cli::home::Home;
use crate::cli::out::{self, say};
use crate::cli::{Failure, Result, words};

pub fn run(keyfile: &Path, bytes: &[u8]) -> Result {
    // A whole store, copied from another home, comes in as a backup too: two homes that could both
    // take one dealer's steps would make that dealer a cheat.
    let backup = Member::from_bytes(bytes).and_then(|read| Member::from_bytes(&read.backup()));
    let member = backup.map_err(|_| {
        Failure::unsound("this backup is damaged, or from a later version").about(keyfile).then(
            "Try another copy. Without one, `lootjes join` again, and a dealer will admit you.",
        )
    })?;
    let (name, shelf) = (member.name(), Home::find()?.shelf(member.party()));
    let locked = shelf.lock()?;
    // What is there may record a step that the backup knows nothing of.
    match shelf.member(member.ticket())? {
        Some(held) if held.backup_edition() < member.backup_edition() => {
            return Err(Failure::usage(format!(
                "this home holds {name}'s sign-up already, from an older backup, and it is left as it is\n\
                 To use this one, set LOOTJES_HOME to another folder."
            )));
        }
        Some(_) => say!("This home holds {name}'s sign-up already, so nothing was changed."),
        None => {
            locked.write(member.ticket(), &member.to_bytes())?;
            shelf.note_backup(&member);
            out::strong(format!("Welcome back, {name}. This device is you again."));
        }
    }
    let seat = words::flag("--as", name);
    say!("Next, with the party's file, folder or link:\n  lootjes open PLACE{seat}");
    if member.backup_edition() > 1 {
        say!("As a dealer, use this device only from now on. It asks before each late card:");
        say!("  lootjes turn PLACE{seat}");
    }
    Ok(())
}
