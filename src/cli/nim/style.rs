//! The two ways to show one game: stones taken, or numbers counted aloud.

use lootjes::games::nim::{Move, Nim};

use super::words;

#[derive(Clone, Copy)]
pub enum Style {
    Stones,
    /// The one heap holds the numbers up to `target` that nobody has said yet.
    Counting {
        target: u64,
    },
}

impl Style {
    pub fn rules(self, game: &Nim) -> String {
        match self {
            Style::Stones => words::rules(game),
            Style::Counting { target } => format!(
                "We count in turn, 1 to {} numbers at a time. Whoever says {target} {}.",
                game.limit().unwrap_or(target),
                words::ending(game)
            ),
        }
    }

    pub fn prompt(self, game: &Nim) -> String {
        match self {
            Style::Stones if words::only_heap(game).is_some() => {
                format!("{}\nHow many do you take?", words::board(game))
            }
            Style::Stones => {
                format!("{}\nWhich heap, and how many (such as: 2 1)?", words::board(game))
            }
            Style::Counting { target } => {
                let (next, last) = choices(game, target);
                format!("Count on from {next}, as far as {last} at most:")
            }
        }
    }

    /// "take 2 from heap 1", or "say 4, 5".
    pub fn describe(self, before: &Nim, step: Move) -> String {
        let Style::Counting { target } = self else {
            return format!("take {}", words::taken(before, step));
        };
        let (next, _) = choices(before, target);
        let last = next + step.take - 1;
        if step.take > 10 {
            return format!("say {next} to {last}");
        }
        format!("say {}", (next..=last).map(|n| n.to_string()).collect::<Vec<_>>().join(", "))
    }

    pub fn position(self, game: &Nim) -> String {
        match self {
            Style::Stones => format!("with {} left", words::heaps(game)),
            Style::Counting { target } => format!("with {} next", choices(game, target).0),
        }
    }

    /// The legal move that a typed line means, or what is wrong with it.
    pub fn read(self, game: &Nim, line: &str) -> Result<Move, String> {
        let numbers = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(str::parse);
        let numbers = numbers.collect::<Result<Vec<u64>, _>>().unwrap_or_default();
        let step = match self {
            Style::Stones => read_stones(game, &numbers)?,
            Style::Counting { target } => read_counted(choices(game, target), &numbers)?,
        };
        game.play(step).map(|_| step).map_err(|error| error.to_string())
    }
}

/// The next number, and the highest that this move may reach.
fn choices(game: &Nim, target: u64) -> (u64, u64) {
    let left: u64 = game.heaps().iter().sum();
    let said = target - left;
    (said + 1, said + left.min(game.limit().unwrap_or(left)))
}

fn read_stones(game: &Nim, numbers: &[u64]) -> Result<Move, &'static str> {
    match (numbers, words::only_heap(game)) {
        (&[take], Some(heap)) => Ok(Move { heap, take }),
        (&[heap, take], _) => Ok(Move { heap: words::heap_index(heap), take }),
        (_, Some(_)) => Err("type how many stones you take, or q to stop"),
        (_, None) => Err("type a heap and how many stones you take from it, or q to stop"),
    }
}

/// The numbers said; those before the last may be left out.
fn read_counted((next, most): (u64, u64), numbers: &[u64]) -> Result<Move, String> {
    let allowed = numbers.iter().all(|number| (next..=most).contains(number));
    match numbers.last() {
        Some(last) if allowed && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
            Ok(Move { heap: 0, take: last - next + 1 })
        }
        _ => {
            Err(format!("type your numbers or just the last, from {next} to {most}, or q to stop"))
        }
    }
}
