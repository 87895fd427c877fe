use std::process::Stdio;

use serde_json::json;

use crate::{Club, has};

fn play(flags: &str, input: &[u8]) -> String {
    Club::new().run(&format!("nim play {flags}"), input, 0).0
}

#[test]
fn best_counts_heaps_from_one() {
    let club = Club::new();
    assert_eq!(club.json("nim best 3 5 7"), json!({"winning": true, "heap": 1, "take": 1}));
    assert_eq!(
        club.json("nim best 21 --limit 3 --misere"),
        json!({"winning": false, "heap": 1, "take": 1})
    );
    assert_eq!(club.json("nim best 1 1000000000000000000")["take"], 999_999_999_999_999_999_u64);
    club.refused("nim best 0 0", 2, "no stones");
    club.refused("nim best 3 -1", 2, "whole number");
    club.refused("nim best 1000000000000000001", 2, "too large");
    club.refused("nim best 5 --limit 0", 2, "limit of 0");
}

#[test]
fn best_explains_itself_in_binary() {
    let club = Club::new();
    let explains = |position: &str, parts: &[&str]| {
        let text = club.ok(&format!("nim best {position} --explain"));
        assert!(text.starts_with(&club.ok(&format!("nim best {position}"))));
        let flowing = text.split_whitespace().collect::<Vec<_>>().join(" ");
        parts.iter().for_each(|part| has(&flowing, part));
    };
    let table = "heap 1 3 011 heap 2 5 101 heap 3 7 111 xor 1 001";
    explains("3 5 7", &[table, "3 xor 1 = 2", "heap 1 2 010", "xor 0 000", "you take the last"]);
    explains("1 2 3", &["xor 0 00 The xor is 0.", "they take the last stone"]);
    explains("4", &["You have taken the last stone."]);
    explains("7 10 --limit 3", &["dividing by 4", "heap 2 10 2 10", "heap 1 from 3 to 2"]);
    explains("3 5 7 --misere", &[table, "you leave an odd number of heaps of 1 instead"]);
    explains("1 1 4 --misere", &["odd number of heaps of 1", "heap 3 from 4 to 1"]);
    explains("20 --limit 3 --misere", &["heap 1 20 0 0", "from 0 to 1", "heap 1 17 1 1"]);
    explains("21 --limit 3 --misere", &["remainders of 1 is odd", "until you must take"]);
    let working = club.json("nim best 7 10 --limit 3 --explain");
    assert_eq!(working["before"], json!({"remainders": [3, 2], "xor": 1, "reversed": false}));
    assert_eq!(working["after"]["xor"], 0);
}

#[test]
fn a_question_mark_gives_a_hint_and_costs_no_move() {
    let text = play("--level hard --heaps 5 --limit 3", b"?\n1\n?\n3\n");
    has(&text, "Hint: take 1. That leaves a multiple of 4 to go.");
    has(&text, "Hint: take 3. That leaves nothing, so you win.");
    has(&text, "You win!");
    has(&play("--heaps 3,5,7", b"?\n"), "take 1 from heap 1. That leaves heaps whose xor is 0.");
    has(&play("--count --heaps 20 --misere", b"?\n"), "say 1, 2, 3. That leaves one more than a");
    has(&play("--level hard", b"2\n?\n"), "every move loses now. To draw the game out, take 1.");
}

#[test]
fn perfect_play_beats_the_hard_level() {
    has(&play("--level hard --count", b"1\n5\n9\n13\n17\n21\n"), "You say 19, 20, 21.\n\nYou win!");
    has(&play("--level hard --heaps 1,2 --misere", b"2 2\n"), "You win!");
}

#[test]
fn a_loss_shows_where_the_win_slipped_away() {
    let text = play("--level hard --heaps 9 --limit 3", b"1\n1\n1\n");
    has(&text, "You lose.");
    has(&text, "your move 2, with 7 left: you chose to take 1.\nThe way to keep it was to take 3.");
}

#[test]
fn a_lost_start_is_made_winnable() {
    has(&play("--count --misere", b""), "Whoever says 22 loses");
    has(&play("--heaps 1000000000000000000 --limit 3", b""), "play with 999999999999999999.");
}

#[test]
fn bad_input_is_asked_again_and_its_end_stops_the_game() {
    let input = [b"\n\xff\n4\n0 1\n9 1\n1 4\n1 -1\n".as_slice(), &[b'7'; 10_000]].concat();
    let text = play("--heaps 3,5,7", &input);
    assert_eq!((text.matches("Try again").count(), text.matches("You take").count()), (8, 0));
    has(&text, "stops here");
    assert_eq!(play("--count", b"2 1\n4\n0\nq\n1\n").matches("Try again").count(), 3);
    Club::new().refused("nim play --count --heaps 3,5", 2, "one number");
}

#[test]
fn the_clock_fires_while_nothing_is_typed() {
    let club = Club::new();
    let mut command = club.command("nim play --clock 1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let _held_open = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    has(&String::from_utf8(output.stdout).unwrap(), "your time is up");
}

#[test]
fn the_referee_allows_only_legal_moves_in_turn() {
    let club = Club::new();
    club.ok("nim new --players Anna,Bram --heaps 2,4 --limit 3 -o n");
    has(&club.ok("turn n --as Anna"), "1 to 3 stones from one heap");
    club.turns("n");
    club.refused("nim move n --as Bram --heap 1 1", 3, "Anna");
    club.refused("nim move n --as Bram 1", 3, "Anna");
    club.refused("nim move n --as Anna 1", 2, "--heap");
    club.refused("nim move n --as Anna --heap 2 4", 2, "at most 3");
    club.refused("nim move n --as Anna --heap 0 1", 2, "from 1 to 2");
    has(&club.ok("nim move n --as Anna --heap 2 1"), "lootjes nim move n --as Bram --heap H TAKE");
    let audit = club.json("audit n");
    assert_eq!(
        [&audit["heaps"], &audit["to_move"], &audit["winner"]],
        [&json!([2, 3]), &json!("Bram"), &json!(null)]
    );
    club.ok("nim move n --as Bram --heap 1 2");
    has(&club.ok("nim move n --as Anna 3"), "Anna wins.");
    club.refused("nim move n --as Bram 1", 2, "over");
    club.refused("nim move n --as Bram --heap 1 1", 2, "over");
    let text = club.ok("audit n");
    assert_eq!(text.matches("threw away a win").count(), 2, "{text}");
    has(&text, "taking 1 from heap 2 would have kept it");
    club.refused("penney pick n --as Anna RZR", 2, "Penney");
}

#[test]
fn a_random_game_is_won_by_whoever_the_position_favours() {
    let club = Club::new();
    club.refused("nim new --players Anna,Bram --random --misere -o n", 2, "--random");
    club.ok("nim new --players Anna,Bram --random -o n");
    assert_eq!(club.json("audit n")["heaps"], json!(null));
    club.turns("n");
    let mut favoured = None;
    loop {
        let audit = club.json("audit n");
        let Some(name) = audit["to_move"].as_str() else {
            return assert_eq!(audit["winner"], json!(favoured.unwrap()));
        };
        let heaps = serde_json::from_value(audit["heaps"].clone()).unwrap();
        let game =
            lootjes::games::nim::Nim::new(heaps, audit["limit"].as_u64(), audit["misere"] == true)
                .unwrap();
        favoured.get_or_insert(if game.is_winning() == (name == "Anna") { "Anna" } else { "Bram" });
        let best = game.best().unwrap();
        club.ok(&format!("nim move n --as {name} --heap {} {}", best.heap + 1, best.take));
    }
}
