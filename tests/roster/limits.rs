//! Each limit admits its own value, and refuses more.

use lootjes::limits::{NAME_BYTES, PEOPLE, ROSTER_BYTES, ROSTER_CELLS, TEXT_BYTES};

use crate::{json, read, refused};

#[track_caller]
fn passes(text: String, what: &str, line: usize) {
    assert_eq!(json(refused(text, "too_large", line))["what"], what);
}

fn numbered(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(each).collect()
}

#[test]
fn a_full_office_fits() {
    let office =
        "name,household\n".to_owned() + &numbered(PEOPLE, |k| format!("p{k},d{}\n", k % 8));
    let roster = read(&office);
    assert_eq!((roster.households().len(), roster.forbidden(0).len()), (8, PEOPLE / 8 - 1));
    assert!(roster.clone().add("one more").is_err());
    passes(office + "one more,", "people", PEOPLE + 2);
}

#[test]
fn names_and_wishes_have_a_length() {
    let table = |name, wish| format!("name,wishes\n{},{}", "n".repeat(name), "w".repeat(wish));
    assert_eq!(read(table(NAME_BYTES, TEXT_BYTES)).wishes(0).len(), TEXT_BYTES);
    passes(table(NAME_BYTES + 1, 1), "name_bytes", 2);
    passes(table(1, TEXT_BYTES + 1), "text_bytes", 2);
}

#[test]
fn small_files_cannot_ask_for_much() {
    passes("\n".repeat(ROSTER_BYTES + 1), "file_bytes", 0);
    passes("\n".repeat(ROSTER_CELLS + 1), "cells", 0);
    passes(format!("name,not\nAda{}", ",".repeat(ROSTER_CELLS)), "cells", 0);
    passes(format!("note = ''\n{}", "a.b.c = 1\n".repeat(PEOPLE)), "people", 0);
    let (household, rule) =
        (numbered(800, |k| format!("&a{k}")), numbered(800, |k| format!("!b{k}")));
    let others = numbered(800, |k| format!("b{k}\n"));
    passes(format!("Ada{household}{rule}\n{others}"), "exclusions", 1);
}

#[test]
fn warnings_past_a_hundred_are_counted() {
    let roster = read("name,last year\n".to_owned() + &numbered(130, |k| format!("p{k},gone\n")));
    assert_eq!(roster.warnings().len(), 101);
    assert_eq!(json(&roster.warnings()[100])["count"], 30);
}
