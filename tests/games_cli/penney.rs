use serde_json::json;

use crate::{Club, has};

const DECK: &str = "RZRZRRZZZZZRRRRRRRRZRRRZRRRZRZZZZZZRRZZZRRRZRZZZZZZR";

#[test]
fn counter_score_and_odds_answer_offline() {
    let club = Club::new();
    assert_eq!(club.ok("penney counter rbr"), "RRZ\n");
    let score = format!("penney score brr RRR {DECK}");
    assert_eq!(club.json(&score), json!({"score": [6, 2], "winner": 1}));
    has(&club.ok(&score), " ZZZZZRR  2-0  Player 1\n");
    assert_eq!(club.json(&format!("penney score R Z {DECK}"))["winner"], 0);
    assert!((club.json("penney odds RZR RRZ")["second"].as_f64().unwrap() - 0.801065).abs() < 1e-6);
    for text in [club.ok("penney odds RZR RRZ"), club.ok("penney odds")] {
        has(&text, "80.1065%");
        has(&text, "82.7%");
    }
}

#[test]
fn bad_runs_are_refused() {
    let club = Club::new();
    club.refused("penney counter RGB", 2, "'G' is not a colour");
    club.refused("penney counter RBRBRBRB", 2, "three");
    club.refused("penney odds RZR rbr", 2, "the same");
    club.refused("penney odds RZR RZ", 2, "3 and 2");
    club.refused("penney odds RZR", 2, "P2");
    club.refused("penney score RZR RRZ RRZ", 2, "2 red and 1 black");
    club.refused("penney new --players Anna,Bram --length 0 -o p", 2, "52");
    club.refused("penney new --players Anna,Bram,Carla -o p", 2, "players");
}

#[test]
fn the_open_game_goes_shuffle_pick_unlock() {
    let club = Club::new();
    club.ok("penney new --players Anna,Bram -o p");
    club.turns("p");
    club.refused("penney pick p --as Bram RRZ", 3, "Anna");
    club.run("penney pick p --as Anna RZRZ", b"", 2);
    club.ok("penney pick p --as Anna rbr");
    club.refused("turn p --as Anna", 3, "Bram");
    has(&club.ok("status p"), "Anna plays RZR");
    club.run("penney pick p --as Bram RZR", b"", 2);
    club.ok("penney pick p --as Bram RRZ");
    club.ok("turn p --as Bram");
    assert_eq!(club.json("audit p")["colours"], json!(null));
    club.run("penney pick p --as Anna ZRR", b"", 2);
    has(&club.ok("turn p --as Anna"), "Anna plays RZR, and Bram plays RRZ");

    let audit = club.json("audit p");
    let colours = audit["colours"].as_str().unwrap();
    assert_eq!(audit["score"], json!(lootjes::score("RZR", "RRZ", colours).unwrap()));
    let winner = lootjes::winnaar("RZR", "RRZ", colours).unwrap();
    assert_eq!(audit["winner"], json!([null, "Anna", "Bram"])[usize::from(winner)]);
}

#[test]
fn blind_picks_stay_sealed_and_may_tie() {
    let club = Club::new();
    club.ok("penney new --players Anna,Bram --blind --length 4 -o p");
    club.turns("p");
    club.ok("penney pick p --as Anna RZZR");
    assert!(
        !(club.ok("status p") + &club.ok("audit p") + &club.ok("audit p --json")).contains("RZZR")
    );
    club.ok("penney pick p --as Bram RZZR");
    club.turns("p");
    has(&club.ok("audit p"), "both picked the same run");
    assert_eq!(club.json("league p")["players"][0]["ties"], 1);
}
