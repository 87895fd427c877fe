//! What `lootjes penney odds --coins` adds: the game with a coin, and Conway's working.

use lootjes::games::penney::{self, Alphabet, CoinOdds, Run};
use serde_json::{Value, json};

use crate::cli::Result;
use crate::cli::out::{self, say};

pub fn json(coin: &CoinOdds) -> Value {
    let [first, second] = fractions(coin);
    json!({ "first": first, "second": second, "odds": coin.odds, "leading": coin.leading })
}

pub fn pair(alphabet: Alphabet, first: &Run, second: &Run) -> Result {
    let coin = penney::coin_odds(first, second)?;
    let names = [first, second].map(|run| alphabet.write(run.colours()));
    let ([a, b], length) = (&names, first.colours().len());
    say!("With a coin, the run that turns up first wins.");
    for ((name, fraction), chance) in names.iter().zip(fractions(&coin)).zip(coin.chances()) {
        out::strong(format!(
            "  {:>8.4}%  {name} wins, with a chance of exactly {fraction}",
            100.0 * chance
        ));
    }
    say!(
        "\nThe working is Conway's, with A = {a} and B = {b}. For the leading number XY, write 1 \
         if X is Y, and else 0. Drop the first letter of X and the last of Y, compare again, and \
         so on. Read the digits in binary.\n"
    );
    for (x, y) in [(0, 0), (0, 1), (1, 1), (1, 0)] {
        let (label, number) = ([x, y].map(|run| ["A", "B"][run]).concat(), coin.leading[x][y]);
        say!("  {label}  {} over {}  {number:0length$b} = {number}", names[x], names[y]);
    }
    let ([[aa, ab], [ba, bb]], [for_a, for_b]) = (coin.leading, coin.weights);
    say!("\nThe odds of {b} to {a} are (AA - AB) : (BB - BA)");
    let lowest =
        if coin.odds == coin.weights { String::new() } else { format!(" = {}", ratio(&coin)) };
    say!("  = ({aa} - {ab}) : ({bb} - {ba}) = {for_b}:{for_a}{lowest}");
    Ok(())
}

pub fn table(alphabet: Alphabet, runs: &[Run]) -> Result {
    let name = |run: &Run| alphabet.write(run.colours());
    let line = |label: &str, cells: Vec<String>| {
        say!("  {label:3}{}", cells.iter().map(|cell| format!("{cell:>7}")).collect::<String>());
    };
    say!(
        "With a coin, the exact chance that the second run (across) turns up before the first (down):\n"
    );
    line("", runs.iter().map(name).collect());
    for first in runs {
        let cell = |second| match penney::coin_odds(first, second).map(|coin| fractions(&coin)) {
            Ok([_, fraction]) => fraction,
            Err(_) => "-".to_owned(),
        };
        line(&name(first), runs.iter().map(cell).collect());
    }
    say!("\nThe best reply to each run, and how often it wins:\n");
    say!("  first  reply  odds  with a coin  with cards  (a tie)");
    for (first, reply) in runs.iter().filter_map(|run| Some((run, run.counter()?))) {
        let (coin, cards) = (penney::coin_odds(first, &reply)?, penney::odds(first, &reply)?);
        let ([_, fraction], odds) = (fractions(&coin), ratio(&coin));
        let [tossed, dealt, tie] = [coin.chances()[1], cards.second, cards.tie].map(|p| 100.0 * p);
        let (first, reply) = (name(first), name(&reply));
        say!(
            "  {first}    {reply}    {odds:>4}  {fraction} {tossed:>6.2}%  {dealt:>9.2}%  {tie:>6.2}%"
        );
    }
    say!("\nTo see the working, name two runs: lootjes penney odds HHH THH --coins");
    Ok(())
}

/// Each run's chance, such as "1/8" and "7/8".
fn fractions(coin: &CoinOdds) -> [String; 2] {
    coin.odds.map(|share| format!("{share}/{}", coin.odds[0] + coin.odds[1]))
}

/// The odds of the second run to the first, as tables give them: "7:1".
fn ratio(coin: &CoinOdds) -> String {
    format!("{}:{}", coin.odds[1], coin.odds[0])
}
