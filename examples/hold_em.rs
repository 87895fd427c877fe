//! A hand of Texas hold 'em at a card table, with a fold: `cargo run --example hold_em`.

mod card_table;

use std::error::Error;

use card_table::Table;
use lootjes::party::{NewHand, Party, Play, Whom};

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = Table::new(&["Anna", "Bram", "Carla"])?;

    // Two cards each and five on the table. The other 41 hide the hands that are folded.
    let mut new = NewHand::default();
    new.at_most = Some(3 * 2 + 5);
    table.start(new)?;
    table.take("Anna", 2, Whom::Each)?;
    for name in ["Anna", "Bram", "Carla"] {
        println!("{name} holds {}", table.cards(name)?.join(" "));
    }

    // Anna folds after the flop, and is not needed for the turn and the river.
    table.take("Anna", 3, Whom::Table)?;
    table.play("Anna", Play::Fold)?;
    table.take("Bram", 1, Whom::Table)?;
    table.take("Bram", 1, Whom::Table)?;
    table.play("Bram", Play::Show(Vec::new()))?;
    table.play("Carla", Play::Show(Vec::new()))?;

    // Anybody can check this from the file alone. Anna's cards are not in it.
    let hand = Party::from_bytes(&table.party.to_bytes())?.hand(None)?;
    if let Some(cheat) = hand.fault {
        return Err(cheat.to_string().into());
    }
    println!("\nOn the table: {}", hand.table.join(" "));
    for (name, deals) in &hand.folded {
        println!("{name} folded after {deals} deals");
    }
    for (name, cards) in &hand.shown {
        println!("{name} shows {}", cards.join(" "));
    }
    Ok(())
}
