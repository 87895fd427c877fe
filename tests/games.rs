//! The rules of the games give the right answers.

use std::collections::{BTreeSet, HashMap};

use lootjes::games::nim::{MAX_STONES, Move, Nim};
use lootjes::games::penney::{self, Colour, Run};
use lootjes::games::ratings::{Game, rate};
use lootjes::games::{GameError, cards};
use lootjes::{counter, score, tegenzet, winnaar, winner};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const DECK: &str = "RZRZRRZZZZZRRRRRRRRZRRRZRRRZRZZZZZZRRZZZRRRZRZZZZZZR";
/// C(52, 26).
const ORDERS: u64 = 495_918_532_948_104;

fn run(letters: &str) -> Run {
    letters.parse().unwrap()
}

fn nim(heaps: &[u64], limit: Option<u64>, misere: bool) -> Nim {
    Nim::new(heaps.to_vec(), limit, misere).unwrap()
}

#[test]
fn the_standard_deck_has_52_different_cards_with_the_red_ones_first() {
    let deck = cards::standard();
    assert_eq!((deck.len(), deck.iter().collect::<BTreeSet<_>>().len()), (52, 52));
    assert_eq!([&deck[0], &deck[10], &deck[47], &deck[51]], ["2H", "QH", "10S", "AS"]);
    assert!(deck[..26].iter().all(|card| card.ends_with(['H', 'D'])));
}

#[test]
fn tegenzet_answers_runs_of_three() {
    for (first, reply) in [("RRR", "ZRR"), ("RZZ", "RRZ"), ("ZZZ", "RZZ")] {
        assert_eq!(tegenzet(first).unwrap(), reply);
        assert_eq!(counter(first).unwrap(), reply);
    }
    for bad in ["RBRBRBRB", "RGB", "RBR", "rzr", "", "RZ", "RZRZ", "RZé"] {
        assert_eq!(tegenzet(bad).unwrap_err().to_string(), "ongeldige reeks", "{bad}");
    }
}

#[test]
fn score_and_winnaar_judge_a_deck() {
    for (first, second, deck, tricks, who) in [
        ("ZRR", "RRR", DECK, (6, 2), 1),
        ("RZR", "ZRR", "ZZZZRZRZRZRRZRRZZZRZRZZRRRZZZZRRRZZZRRRRRZZRRZZRRZRR", (4, 6), 2),
        ("ZRR", "RRZ", "ZRRRRZRRZRRZZZZRZZRZRZZRRZRRRRRZZZZZRZRZZRRRZRZRZZZR", (4, 4), 0),
        ("R", "Z", DECK, (26, 26), 0),
    ] {
        assert_eq!(score(first, second, deck), Ok(tricks));
        assert_eq!(winnaar(first, second, deck), Ok(who));
        assert_eq!(winner(first, second, deck), Ok(who));
    }
}

#[test]
fn score_and_winnaar_refuse_bad_runs_and_decks() {
    for (first, second, deck) in [
        ("ZZR", "ZRZ", "ZZRZZRRZZRZZRZRZZZZZRZRRRZRZZZRZRRRZRRRZZRRRRRRZZRRR"),
        ("RGB", "ZRZ", "RRZZZZRRRRZZRRZRZRRRZZRRZRRZZRZZZRRZZZZRZZRZRRZRRRZZ"),
        ("RZR", "RZR", DECK),
        ("", "", DECK),
        ("RZ", "RZR", DECK),
        ("BRR", "RRR", DECK),
        ("ZRR", "rrr", DECK),
        ("ZRR", "RRR", "RZ"),
        ("ZRR", "RRR", &DECK.replace('Z', "B")),
    ] {
        assert_eq!(score(first, second, deck).unwrap_err().to_string(), "ongeldige reeksen");
        assert_eq!(winnaar(first, second, deck).unwrap_err().to_string(), "ongeldige reeksen");
    }
}

#[test]
fn runs_longer_than_the_deck_score_nothing() {
    assert_eq!(score(&"R".repeat(53), &"Z".repeat(53), DECK), Ok((0, 0)));
}

#[test]
fn runs_read_b_and_lower_case() {
    assert_eq!(run("rBz").to_string(), "RZZ");
    assert_eq!("RGB".parse::<Run>(), Err(GameError::NotAColour('G')));
    assert_eq!("".parse::<Run>(), Err(GameError::RunLength(0)));
    assert_eq!(Run::new(vec![Colour::Red; 53]), Err(GameError::RunLength(53)));
}

#[test]
fn a_trick_clears_the_table_and_equal_runs_tie() {
    let deck = run("RRRZRRRRR");
    let game = penney::replay(&run("RRR"), &run("ZRR"), deck.colours());
    let tricks: Vec<_> = game.tricks.iter().map(|t| (t.player, t.cards.clone())).collect();
    assert_eq!(tricks, [(0, 0..3), (1, 3..6), (0, 6..9)]);
    let same = penney::replay(&run("RRR"), &run("RRR"), deck.colours());
    assert_eq!((same.score, same.winner()), ([0, 0], None));
}

#[test]
fn odds_match_the_known_table_in_either_colour() {
    let swap = |letters: &str| run(&letters.replace('R', "b").replace('Z', "r"));
    for (first, second, known, coin) in [
        ("RRR", "ZRR", [0.001126, 0.994851, 0.004022], 7.0 / 8.0),
        ("RRZ", "ZRR", [0.026222, 0.935355, 0.038422], 3.0 / 4.0),
        ("RZR", "RRZ", [0.116105, 0.801065, 0.082829], 2.0 / 3.0),
        ("RZZ", "RRZ", [0.051781, 0.882884, 0.065335], 2.0 / 3.0),
    ] {
        let odds = penney::odds(&run(first), &run(second)).unwrap();
        for (ours, known) in [odds.first, odds.second, odds.tie].into_iter().zip(known) {
            assert!((ours - known).abs() < 1e-6, "{first} {second}: {ours}");
        }
        assert_eq!(odds.orders.iter().sum::<u64>(), ORDERS);
        assert_eq!(penney::odds(&swap(first), &swap(second)), Ok(odds));
        assert_eq!(penney::coin_chance(&run(first), &run(second)), Ok(coin));
    }
}

#[test]
fn odds_of_long_runs_can_be_counted_by_hand() {
    // 26 reds in a row can start in 27 places; in two of them the blacks are in a row too.
    let odds = penney::odds(&run(&"R".repeat(26)), &run(&"Z".repeat(26))).unwrap();
    assert_eq!(odds.orders, [25, 25, ORDERS - 50]);
    let whole = penney::odds(&run(DECK), &run(&"R".repeat(52))).unwrap();
    assert_eq!(whole.orders, [1, 0, ORDERS - 1]);
    assert_eq!(penney::odds(&run("RR"), &run("RR")), Err(GameError::SameRuns));
    assert_eq!(penney::odds(&run("RR"), &run("Z")), Err(GameError::UnequalRuns(2, 1)));
}

#[test]
fn odds_of_length_eight_agree_with_dealing_cards() {
    const GAMES: usize = 20_000;
    let (first, second) = (run("RZRZRRZR"), run("RRZRZRRZ"));
    let mut deck = penney::read_deck(DECK).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut endings = [0.0; 3];
    for _ in 0..GAMES {
        deck.shuffle(&mut rng);
        endings[penney::replay(&first, &second, &deck).winner().unwrap_or(2)] += 1.0;
    }
    let odds = penney::odds(&first, &second).unwrap();
    for (seen, chance) in endings.into_iter().zip([odds.first, odds.second, odds.tie]) {
        let mean = chance * GAMES as f64;
        assert!((seen - mean).abs() < 4.0 * (mean * (1.0 - chance)).sqrt(), "{seen} for {mean}");
    }
}

#[test]
fn nim_knows_the_classic_positions() {
    for (game, winning, heap, take) in [
        (nim(&[21], Some(3), false), true, 0, 1),
        (nim(&[21], Some(5), false), true, 0, 3),
        (nim(&[21], Some(3), true), false, 0, 1),
        (nim(&[3, 5, 7], None, false), true, 0, 1),
        (nim(&[20], Some(3), false), false, 0, 1),
        (nim(&[0, 4, 4], None, false), false, 1, 1),
        (nim(&[1, MAX_STONES], None, false), true, 1, MAX_STONES - 1),
        (nim(&[1, MAX_STONES], Some(u64::MAX), true), true, 1, MAX_STONES),
        (nim(&[MAX_STONES], Some(2), false), true, 0, 1),
    ] {
        assert_eq!((game.is_winning(), game.best()), (winning, Some(Move { heap, take })));
    }
}

/// Whether the player to move wins, by trying every move. It shares no code with the product.
fn search(heaps: [u64; 4], most: u64, misere: bool, known: &mut HashMap<[u64; 4], bool>) -> bool {
    if heaps == [0; 4] {
        return misere;
    }
    if let Some(&wins) = known.get(&heaps) {
        return wins;
    }
    let wins = (0..4).any(|heap| {
        (1..=heaps[heap].min(most)).any(|take| {
            let mut next = heaps;
            next[heap] -= take;
            !search(next, most, misere, known)
        })
    });
    known.insert(heaps, wins);
    wins
}

#[test]
fn nim_agrees_with_a_search_of_the_game_tree() {
    for limit in [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(7)] {
        for misere in [false, true] {
            let mut known = HashMap::new();
            let mut wins = |game: &Nim| {
                search(game.heaps().try_into().unwrap(), limit.unwrap_or(99), misere, &mut known)
            };
            for n in 0..4 * 7 * 10 * 14 {
                let game = nim(&[n % 4, n / 4 % 7, n / 28 % 10, n / 280], limit, misere);
                assert_eq!(game.is_winning(), wins(&game), "{game:?}");
                match game.best() {
                    Some(best) => assert_ne!(wins(&game.play(best).unwrap()), wins(&game)),
                    None => assert!(game.is_over()),
                }
            }
        }
    }
}

#[test]
fn nim_refuses_bad_positions_and_moves() {
    assert_eq!(Nim::new(vec![], None, false), Err(GameError::HeapCount(0)));
    assert_eq!(Nim::new(vec![1; 101], None, false), Err(GameError::HeapCount(101)));
    let huge = MAX_STONES + 1;
    assert_eq!(Nim::new(vec![huge], None, false), Err(GameError::HeapSize(huge)));
    assert_eq!(Nim::new(vec![5], Some(0), false), Err(GameError::ZeroLimit));
    for (heap, take, error) in [
        (3, 1, GameError::NoSuchHeap { heaps: 3 }),
        (0, 1, GameError::EmptyHeap),
        (1, 0, GameError::BadTake { take: 0, most: 2 }),
        (1, 3, GameError::BadTake { take: 3, most: 2 }),
        (2, 4, GameError::BadTake { take: 4, most: 3 }),
    ] {
        assert_eq!(nim(&[0, 2, 9], Some(3), false).play(Move { heap, take }), Err(error));
    }
    assert_eq!(nim(&[0], None, false).play(Move { heap: 0, take: 1 }), Err(GameError::GameOver));
}

#[test]
fn ratings_ignore_the_order_of_the_games() {
    let mut games = vec![Game::Tied("a", "c"), Game::Won("c", "b"), Game::Won("d", "a")];
    games.extend(vec![Game::Won("a", "b"); 5]);
    let ratings = rate(&games);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10 {
        games.shuffle(&mut rng);
        assert_eq!(rate(&games), ratings);
    }
    assert!(ratings["d"] > ratings["a"] && ratings["a"] > ratings["b"]);
}

#[test]
fn ratings_expect_the_points_that_were_won() {
    let chance = |own: f64, other: f64| 1.0 / (1.0 + 10_f64.powf((other - own) / 400.0));
    for (wins, losses) in [(1, 0), (1000, 0), (3000, 1000)] {
        let games = [vec![Game::Won(0, 1); wins], vec![Game::Won(1, 0); losses]].concat();
        let ratings = rate(&games);
        let (a, b) = (ratings[&0], ratings[&1]);
        let expected = games.len() as f64 * chance(a, b) + 2.0 * chance(a, 1500.0);
        assert!((expected - (wins + 1) as f64).abs() < 1e-3, "{a} {b}");
        assert!(a < 2200.0 && (a + b - 3000.0).abs() < 0.01, "{a} {b}");
    }
    assert_eq!(rate(&[Game::Tied(0, 1)]).into_values().collect::<Vec<_>>(), [1500.0; 2]);
    assert!(rate::<u8>(&[]).is_empty());
}
