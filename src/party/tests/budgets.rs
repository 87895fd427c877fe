//! Junk that tries to crowd out a step, and the limits of a party.

use super::group::{FIVE, Group};
use crate::format::v2::record::{self as wire, kind};
use crate::party::*;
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
    let hosts_guest = group.author("Bo");
    let mut huge = hosts_guest.draft(kind::OPTIONAL, []);
    huge.body = vec![0; 3_000_000];
    let names_bo = host.draft(kind::OPTIONAL, [group.member("Bo").ticket()]).sign();
    group.room.party.merge([&huge.sign(), &names_bo]).unwrap();
    group.draw(&Proposing::default());
    group.act("Ed", Request::Leave);
    let view = group.view();
    assert!(view.all_dealt && view.left == ["Ed"] && view.fault.is_none());
    assert_eq!(view.strays.len(), 11 + 10 + 8 + 8 + 2 + 1);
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
