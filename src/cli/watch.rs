//! `lootjes watch`.

use std::time::{Duration, Instant};

use lootjes::{Action, Cause, Progress};

use super::disk::{Place, Stamp};
use super::failure::Exit;
use super::out::{self, say};
use super::sitting::{SeatArgs, Sitting};
use super::words::{names, next};
use super::{Failure, Result, consent, turn};

const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// Take your turns in a shared folder as they fall due, until the draw is done
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes watch Shared/draw --as Anna

It is safe to stop it with Ctrl-C and start it again. It never shows whom you drew.")]
pub struct Args {
    #[command(flatten)]
    seat: SeatArgs,
    /// Do not ask before your first turn
    #[arg(short, long)]
    yes: bool,
}

pub fn run(args: Args) -> Result {
    let mut watcher = Watcher::new(&args.seat);
    let mut sitting = Sitting::at(watcher.first()?, &args.seat, false)?;
    if !sitting.has_begun()? {
        // What would be refused anyway is refused before anybody is asked.
        sitting.owes()?;
        consent::ask(&sitting, args.yes)?;
    }
    loop {
        match sitting.sign(Action::Turn) {
            Ok(turn) => {
                if !turn.added.is_empty() {
                    turn::tell(sitting.name(), &turn);
                }
                if turn.progress.done {
                    next::after_turn(&sitting, &turn);
                    return Ok(());
                }
                watcher.awaits(&sitting, &turn.progress);
            }
            Err(failure) if failure.exit == Exit::NotYet => {
                watcher.awaits(&sitting, &sitting.transcript().progress()?);
            }
            Err(failure) if failure.exit == Exit::Unsound && watcher.is_torn(&sitting.place) => {
                watcher.unreadable(&failure);
            }
            Err(failure) => return Err(failure),
        }
        sitting.place = watcher.next(&sitting.place)?;
    }
}

struct Watcher<'a> {
    seat: &'a SeatArgs,
    /// As of just before the last reading.
    stamp: Stamp,
    /// A write in the same tick of the clock can leave the stamp alone, so each change is read twice.
    settled: bool,
    last_said: String,
}

impl Watcher<'_> {
    fn new(seat: &SeatArgs) -> Watcher<'_> {
        Watcher { seat, stamp: Stamp::of(&seat.file), settled: false, last_said: String::new() }
    }

    /// The place as far as its plan, which in a folder may still be on its way.
    fn first(&mut self) -> Result<Place> {
        loop {
            match Place::find(&self.seat.file) {
                Err(failure) if self.seat.file.is_dir() => self.unreadable(&failure),
                found => return found,
            }
            self.wait();
        }
    }

    /// The same draw, once it has changed and can be read.
    fn next(&mut self, old: &Place) -> Result<Place> {
        loop {
            self.wait();
            match Place::find(&old.path) {
                Ok(place) if place.plan().id() != old.plan().id() => return Err(old.swapped()),
                Ok(mut place) => {
                    place.gather(Some(&old.transcript.checked()), None)?;
                    return Ok(place);
                }
                Err(failure) => self.unreadable(&failure),
            }
        }
    }

    /// Whether a file may have been caught half written. A folder's reader skips such files itself.
    fn is_torn(&self, place: &Place) -> bool {
        let is_damaged =
            || place.transcript.audit().fault.is_some_and(|f| f.cause == Cause::Damaged);
        !place.is_folder() && (Stamp::of(&place.path) != self.stamp || is_damaged())
    }

    fn wait(&mut self) {
        let mut pause = SHORTEST_PAUSE;
        loop {
            std::thread::sleep(pause);
            let start = Instant::now();
            let stamp = Stamp::of(&self.seat.file);
            let changed = stamp != self.stamp;
            if changed || !self.settled && pause >= LONGEST_PAUSE {
                (self.stamp, self.settled) = (stamp, !changed);
                return;
            }
            // However large the folder, looking at it takes a small share of the time.
            pause = (pause * 5 / 4).min(LONGEST_PAUSE).max(20 * start.elapsed());
        }
    }

    fn awaits(&mut self, sitting: &Sitting, progress: &Progress) {
        let mut waiting = format!("Waiting for {}.", names(&progress.waiting_for));
        if progress.waiting_for.iter().any(|name| name == sitting.name()) {
            let run = next::command_for(&sitting.place, progress.task, sitting.name());
            waiting += &format!(" That choice is yours to make, in another window:\n  {run}");
        }
        if self.is_news(&waiting) {
            say!("{waiting}");
        }
    }

    fn unreadable(&mut self, failure: &Failure) {
        let cause = failure.message.lines().next().unwrap_or_default();
        if self.is_news(cause) {
            out::warn(format!("{cause}\nWaiting, in case it is still being synced."));
        }
    }

    fn is_news(&mut self, text: &str) -> bool {
        std::mem::replace(&mut self.last_said, text.to_owned()) != text
    }
}
