//! `lootjes penney odds`.

use lootjes::games::penney::{self, Run};
use serde_json::{Value, json};

use super::offline::read_run;
use crate::cli::Result;
use crate::cli::out::{self, say};

const RUNS_OF_THREE: [&str; 8] = ["RRR", "RRZ", "RZR", "RZZ", "ZRR", "ZRZ", "ZZR", "ZZZ"];

/// Print the exact odds of two runs, or the whole table for runs of three
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lootjes penney odds RZR RRZ\n  lootjes penney odds")]
pub struct Args {
    /// The first player's run: R for red, Z or B for black
    #[arg(requires = "p2")]
    p1: Option<String>,
    /// The second player's run, of the same length
    p2: Option<String>,
    /// Print one JSON object, for scripts
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    match (args.p1.as_deref().zip(args.p2.as_deref()), args.json) {
        (Some((p1, p2)), true) => out::json(&pair_json(&read_run(p1)?, &read_run(p2)?)?),
        (Some((p1, p2)), false) => pair(&read_run(p1)?, &read_run(p2)?)?,
        (None, true) => out::json(&table_json()?),
        (None, false) => table()?,
    }
    Ok(())
}

fn pair_json(first: &Run, second: &Run) -> Result<Value> {
    let odds = penney::odds(first, second)?;
    Ok(json!({
        "runs": [first.to_string(), second.to_string()],
        "first": odds.first,
        "second": odds.second,
        "tie": odds.tie,
    }))
}

fn table_json() -> Result<Value> {
    let mut pairs = Vec::new();
    for first in RUNS_OF_THREE {
        for second in RUNS_OF_THREE.into_iter().filter(|&second| second != first) {
            pairs.push(pair_json(&first.parse()?, &second.parse()?)?);
        }
    }
    Ok(json!({ "pairs": pairs }))
}

fn pair(first: &Run, second: &Run) -> Result {
    let odds = penney::odds(first, second)?;
    say!(
        "Exact, over all {} orders of 26 red and 26 black cards:",
        odds.orders.iter().sum::<u64>()
    );
    let endings = [
        (odds.first, format!("the first player wins, with {first}")),
        (odds.second, format!("the second player wins, with {second}")),
        (odds.tie, "a tie".to_owned()),
    ];
    for ((chance, ending), orders) in endings.into_iter().zip(odds.orders) {
        say!("  {:>8.4}%  {ending} (orders: {orders})", 100.0 * chance);
    }
    let trick = penney::coin_chance(first, second)?;
    say!("\nWith a coin for cards, {second} takes a trick {:.1}% of the time.", 100.0 * trick);
    if first.colours().len() == 3 {
        say!(
            "It then takes four or more of seven independent tricks {:.1}% of the time.",
            100.0 * four_of_seven(trick)
        );
        say!("That estimate is the figure often quoted; the exact one is above.");
    }
    Ok(())
}

fn table() -> Result {
    let runs = RUNS_OF_THREE.into_iter().map(read_run).collect::<Result<Vec<_>>>()?;
    say!("The exact chance, in percent, that the second player (across) beats the first (down):\n");
    say!("     {}", runs.iter().map(|run| format!("{run:>7}")).collect::<String>());
    for first in &runs {
        let cell = |second| match penney::odds(first, second) {
            Ok(odds) => format!("{:>7.2}", 100.0 * odds.second),
            Err(_) => format!("{:>7}", "-"),
        };
        say!("  {first}{}", runs.iter().map(cell).collect::<String>());
    }
    say!("\nThe best reply to each run:\n");
    say!("  first  reply  first wins  reply wins       tie  estimate");
    for (first, reply) in runs.iter().filter_map(|run| Some((run, run.counter()?))) {
        let odds = penney::odds(first, &reply)?;
        let estimate = four_of_seven(penney::coin_chance(first, &reply)?);
        let [a, b, tie, estimate] =
            [odds.first, odds.second, odds.tie, estimate].map(|p| 100.0 * p);
        say!("  {first}    {reply}    {a:>9.4}%  {b:>9.4}%  {tie:>7.4}%  {estimate:>7.1}%");
    }
    say!("\nThe estimate, such as the often quoted 82.7%, is not exact: it is the chance that the");
    say!("reply takes four or more of seven independent tricks played with a coin.");
    Ok(())
}

/// A deck makes about seven tricks of three, hence this well-known estimate.
fn four_of_seven(trick: f64) -> f64 {
    let ways = [(4, 35.0), (5, 21.0), (6, 7.0), (7, 1.0)];
    ways.into_iter().map(|(won, ways)| ways * trick.powi(won) * (1.0 - trick).powi(7 - won)).sum()
}
