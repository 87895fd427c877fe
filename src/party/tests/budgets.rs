//! Junk that tries to crowd out a step, and the limits of a party.

use super::group::{FIVE, Group};
use crate::format::v2::record::{self as wire, kind};
use crate::party::*;
use crate::protocol::party::kinds::list::Contents;
use crate::protocol::party::record::Author;
use crate::{Error, limits};

/// `count` records of a megabyte each.
fn junk(author: &Author, tag: u32, count: u8) -> Vec<Record> {
    let record = |k: u8| {
        let mut draft = author.draft(tag, []);
        draft.body = vec![k; 1_000_000 - 200];
        draft.sign()
    };
    (0..count).map(record).collect()
}

fn sized(author: &Author, tag: u32, bytes: usize) -> Record {
    let mut draft = author.draft(tag, []);
    draft.body = vec![0; bytes];
    draft.sign()
}

#[test]
fn junk_of_any_kind_gives_way_to_steps_tickets_and_shows() {
    let mut group = Group::signed_up(FIVE, 0);
    let kinds = [kind::TICKET, kind::NOTE, kind::SHOW, kind::WISH, kind::SHUFFLE, kind::OPTIONAL];
    let mut flood: Vec<Record> =
        kinds.iter().flat_map(|&tag| junk(&group.stranger(), tag, 13)).collect();
    // In the host's name, which the budgets spare, but without the host's signature.
    let (header, room) =
        (group.last("Ada", "list").header().clone(), 2_000_000 - group.view().bytes);
    flood.push(Record::new(wire::Record::new(header, &vec![0; room], |_| [0; 64])));
    group.room.party.merge(&flood).unwrap();
    assert!(group.room.party.to_bytes().len() > limits::FILE_BYTES - 2_000);
    // A guest who is in the core sorts first, but cannot use up a budget with what does not fit in it.
    let host = group.author("Ada");
    let huge = sized(&group.author("Bo"), kind::OPTIONAL, 3_000_000);
    let names_bo = host.draft(kind::OPTIONAL, [group.member("Bo").ticket()]).sign();
    group.room.party.merge([&huge, &names_bo]).unwrap();
    group.draw(&Proposing::default());
    group.act("Ed", Request::Leave);
    let view = group.view();
    assert!(view.all_dealt && view.left == ["Ed"] && view.fault.is_none());
    assert_eq!(view.strays.len(), 11 + 10 + 8 + 8 + 2 + 1);
}

#[test]
fn a_cut_spares_the_dealers_and_puts_guests_with_a_card_before_strangers() {
    let mut group = Group::drawn(FIVE, 3);
    let [dealers, guests] =
        ["Bo", "Cy"].map(|it| sized(&group.author(it), kind::OPTIONAL, 3_000_000));
    let show = sized(&group.author("Cy"), kind::SHOW, 1_000_000);
    // Only the host's plans make somebody a dealer.
    let plan = group.stranger().draft(kind::PLAN, [group.member("Cy").ticket()]).sign();
    let flood = junk(&group.stranger(), kind::SHOW, 80);
    group.room.party.merge(flood.iter().chain([&dealers, &guests, &show, &plan])).unwrap();
    let is_kept = [dealers, guests, show].map(|record| group.room.party.contains(record.id()));
    assert_eq!(is_kept, [true, false, true]);
}

#[test]
fn a_core_that_nearly_fills_the_file_leaves_only_the_rest_of_it_to_others() {
    let mut group = Group::invited(FIVE, 4);
    let host = group.author("Ada");
    let core = sized(&host, kind::OPTIONAL, limits::FILE_BYTES - 2_500_000);
    let notes = junk(&group.stranger(), kind::NOTE, 5);
    group.room.party.merge(notes.iter().chain([&core])).unwrap();
    assert_eq!(notes.iter().filter(|note| group.room.party.contains(note.id())).count(), 2);
    assert!(!group.state().crowded);

    let filler = sized(&host, kind::OPTIONAL, limits::FILE_BYTES - group.view().bytes - 500);
    group.room.party.merge([&filler]).unwrap();
    assert!(group.state().crowded);
}

#[test]
fn a_dealer_asks_before_each_card_once_tickets_may_have_been_cut() {
    let mut group = Group::signed_up(FIVE, 1);
    group.room.party.merge(&junk(&group.stranger(), kind::TICKET, 12)).unwrap();
    group.draw(&Proposing::default());
    assert!(group.cards().is_empty() && group.view().warnings == [Alert::Crowded]);
    assert!(
        matches!(&group.duty("Bo").questions[..], [Question::HandOut { tickets }] if tickets.len() == 5)
    );
}

#[test]
fn too_many_plans_are_refused_before_any_is_laid_out() {
    let mut group = Group::invited(FIVE, 2);
    let host = group.author("Ada");
    let plans: Vec<Record> =
        (0..=limits::PLANS as u32).map(|k| host.draft(kind::PLAN, []).with(&k).sign()).collect();
    group.room.party.merge(&plans).unwrap();
    assert!(matches!(group.room.party.view(), Err(Error::Limit { .. })));
}

#[test]
fn a_host_knows_beforehand_whether_a_list_is_too_large_to_be_read() {
    let fits = |bytes: usize| Contents { note: "x".repeat(bytes), ..Contents::default() }.fits();
    assert!(fits(limits::PLAN_BYTES / 2) && !fits(limits::PLAN_BYTES));
}
