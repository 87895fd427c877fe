//! Notes between a giver and their recipient.

use std::collections::BTreeSet;

use super::group::{FAMILY, FIVE, Group, asking, refusal};
use crate::crypto::sealing::Opener;
use crate::party::*;
use crate::{Error, Way, limits};

fn note(to: To, text: &str) -> Request {
    Request::Note { to, text: text.into(), insist: false }
}

fn texts(conversation: &Conversation) -> Vec<&str> {
    conversation.notes.iter().map(|note| note.text.as_str()).collect()
}

impl Group {
    pub fn notes(&mut self, name: &str) -> Notes {
        let device = self.device(name);
        self.room.members[device].read_notes(&self.room.party).unwrap()
    }
}

#[test]
fn a_giver_asks_and_only_the_two_of_them_read_the_answer() {
    let sieve = asking(|options| options.way = Some(Way::Sieve));
    let cases = [
        (FIVE, None),
        (FAMILY, None),
        (FAMILY, Some(sieve)),
        ("Ada & Al\nBo & Bea\nCy & Cas", None),
        ("Ada\nBo\nCy =Ada\nDi", None),
    ];
    for (roster, asked) in cases {
        let mut group = Group::signed_up(roster, 1);
        group.draw(&asked.unwrap_or_default());
        let to = group.card("Cy");
        assert_eq!(refusal(group.try_act(&to, note(To::Santa, "hello?"))), Refusal::NoQuestion);
        group.act("Cy", note(To::Recipient, "Your address?"));
        assert!(group.notes(&to).santa.notes[0].new && !group.notes(&to).santa.notes[0].new);
        group.act(&to, note(To::Santa, "Dorpsstraat 1"));
        group.act("Cy", note(To::Recipient, "Thanks"));
        for name in group.cards().into_keys() {
            let (notes, all) = (group.notes(&name), ["Your address?", "Dorpsstraat 1", "Thanks"]);
            assert_eq!(texts(&notes.santa), if name == to { &all[..] } else { &[] }, "{roster}");
            assert_eq!(
                texts(&notes.recipient),
                if name == "Cy" { &all[..] } else { &[] },
                "{roster}"
            );
        }
        assert!(!group.room.party.to_bytes().windows(5).any(|bytes| bytes == b"Dorps"));
    }
}

#[test]
fn notes_cannot_be_told_apart_by_size_or_by_any_field() {
    let mut group = Group::drawn("Ada & Al\nBo & Bea\nCy =Ada\nDi\nEd", 2);
    for (k, (giver, recipient)) in group.cards().into_iter().enumerate() {
        group.act(&giver, note(To::Recipient, &"x".repeat(1 + k * 166)));
        group.act(&recipient, note(To::Santa, &"é".repeat(500 - k * 80)));
    }
    let (notes, others): (Vec<&Record>, Vec<_>) =
        group.room.party.records().partition(|r| r.kind() == "note");
    let shapes: BTreeSet<_> =
        notes.iter().map(|note| (note.encoded().len(), note.parents().len())).collect();
    let keys: BTreeSet<_> = notes.iter().map(|note| note.key()).collect();
    assert_eq!((notes.len(), shapes.len(), keys.len()), (14, 1, 14));
    assert!(others.iter().all(|record| !keys.contains(&record.key())));
    let long = note(To::Recipient, &"x".repeat(limits::NOTE_BYTES + 1));
    assert!(matches!(group.try_act("Ada", long), Err(Error::Limit { .. })));
    assert_eq!((group.notes("Cy").ring, group.notes("Ada").ring > 1), (1, true));
}

#[test]
fn a_new_santa_starts_a_new_conversation() {
    let mut group = Group::drawn(FIVE, 3);
    let (santa, to) = (group.santa_of("Cy"), group.card("Cy"));
    group.act("Cy", note(To::Recipient, "from Cy"));
    group.act("Cy", Request::Leave);
    assert!(!group.notes(&to).santa.can_write);
    assert!(matches!(
        refusal(group.try_act("Cy", note(To::Recipient, "again"))),
        Refusal::Left { .. }
    ));
    group.act(&santa, note(To::Recipient, "from Cy's Santa"));
    assert_eq!(texts(&group.notes(&to).santa), ["from Cy's Santa"]);
}

#[test]
fn an_answer_to_a_device_that_may_have_been_replaced_asks_first() {
    let mut group = Group::drawn(FIVE, 4);
    let (impostor, to) = (group.device("Ed"), group.card("Ed"));
    group.act("Ed", note(To::Recipient, "Your address?"));
    let real = group.join("Ed");
    group.admit(real);
    assert!(matches!(
        refusal(group.try_on(impostor, note(To::Recipient, "Well?"))),
        Refusal::Replaced { .. }
    ));
    assert!(group.notes(&to).santa.notes[0].doubted);
    let doubt = Refusal::DoubtedSanta { names: vec!["Ed".into()] };
    assert_eq!(refusal(group.try_act(&to, note(To::Santa, "Dorpsstraat 1"))), doubt);
    group.act("Ed", note(To::Recipient, "It is really me"));
    group.act(&to, note(To::Santa, "Dorpsstraat 1"));
    assert!(texts(&group.notes("Ed").recipient).contains(&"Dorpsstraat 1"));
    let stolen = group.room.members[impostor].peek_notes(&group.room.party).unwrap();
    assert!(!texts(&stolen.recipient).contains(&"Dorpsstraat 1"));
}

#[test]
fn a_new_phone_does_not_show_whether_its_owner_is_the_santa() {
    let seen_after_a_new_phone_for = |name: &str| {
        let mut group = Group::drawn("Ada\nBo\nCy\nDi\nEd\nFlo", 5);
        let santa = ["Di", "Ed", "Flo"]
            .into_iter()
            .find(|name| ["Ada", "Bo", "Cy"].contains(&group.card(name).as_str()))
            .unwrap();
        let (to, other) = (group.card(santa), if santa == "Di" { "Ed" } else { "Di" });
        group.act(santa, note(To::Recipient, "one"));
        let new = group.join(if name == "the Santa" { santa } else { other });
        group.admit(new);
        group.act(santa, note(To::Recipient, "two"));
        let opener = Opener::derive(&group.member(&to).kept.note_secret);
        let mut letters: Vec<_> =
            group.state().notes.iter().map(|note| note.open(&opener).unwrap().heading).collect();
        letters.sort_by_key(|heading| heading.number);
        let doubted: Vec<bool> =
            group.notes(&to).santa.notes.iter().map(|note| note.doubted).collect();
        (doubted, letters[1].number, letters[0].answer_key == letters[1].answer_key)
    };
    assert_eq!(seen_after_a_new_phone_for("the Santa"), seen_after_a_new_phone_for("another"));
}

#[test]
fn answers_survive_a_late_sign_up_and_a_restore() {
    let mut group = Group::invited("Ada =Bo\nBo\nCy\nDi\nEd", 6);
    group.room.join(["Bo", "Cy", "Di"], &mut group.rng).unwrap();
    group.draw(&Proposing::default());
    let santa = ["Bo", "Cy"].into_iter().find(|name| group.card(name) != "Ed").unwrap();
    let (to, backup) = (group.card(santa), group.member(santa).backup());
    for text in ["before Ed", "after Ed"] {
        group.act(santa, note(To::Recipient, "?"));
        group.act(&to, note(To::Santa, text));
        if !group.view().all_dealt {
            group.join("Ed");
            group.settle();
        }
    }
    assert_eq!(texts(&group.notes(santa).recipient), ["?", "before Ed", "?", "after Ed"]);
    group.restore(santa, &backup);
    assert!(texts(&group.notes(santa).recipient).contains(&"after Ed"));
}

#[test]
fn more_givers_than_one_ring_holds_are_split_evenly_and_each_is_heard() {
    let roster: String = (0..210).map(|k| format!("P{k}\n")).collect();
    let mut group = Group::drawn(&roster, 30);
    for writer in ["P2", "P209"] {
        assert!((104..=105).contains(&group.notes(writer).ring));
        group.act(writer, note(To::Recipient, writer));
        assert_eq!(texts(&group.notes(&group.card(writer)).santa), [writer]);
    }
}
