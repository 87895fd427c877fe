//! Rosters that a program builds or changes.

use lootjes::{Person, Roster};

use crate::{json, read, shape};

#[test]
fn people_come_from_code_or_json() {
    let text =
        r#"[{"name": "Ada", "household": null, "key": null}, {"name": " Bo ", "not": ["ADA"]}]"#;
    let mut people: Vec<Person> = serde_json::from_str(text).unwrap();
    people.push(Person::new("Cy"));
    assert_eq!(shape(&Roster::from_people(people.clone()).unwrap()), "Ada Bo!Ada Cy");
    people[2].not.push("Adda".into());
    assert_eq!(
        json(Roster::from_people(people).unwrap_err()),
        serde_json::json!({"line": null, "kind": "unknown_name", "name": "Adda", "suggestion": "Ada"})
    );
}

#[test]
fn rules_and_wishes_outlive_a_change_of_people() {
    let mut roster = read("name,home,not,wishes\nAda,x,,\nBo,x,Di,\nCy,x,,\nDi,,Ada;Cy,tea");
    roster.remove("ada").unwrap();
    roster.add(" Ed ").unwrap();
    assert_eq!(shape(&roster), "Bo!Cy!Di Cy!Bo Di!Cy Ed");
    assert_eq!((roster.wishes(2), roster.wishes(3)), ("tea", ""));
    for refusal in [roster.remove("Ada"), roster.add("ED"), roster.add("\u{415}d"), roster.add(" ")]
    {
        assert!(refusal.is_err());
    }
    assert_eq!(shape(&roster), "Bo!Cy!Di Cy!Bo Di!Cy Ed");
}

#[test]
fn last_year_adds_rules_and_warns_once_of_who_left() {
    let mut roster = read("Ada & Bo\nCy !Di\nDi");
    for (giver, recipient) in
        [("ada", "Bo"), ("Cy", "Ada"), ("Cy", "Di"), ("Di", "Gus"), ("Gus", "Cy")]
    {
        roster.exclude_last_year(giver, recipient);
    }
    assert_eq!(shape(&roster), "Ada!Bo Bo!Ada Cy!Ada!Di Di");
    assert_eq!((roster.excluded(0).len(), roster.excluded(2).len()), (0, 2));
    assert_eq!(roster.warnings().len(), 1);
}

#[test]
fn a_note_is_tidied_and_bounded() {
    let mut roster = read("Ada");
    roster.set_note("Ten euros\r\n\u{202e}Friday\n").unwrap();
    assert!(roster.set_note(&"x".repeat(lootjes::limits::TEXT_BYTES + 1)).is_err());
    assert_eq!(roster.note(), "Ten euros\nFriday");
}

#[test]
fn a_newcomer_brings_a_household_and_rules() {
    let mut roster = read("name,team,wishes\nAda,x,tea\nBo,x,\nCy,y,\nDi,z,");
    for line in ["Flo !ada", "Gus & Bo", "Hal & Ivy !Cy", "Di !Flo", "Vos, Jo"] {
        roster.add_line(line).unwrap();
    }
    let expected =
        "Ada!Bo!Gus Bo!Ada!Gus Cy Di!Flo Flo!Ada Gus!Ada!Bo Hal!Cy!Ivy Ivy!Cy!Hal Vos, Jo";
    assert_eq!(shape(&roster), expected);
    assert_eq!((roster.wishes(0), roster.group_word()), ("tea", Some("team")));
    for (line, kind) in [
        ("ada", "twice"),
        ("Kim !Nobby", "unknown_name"),
        ("Kim & Ada & Hal", "two_households"),
        ("Kim !", "empty_rule"),
        ("Kim &", "missing_name"),
    ] {
        let error = json(roster.add_line(line).unwrap_err());
        assert_eq!((&error["kind"], &error["line"]), (&json(kind), &json(())));
    }
    assert_eq!(shape(&roster), expected);
}

#[test]
fn a_roster_can_be_taken_apart_and_made_again() {
    let roster =
        read("name,home,not,last year,must,wishes\nAda,x,Cy,Di,,tea\nBo,x,,,Cy\nCy\nDi\nEd");
    let people = roster.to_people();
    assert_eq!(
        (&people[0].not[..], &people[0].last_year[..]),
        (&["Cy".to_owned()][..], &["Di".to_owned()][..])
    );
    assert!(people[1].not.is_empty() && people[1].must.as_deref() == Some("Cy"));
    let again = Roster::from_people(people.clone()).unwrap();
    assert_eq!(
        (again.to_people(), shape(&again), again.warnings()),
        (people, shape(&roster), &[][..])
    );
}
