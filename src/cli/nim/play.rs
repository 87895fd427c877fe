//! `lootjes nim play`.

use std::time::{Duration, Instant};

use lootjes::games::nim::{Move, Nim};

use super::input::{Input, Typed};
use super::opponent::Level;
use super::style::Style;
use super::variant::{Variant, stones};
use super::{explain, words};
use crate::cli::out::{self, say};
use crate::cli::{Failure, Result, rng};

/// Play against the computer. You start, from a position that can be won
#[derive(clap::Args)]
#[command(after_help = "Type ? for a hint, and q to stop.

Examples:
  lootjes nim play
  lootjes nim play --heaps 3,5,7 --misere --level hard --clock 60
  lootjes nim play --count")]
pub struct Args {
    /// How well the computer plays
    #[arg(long, value_enum, default_value = "medium")]
    level: Level,
    /// The stones in each heap, or the number to count to [default: 21, with a limit of 3]
    #[arg(long, value_name = "3,5,7", value_delimiter = ',')]
    #[arg(value_parser = stones, allow_negative_numbers = true)]
    heaps: Vec<u64>,
    #[command(flatten)]
    variant: Variant,
    /// Count aloud instead of taking stones
    #[arg(long)]
    count: bool,
    /// Give each side this many seconds for the whole game
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    clock: Option<u32>,
}

enum Ending {
    Won(&'static str),
    Lost(&'static str),
    Stopped,
}

/// The time that one side has left, if there is a clock.
#[derive(Clone, Copy)]
struct Clock(Option<Duration>);

impl Clock {
    /// Does something on this side's time. `None` if the time ran out.
    fn spend<T>(&mut self, work: impl FnOnce(Option<Duration>) -> T) -> Option<T> {
        let start = Instant::now();
        let done = work(self.0);
        self.0 = self.0.map(|left| left.saturating_sub(start.elapsed()));
        (self.0 != Some(Duration::ZERO)).then_some(done)
    }
}

struct Session {
    game: Nim,
    style: Style,
    level: Level,
    input: Input,
    person: Clock,
    computer: Clock,
    /// The last time that the person threw away a win, in words.
    slip: Option<String>,
}

pub fn run(mut args: Args) -> Result {
    if args.count && args.heaps.len() > 1 {
        return Err(Failure::usage(
            "--count counts to one number: give just one, as in --heaps 30",
        ));
    }
    if args.count || args.heaps.is_empty() {
        args.variant.limit.get_or_insert(3);
    }
    let game = winnable(args.variant.position(if args.heaps.is_empty() {
        vec![21]
    } else {
        args.heaps
    })?)?;
    let style = match game.heaps() {
        &[target] if args.count => Style::Counting { target },
        _ => Style::Stones,
    };
    say!("{}\nYou start, and you can win. Type q to stop.", style.rules(&game));
    // Scripts that play through a pipe count on the lines that they get.
    if out::can_ask() {
        say!("Type ? for a hint.");
    }
    let clock = Clock(args.clock.map(|seconds| Duration::from_secs(seconds.into())));
    let (level, input) = (args.level, Input::start());
    let mut session =
        Session { game, style, level, input, person: clock, computer: clock, slip: None };
    match session.play()? {
        Ending::Won(how) => out::strong(format!("\nYou win{how}!")),
        Ending::Lost(how) => {
            out::strong(format!("\nYou lose{how}."));
            say!("{}", session.slip.as_deref().unwrap_or("You could still have won from here."));
        }
        Ending::Stopped => say!("\nThe game stops here, unfinished."),
    }
    Ok(())
}

/// The position asked for if its starter can win, or else one that differs by a stone: any move
/// from a lost position, or into one, belongs to a position that can be won.
fn winnable(game: Nim) -> Result<Nim> {
    let Some(step) = game.best().filter(|_| !game.is_winning()) else { return Ok(game) };
    let mut heaps = game.heaps().to_vec();
    heaps[step.heap] += 1;
    let start = Nim::new(heaps, game.limit(), game.misere()).or_else(|_| game.play(step))?;
    let (asked, given) = (words::heaps(&game), words::heaps(&start));
    say!("Whoever starts at {asked} loses to perfect play, so we play with {given}.");
    Ok(start)
}

impl Session {
    fn play(&mut self) -> Result<Ending> {
        let mut number = 0;
        loop {
            number += 1;
            let step = match self.ask() {
                Ok(step) => step,
                Err(ending) => return Ok(ending),
            };
            self.note_slip(number, step);
            self.make("You", step)?;
            if self.game.is_over() {
                return Ok(if self.game.misere() { Ending::Lost("") } else { Ending::Won("") });
            }
            let reply = self.computer.spend(|_| self.level.choose(&self.game, &mut rng()));
            let Some(Some(reply)) = reply else { return Ok(Ending::Won(" on time")) };
            self.make("I", reply)?;
            if self.game.is_over() {
                return Ok(if self.game.misere() { Ending::Won("") } else { Ending::Lost("") });
            }
            if self.game.is_winning() {
                // The computer gave the win back, so that slip decided nothing.
                self.slip = None;
            }
        }
    }

    /// Asks until the person types a legal move, or the game ends without one.
    fn ask(&mut self) -> std::result::Result<Move, Ending> {
        loop {
            say!("\n{}", self.style.prompt(&self.game));
            if let Some(left) = self.person.0 {
                out::raw(&format!("({:.0} s left) ", left.as_secs_f64().ceil()));
            }
            out::raw("> ");
            let line = match self.person.spend(|left| self.input.next(left)) {
                Some(Typed::Line(line)) => line.to_lowercase(),
                Some(Typed::End) => return Err(Ending::Stopped),
                Some(Typed::TooLate) | None => return Err(Ending::Lost(": your time is up")),
            };
            if matches!(line.as_str(), "q" | "quit" | "exit" | "stop") {
                return Err(Ending::Stopped);
            }
            if matches!(line.as_str(), "?" | "hint" | "help") {
                self.hint();
                continue;
            }
            match self.style.read(&self.game, &line) {
                Ok(step) => return Ok(step),
                Err(problem) => say!("Try again: {problem}."),
            }
        }
    }

    fn hint(&self) {
        let Some(best) = self.game.best() else { return };
        let step = self.style.describe(&self.game, best);
        match self.game.play(best) {
            Ok(after) if self.game.is_winning() => {
                say!("Hint: {step}. That leaves {}.", explain::goal(&self.game, &after));
            }
            _ => say!(
                "Hint: against perfect play every move loses now. To draw the game out, {step}."
            ),
        }
    }

    fn make(&mut self, who: &str, step: Move) -> Result {
        say!("{who} {}.", self.style.describe(&self.game, step));
        self.game = self.game.play(step)?;
        Ok(())
    }

    fn note_slip(&mut self, number: u64, step: Move) {
        if let Some(better) = words::missed_win(&self.game, step) {
            let [chosen, better] = [step, better].map(|step| self.style.describe(&self.game, step));
            self.slip = Some(format!(
                "The win slipped away at your move {number}, {}: you chose to {chosen}.\n\
                 The way to keep it was to {better}.",
                self.style.position(&self.game)
            ));
        }
    }
}
