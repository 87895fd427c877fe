//! Why a move wins: the heaps in binary, and their xor.

use lootjes::games::nim::{Analysis, Move, Nim};

use super::words;
use crate::cli::out::say;

/// Prints the working for the best move, which leads from `game` to `after`.
pub fn show(game: &Nim, best: Move, after: &Nim) {
    let (now, then, period) = (game.analyse(), after.analyse(), period(game));
    say!("\n{}", words::rules(game));
    if let Some(period) = period {
        say!(
            "Any move can be answered so that the two take {period} together. So only the remainder \
             of each heap counts, after dividing by {period}."
        );
    }
    say!("The xor has a 1 in each binary column that holds an odd number of 1s.\n");
    let all = now.remainders.iter().chain(&then.remainders);
    let digits = format!("{:b}", all.max().unwrap_or(&0)).len();
    table(game, &now, period.is_some(), digits);
    let size = if period.is_some() { "remainder" } else { "heap" };
    if !game.is_winning() {
        return why_lost(game, &now, size);
    }
    let (heap, from, to) = (best.heap + 1, now.remainders[best.heap], then.remainders[best.heap]);
    let subject = if period.is_some() {
        format!("the remainder of heap {heap}")
    } else {
        format!("heap {heap}")
    };
    if then.reversed {
        say!(
            "\nThe last stone loses, so the xor is not the aim once no {size} is above 1. The aim is \
             an odd number of {size}s of 1. The move brings {subject} from {from} to {to}:\n"
        );
    } else {
        let xor = now.xor;
        say!(
            "\nThe xor is {xor}, and the aim is 0. Since {from} xor {xor} = {to}, the move brings \
             {subject} from {from} to {to}:\n"
        );
    }
    table(after, &then, period.is_some(), digits);
    say!();
    if then.reversed {
        say!(
            "Whatever the other player takes, you can make that number odd again, until they must \
             take the last stone."
        );
    } else if after.is_over() {
        say!("You have taken the last stone.");
    } else {
        say!("Any reply changes one row, so the xor is no longer 0, and you can make it 0 again.");
        ending(game, "you", size);
    }
}

/// In a few words, what a winning move from `game` to `after` leaves.
pub fn goal(game: &Nim, after: &Nim) -> String {
    if after.is_over() {
        return "nothing, so you win".to_owned();
    }
    match (period(game), words::only_heap(game).is_some(), after.analyse().reversed) {
        (Some(period), true, false) => format!("a multiple of {period} to go"),
        (Some(period), true, true) => format!("one more than a multiple of {period} to go"),
        (Some(period), false, false) => {
            format!("heaps whose remainders after dividing by {period} have an xor of 0")
        }
        (Some(period), false, true) => {
            format!("remainders of 0 and 1 after dividing by {period}, with an odd number of 1s")
        }
        (None, true, _) => "just the last one".to_owned(),
        (None, false, false) => "heaps whose xor is 0".to_owned(),
        (None, false, true) => "an odd number of heaps of 1, and nothing else".to_owned(),
    }
}

fn why_lost(game: &Nim, now: &Analysis, size: &str) {
    if now.reversed {
        say!(
            "\nThe last stone loses, no {size} is above 1, and the number of {size}s of 1 is odd."
        );
        say!(
            "Whatever you take, the other player can make it odd again, until you must take the \
             last stone."
        );
    } else {
        say!(
            "\nThe xor is 0. Any move changes one row, so the xor is no longer 0, and the other \
             player can make it 0 again."
        );
        ending(game, "they", size);
    }
}

/// How the player who keeps making the xor 0 comes to win.
fn ending(game: &Nim, who: &str, size: &str) {
    if game.misere() {
        say!(
            "But the last stone loses. So when that would leave no {size} above 1, {who} leave an \
             odd number of {size}s of 1 instead."
        );
    } else {
        say!("An empty table has an xor of 0 too, so {who} take the last stone.");
    }
}

/// The limit plus one, if any heap is large enough for the limit to matter.
fn period(game: &Nim) -> Option<u64> {
    game.limit().filter(|limit| game.heaps().iter().any(|heap| heap > limit)).map(|limit| limit + 1)
}

fn table(game: &Nim, analysis: &Analysis, with_remainders: bool, digits: usize) {
    let width = game.heaps().iter().map(|heap| heap.to_string().len() + 1).fold(9, usize::max);
    let row = |label: &str, stones: &str, remainder: &str, binary: &str| {
        let stones = if with_remainders { format!("{stones:>width$}  ") } else { String::new() };
        say!("  {label:8}{stones}{remainder:>width$}  {binary:>6}");
    };
    let binary = |number: u64| format!("{number:0digits$b}");
    row("", "stones", if with_remainders { "remainder" } else { "stones" }, "binary");
    for (number, (stones, &left)) in (1..).zip(game.heaps().iter().zip(&analysis.remainders)) {
        row(&format!("heap {number}"), &stones.to_string(), &left.to_string(), &binary(left));
    }
    row("xor", "", &analysis.xor.to_string(), &binary(analysis.xor));
}
