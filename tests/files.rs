//! Files as they arrive: changed, cut, foreign or huge. And the files that we write.
#![cfg(feature = "cli")]

mod common;

use std::fs;

use common::{THREE, World};
use lootjes::limits;

const READERS: [&str; 5] = ["audit bad", "status bad", "open bad", "turn bad", "merge draw bad"];

fn finished() -> World {
    let world = World::with_draw(THREE, "draw", "");
    world.finish("draw");
    world.cards("draw");
    world
}

#[test]
fn a_changed_byte_is_an_error_and_blames_nobody() {
    let world = finished();
    let good = world.read("draw");
    let places = (0..good.len()).step_by(good.len() / 40).chain([7, 8, good.len() - 1]);
    for (at, reader) in places.zip(READERS.iter().cycle()) {
        let mut bad = good.clone();
        bad[at] ^= 1 << (at % 8);
        world.write("bad", bad);
        let audit = world.run("Ada", "audit bad --json").exits(1).json();
        assert!(audit["sound"] == false && audit["culprit"].is_null(), "byte {at}: {audit}");
        world.refuses("Ada", reader, 1).omits("you drew");
    }
}

#[test]
fn a_cut_or_lengthened_file_is_an_error() {
    let world = finished();
    let good = world.read("draw");
    let longer = [&good[..], b"\n"].concat();
    for bad in [&good[..0], &good[..5], &good[..50], &good[..good.len() - 1], &longer] {
        world.write("bad", bad);
        for reader in READERS {
            world.refuses("Ada", reader, 1).says("bad");
        }
    }
}

#[test]
fn a_foreign_file_is_an_error() {
    let world = finished();
    for bad in [THREE.as_bytes(), b"PK\x03\x04zipped", b"<!DOCTYPE html><p>Sign in", &[0; 999]] {
        world.write("bad", bad);
        for reader in READERS {
            world.refuses("Ada", reader, 1).says("bad");
        }
    }
    world.start(THREE, "other", "");
    world.refuses("Ada", "merge draw other", 1).says("other");
    assert_eq!(world.refuses("Ada", "audit draw other --json", 1).json()["sound"], false);
    world.refuses("Ada", "status absent", 2).says("absent");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let world = World::with_draw(THREE, "draw", "");
    fs::File::create(world.path("bad")).unwrap().set_len(limits::FILE_BYTES as u64 + 1).unwrap();
    for reader in READERS.into_iter().chain(["plan bad", "new bad -o other", "restore bad"]) {
        world.run("Ada", reader).exits(2).says("limit");
    }
    // What is no transcript is not read to its end, which this one lacks.
    #[cfg(unix)]
    {
        world.run("Ada", "status /dev/zero").exits(1);
        world.run("Ada", "plan /dev/zero").exits(2).says("8");
    }
}

#[test]
fn an_old_copy_gets_the_same_messages_again() {
    let world = World::with_draw(THREE, "draw", "");
    for person in ["Ada", "Bo", "Cy", "Ada", "Bo"] {
        world.copy("draw", "old");
        world.turn(person, "draw").ok();
        world.turn(person, "old").ok().says("Put back");
        assert!(world.read("old") == world.read("draw"));
    }
}

#[test]
fn a_damaged_memory_of_what_was_verified_does_no_harm() {
    let world = finished();
    let card = world.open("Ada", "draw");
    let checked = world.secrets("Ada").with_file_name("checked");
    assert!(checked.is_file());
    fs::write(checked, "rubbish").unwrap();
    assert_eq!(world.open("Ada", "draw"), card);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;

    use super::*;

    fn mode(file: &Path) -> u32 {
        file.metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn secrets_are_the_users_alone() {
        let world = finished();
        world.run("Ada", "key").ok();
        world.run("Ada", "backup draw -o ada.key").ok();
        assert_eq!(mode(&world.path("ada.key")), 0o600);
        for file in common::files_under(&world.home("Ada")) {
            assert_eq!(mode(&file), 0o600, "{file:?}");
            let folders = file.ancestors().skip(1).take_while(|f| f.starts_with(world.home("Ada")));
            folders.for_each(|folder| assert_eq!(mode(folder), 0o700, "{folder:?}"));
        }
    }

    #[test]
    fn a_turn_keeps_the_files_permissions_and_follows_a_link() {
        let world = World::with_draw(THREE, "draw", "");
        assert_eq!(mode(&world.path("draw")), mode(&world.path("roster.txt")));
        fs::set_permissions(world.path("draw"), fs::Permissions::from_mode(0o460)).unwrap();
        symlink("draw", world.path("link")).unwrap();
        world.turn("Ada", "link").ok();
        assert!(world.path("link").is_symlink());
        assert_eq!(mode(&world.path("draw")), 0o460);
        assert_eq!(world.waiting_for("draw"), ["Bo"]);

        symlink("nowhere", world.path("broken")).unwrap();
        world.refuses("organiser", "new roster.txt -o broken", 2);
    }
}
