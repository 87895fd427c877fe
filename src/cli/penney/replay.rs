//! A game of Penney, trick by trick.

use clap::builder::styling::{AnsiColor, Style};
use lootjes::games::penney::{self, Colour, Run};

use crate::cli::out::{self, say};

/// Prints every trick, and the result.
pub fn show(names: [&str; 2], runs: [&Run; 2], deck: &[Colour]) {
    let game = penney::replay(runs[0], runs[1], deck);
    say!("{} plays {}, and {} plays {} (R is red, Z black).", names[0], runs[0], names[1], runs[1]);
    let rest = &deck[game.tricks.last().map_or(0, |trick| trick.cards.end)..];
    let width = game.tricks.iter().map(|trick| trick.cards.len()).fold(rest.len(), usize::max);
    let mut score = [0, 0];
    for trick in &game.tricks {
        score[trick.player] += 1;
        let winning = runs[trick.player].colours().len();
        let taker = format!("{}-{}  {}", score[0], score[1], names[trick.player]);
        row(&deck[trick.cards.clone()], winning, width, &taker);
    }
    if !rest.is_empty() {
        row(rest, 0, width, "left on the table");
    }
    let [first, second] = game.score;
    out::strong(match game.winner() {
        Some(0) => format!("{} wins, {first} to {second}.", names[0]),
        Some(_) => format!("{} wins, {second} to {first}.", names[1]),
        None if runs[0] == runs[1] => "A tie: both picked the same run.".to_owned(),
        None => format!("A tie, at {first} each."),
    });
}

/// The cards as they lay on a white table, with the last `winning` of them underlined.
fn row(cards: &[Colour], winning: usize, width: usize, remark: &str) {
    let mut parts = vec![(Style::new(), " ".repeat(2 + width - cards.len()))];
    for (position, card) in cards.iter().enumerate() {
        let ink = if *card == Colour::Red { AnsiColor::Red } else { AnsiColor::Black };
        let style = ink.on(AnsiColor::BrightWhite);
        let wins = position + winning >= cards.len();
        parts.push((if wins { style.underline() } else { style }, card.to_string()));
    }
    parts.push((Style::new(), format!("  {remark}")));
    out::styled(&parts);
}
