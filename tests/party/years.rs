//! One year's pairs as the next year's rules.

use serde_json::json;

use crate::common::{Cards, FOUR, World, strings};
use crate::guests::{ALL_SIX, SIX};

#[track_caller]
fn forbids(world: &World, plan: &str, cards: &Cards) -> bool {
    let plan = world.run("Ada", &format!("plan {plan} --json")).ok().json();
    cards.iter().all(|(giver, card)| strings(&plan["forbidden"][giver]).contains(card))
}

fn reveal_all(world: &World, place: &str) {
    for dealer in ["Ada", "Bo"] {
        world.run(dealer, &format!("reveal {place} --all")).ok();
    }
}

#[test]
fn history_is_who_really_gave_and_it_carries_over() {
    let world = World::drawn(SIX, &ALL_SIX[1..]);
    world.refuses("Ada", "invite roster.txt --as Ada -o q --history p", 2).says("reveal p --all");
    world.run("Zed", "invite p --as Ada -o early").ok().says("can come up again");
    world.run("Fay", "leave p").ok();
    let first = world.gifts(&ALL_SIX[..5], "p");
    world.run("Ada", "reveal p --all").ok().says("until Bo");
    assert_eq!(world.audit("p")["gifts"], json!({}));
    world.run("Bo", "reveal p --all").ok().says("lootjes invite p");
    assert_eq!(world.audit("p")["gifts"], json!(first));

    world.run("Ada", "invite p --as Ada -o q").ok().says("1 earlier year");
    ALL_SIX[1..].iter().for_each(|guest| drop(world.join(guest, guest, "q")));
    world.draw("q", "--dealers Ada,Bo");
    assert!(forbids(&world, "q", &first));
    let second = world.cards("q");
    reveal_all(&world, "q");

    world.run("Ada", "invite q --as Ada -o r").ok();
    for plan in ["r", "roster.txt --party --history q", "roster.txt --history q --dealers 2"] {
        assert!(forbids(&world, plan, &first) && forbids(&world, plan, &second), "{plan}");
    }
    assert!(forbids(&world, "r --years 1", &second) && !forbids(&world, "r --years 1", &first));
}

#[test]
fn a_draw_made_by_new_is_history_too_and_its_gaps_are_named() {
    let world = World::with_draw(FOUR, "old", "--dealers 2");
    world.finish("old");
    let mut cards = world.cards("old");
    cards.remove("Di");
    cards.keys().for_each(|giver| drop(world.run(giver, "reveal old").ok()));
    world.run("Ada", "invite old --as Ada -o next").ok().says("Di did not reveal");
    assert!(forbids(&world, "next", &cards));

    world.run("Ada", "invite roster.txt --as Ada -o p").ok();
    world.join("Bo", "Bo", "p");
    world.run("Ada", "draw p --history old").ok().says("Di did not reveal");
    world.run("Ada", "list p roster.txt").ok().says("1 earlier year");
    assert!(forbids(&world, "p", &cards));
}
