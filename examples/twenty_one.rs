//! Twenty-one, in which players draw from the stock until they have enough:
//! `cargo run --example twenty_one`.

mod card_table;

use std::error::Error;

use card_table::Table;
use lootjes::party::{NewHand, Play, Whom};

const PLAYERS: [&str; 2] = ["Anna", "Bram"];

/// An ace counts for eleven if that fits, and otherwise for one.
fn points(cards: &[String]) -> u32 {
    let is_ace = |card: &String| card.starts_with('A');
    let value =
        |card: &String| card[..card.len() - 1].parse().unwrap_or(if is_ace(card) { 1 } else { 10 });
    let low: u32 = cards.iter().map(value).sum();
    if low <= 11 && cards.iter().any(is_ace) { low + 10 } else { low }
}

fn main() -> Result<(), Box<dyn Error>> {
    // The players join once, and play hand after hand.
    let mut table = Table::new(&PLAYERS)?;
    for _ in 0..3 {
        table.start(NewHand::default())?;
        table.take("Anna", 2, Whom::Each)?;
        for name in PLAYERS {
            while points(&table.cards(name)?) < 17 {
                table.take(name, 1, Whom::Player(name.into()))?;
            }
        }
        for name in PLAYERS {
            table.play(name, Play::Show(Vec::new()))?;
        }
    }

    for hand in table.party.hands()? {
        println!("Hand {}, with {} cards left in the stock:", hand.number, hand.stock);
        for (name, cards) in &hand.shown {
            let bust = if points(cards) > 21 { ", bust" } else { "" };
            println!("  {name} shows {}: {}{bust}", cards.join(" "), points(cards));
        }
    }
    Ok(())
}
