//! A command that is stopped, starved or raced recovers, and signs no step twice. Every fault is
//! made from outside the product.

use std::fs;

use serde_json::json;

use crate::common::strace::{Strace, WRITES};
use crate::common::{THREE, World, crowd, strings};

const PLACE: &str = "shared/p";

fn invited(place: &str, guests: &[&str]) -> World {
    let world = World::new();
    fs::create_dir(world.path("shared")).unwrap();
    world.write("roster.txt", THREE);
    world.run("Ada", &format!("invite roster.txt --as Ada -o {place}")).ok();
    guests.iter().for_each(|guest| drop(world.join(guest, guest, place)));
    world
}

/// Makes each write, sync and rename of a command fail in its turn, from the world as it is now.
fn at_each_write(world: &World, person: &str, command: &str, fault: &str, recover: impl Fn()) {
    let Some(strace) = Strace::or_skip() else { return };
    let copy = |from: &str, to: &str| {
        for it in ["shared", "homes"] {
            world.copy(&format!("{from}{it}"), &format!("{to}{it}"));
        }
    };
    copy("", "saved/");
    let faults =
        strace.at_each_write(world, person, command, fault, || copy("saved/", ""), recover);
    assert!(faults >= 12, "only {faults} faults struck");
}

/// The turn is taken again on a copy from before. Had it signed anything else the first time, the
/// two copies together would name it as a cheat.
fn signs_nothing_else(world: &World, dealer: &str) {
    world.copy("shared", "wreck");
    world.copy("saved/shared", "fresh");
    let added = world.run(dealer, "turn fresh/p --json").ok().json();
    assert_ne!(added["added"], 0);
    let both = world.run("onlooker", "audit fresh/p wreck/p --json").ok().json();
    assert_eq!(both["messages"], world.audit("fresh/p")["messages"]);
}

#[test]
fn a_shuffle_that_is_killed_at_each_write_recovers() {
    let world = invited("shared/p/", &["Bo", "Cy"]);
    world.run("Ada", "draw shared/p --dealers Ada,Bo").ok();
    at_each_write(&world, "Bo", "turn shared/p", "signal=KILL", || {
        signs_nothing_else(&world, "Bo")
    });
    world.settle(PLACE);
    world.cards(PLACE);
}

#[test]
fn a_hand_out_that_finds_the_disk_full_at_each_write_recovers() {
    let world = invited(PLACE, &["Bo", "Cy"]);
    world.run("Ada", "draw shared/p --dealers Ada,Bo").ok();
    world.run("Bo", "turn shared/p").ok();
    at_each_write(&world, "Ada", "turn shared/p", "error=ENOSPC", || {
        signs_nothing_else(&world, "Ada")
    });
    world.settle(PLACE);
    world.cards(PLACE);
}

#[test]
fn a_draw_that_is_killed_at_each_write_makes_no_rival_plan() {
    let world = invited("shared/p/", &["Bo"]);
    at_each_write(&world, "Ada", "draw shared/p", "signal=KILL", || {
        if world.run("Ada", "status shared/p --json").ok().json()["dealers"] == json!([]) {
            world.run("Ada", "draw shared/p").ok();
        }
        let audit = world.audit(PLACE);
        assert_eq!((&audit["waiting_for"], &audit["stage"]), (&json!(["Bo"]), &json!("drawing")));
    });
}

#[test]
fn a_sign_up_that_is_killed_at_each_write_makes_one_ticket() {
    let world = invited(PLACE, &[]);
    at_each_write(&world, "Bo", "join shared/p --as Bo", "signal=KILL", || {
        world.join("Bo", "Bo", PLACE);
        assert_eq!(world.audit(PLACE)["messages"], 4);
    });
}

#[test]
fn an_invitation_that_is_killed_at_each_write_is_whole_or_absent() {
    let world = invited(PLACE, &[]);
    let invite = "invite roster.txt --as Ada -o shared/q/";
    at_each_write(&world, "Ada", invite, "signal=KILL", || {
        if world.run("onlooker", "status shared/q").code != Some(0) {
            world.run("Ada", invite).ok();
        }
        world.run("Ada", "list shared/q --add Di").ok();
    });
}

#[test]
fn the_secrets_are_durable_before_a_step_goes_anywhere_else() {
    let Some(strace) = Strace::or_skip() else { return };
    let world = invited(PLACE, &["Bo"]);
    let (_, trace) = strace.run(&world, "Ada", &["-y", "-s0", "-e", WRITES], "draw shared/p");
    let mut writes = trace.lines().filter(|line| line.contains("homes") || line.contains("shared"));
    for (call, file) in
        [("write", ".new"), ("fsync", ".new"), ("rename", ".secrets"), ("fsync", "parties")]
    {
        let line = writes.next().unwrap();
        assert!(line.starts_with(call) && line.contains(file), "{trace}");
    }
}

#[test]
fn one_dealer_running_several_turns_at_once_signs_once() {
    let world = World::invited(THREE, "p", &["Bo", "Cy"]);
    world.run("Ada", "draw p --dealers Ada,Bo").ok();
    for dealer in ["Bo", "Ada", "Bo"] {
        let copies = ["a", "b", "p", "p"];
        copies[..2].iter().for_each(|copy| world.copy("p", copy));
        for turn in copies.map(|copy| world.spawn(dealer, &format!("turn {copy}"))) {
            assert!(matches!(turn.wait().code, Some(0 | 3)));
        }
        assert!(copies.iter().all(|copy| world.read(copy) == world.read("p")));
    }
    world.cards("p");
}

#[test]
fn sign_ups_at_once_keep_each_other_and_one_home_makes_one_ticket() {
    let people = crowd(6);
    let world = World::invited(&people, "p", &[]);
    let twice = people.lines().chain(people.lines());
    let joins: Vec<_> =
        twice.map(|name| world.spawn(name, &format!("join p --as {name}"))).collect();
    joins.into_iter().for_each(|join| drop(join.wait().ok()));
    let audit = world.audit("p");
    assert!(strings(&audit["not_signed_up"]).is_empty());
    assert_eq!(audit["messages"], 3 + 6);
}
