//! The rule that somebody must draw a certain person.

use lootjes::{Person, Roster};

use crate::{json, read, reads_as, refused, shape};

const FORCED: &str = "Ada!Cy!Di Bo Cy Di";

#[test]
fn every_format_can_force_a_card() {
    let toml = "[[person]]\nname = 'Ada'\nmust = 'bo'\n[[person]]\nname = 'Bo'\n\
                [[person]]\nname = 'Cy'\n[[person]]\nname = 'Di'";
    let others =
        ["Ada =Bo\nBo\nCy\nDi", "Ada, Bo, Cy, Di\nada = bo !Cy", "name,must\nAda,Bo\nBo\nCy\nDi"];
    let as_in_text = ["name,must\nAda,=Bo\nBo\nCy\nDi", "name,wishes\nAda =Bo,tea\nBo\nCy\nDi"];
    for text in others.into_iter().chain(as_in_text).chain([toml]) {
        let roster = reads_as(text, FORCED, &[]);
        assert_eq!((roster.must_draw(0), roster.must_draw(1)), (Some("Bo"), None));
    }
    let mut people = ["Ada", "Bo", "Cy", "Di"].map(Person::new);
    people[0].must = Some("Bo".into());
    assert_eq!(shape(&Roster::from_people(people.into()).unwrap()), FORCED);
    reads_as("Ada != Bo\nBo\nCy =)", "Ada!Bo Bo Cy =)", &["odd_name"]);
}

#[test]
fn a_forced_card_that_cannot_hold_is_refused() {
    for (rules, kind, line) in [
        ("Ada =Bo, Cy", "must_twice", 2),
        ("Ada =Bo\nAda =Cy", "must_twice", 3),
        ("Ada =Cy\nBo =Cy", "must_shared", 3),
        ("Ada =Ada", "must_forbidden", 2),
        ("Ada !Bo\nAda =Bo", "must_forbidden", 3),
        ("Ada & Bo !Di\nAda =Bo", "must_forbidden", 3),
        ("Ada =Gus", "unknown_name", 2),
        ("Ada =", "empty_rule", 2),
    ] {
        refused(format!("Ada, Bo, Cy, Di\n{rules}"), kind, line);
    }
}

#[test]
fn history_gives_way_to_a_forced_card_and_says_so() {
    reads_as("name,must,last year\nAda,Bo,Bo\nBo\nCy\nDi", FORCED, &["must_over_last_year"]);
    let mut roster = read("Ada =Bo\nBo\nCy\nDi");
    roster.exclude_last_year("Ada", "Bo");
    assert_eq!(shape(&roster), FORCED);
    assert_eq!(json(roster.warnings())[0]["kind"], "must_over_last_year");
}

#[test]
fn a_forced_card_outlasts_a_change_of_people_or_is_named() {
    let mut roster = read("Cy\nAda =Bo\nBo\nDi");
    roster.add("Ed").unwrap();
    roster.remove("Cy").unwrap();
    assert_eq!((shape(&roster).as_str(), roster.warnings()), ("Ada!Di!Ed Bo Di Ed", &[][..]));
    roster.remove("Bo").unwrap();
    assert_eq!(shape(&roster), "Ada Di Ed");
    assert_eq!(json(roster.warnings())[0]["kind"], "no_longer_fixed");

    // This is how a plan holds the rule.
    let mut roster = read("Ada !Cy !Di\nBo\nCy\nDi");
    roster.add("Ed").unwrap();
    assert_eq!(json(roster.warnings())[0]["kind"], "no_longer_fixed");
    roster.add_line("Ada =Bo").unwrap();
    assert_eq!((shape(&roster).as_str(), roster.warnings()), ("Ada!Cy!Di!Ed Bo Cy Di Ed", &[][..]));
}

#[test]
fn forced_cards_count_as_exclusions() {
    let ring: String = (0..800).map(|k| format!("p{k} =p{}\n", (k + 1) % 800)).collect();
    assert_eq!(json(Roster::read(ring.as_bytes()).unwrap_err())["what"], "exclusions");
}
