//! What happens next, and who does it: how every command ends.

use std::path::Path;

use lootjes::{Kind, Progress, Task, Turn};

use super::{command, flag, names};
use crate::cli::disk::Place;
use crate::cli::out::{path, say};
use crate::cli::sitting::Sitting;
use crate::cli::{Failure, game_report};

/// After a look at a transcript.
pub fn onlooker(place: &Place, progress: &Progress) {
    if !progress.done {
        return awaited(place, progress, None);
    }
    if let Kind::Draw = place.plan().kind() {
        say!("Next: everybody sees whom they drew, with this finished {}:", noun(place));
        say!("  {} --as NAME", command("open", &place.path, None));
    } else {
        game_report::afterwards(place);
    }
}

/// After a seat has signed something, or found that it owes nothing.
pub fn after_turn(sitting: &Sitting, turn: &Turn) {
    let place = &sitting.place;
    if !sitting.sees_all {
        say!("Next: the others join and the dealers shuffle. To see who is awaited:");
        say!("  {}", command("status", &place.path, None));
    } else if !turn.progress.done {
        awaited(place, &turn.progress, Some(sitting.name()));
    } else if let Kind::Draw = place.plan().kind() {
        match place.is_folder() || turn.added.is_empty() {
            true => say!("The draw is done."),
            false => say!("The draw is done. Send {} to everybody.", path(&place.path)),
        }
        say!("Next: everybody sees whom they drew. You do that with:");
        return say!("  {}", sitting.command("open"));
    } else {
        game_report::text(&place.transcript, &place.transcript.audit());
        if !turn.added.is_empty() {
            share(place);
        }
        return game_report::afterwards(place);
    }
    if turn.finished && matches!(place.plan().kind(), Kind::Draw) {
        say!("You have no more turns. Once the draw is done, see whom you drew with:");
        say!("  {}", sitting.command("open"));
    } else if matches!(place.plan().kind(), Kind::Draw)
        && !turn.progress.waiting_for.iter().any(|name| name == sitting.name())
    {
        say!("You have another turn to come.");
    }
}

/// After a message that holds nobody up, such as a wish.
pub fn share(place: &Place) {
    match place.is_folder() {
        true => say!("Next: the others see it as soon as the folder reaches them."),
        false => say!("Next: send {} to the others, so that they see it.", path(&place.path)),
    }
}

fn awaited(place: &Place, progress: &Progress, me: Option<&str>) {
    let Some((first, rest)) = progress.waiting_for.split_first() else { return };
    game_report::standing(place);
    match me {
        Some(me) if me == first => say!("Next: you run:"),
        Some(_) if !place.is_folder() => {
            say!("Next: send {} to {first}, who runs:", path(&place.path));
        }
        _ => say!("Next: {first} runs:"),
    }
    say!("  {}", command_for(place, progress.task, first));
    let others = if rest.len() > 8 { format!("{} others", rest.len()) } else { names(rest) };
    match rest {
        [] => {}
        _ if place.is_folder() => say!("{others} can go now too."),
        _ => say!("{others} can go now too: afterwards, or on a copy for `lootjes merge`."),
    }
}

/// The command with which somebody does a task.
pub fn command_for(place: &Place, task: Option<Task>, name: &str) -> String {
    let (verb, more) = match task {
        Some(Task::Deal) => ("deck deal", ""),
        Some(Task::Pick) => ("penney pick", " PATTERN"),
        Some(Task::Move) => ("nim move", game_report::move_arguments(place)),
        _ => ("turn", ""),
    };
    command(verb, &place.path, Some(name)) + more
}

pub fn noun(place: &Place) -> &'static str {
    if place.is_folder() { "folder" } else { "file" }
}

pub fn not_yet(place: &Place, waiting_for: &[String]) -> Failure {
    Failure::not_yet(format!("waiting for {}", names(waiting_for))).then(match place.is_folder() {
        true => "Try again once they have had their turn.",
        false => "Pass the file on to them, or ask for a newer copy.",
    })
}

/// The command that draws again.
pub fn redo(file: &Path, without: &[String]) -> String {
    let without: String = without.iter().map(|name| flag("--without", name)).collect();
    format!("{} -o NEW{without}", command("redo", file, None))
}
