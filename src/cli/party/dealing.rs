//! The turns of this home's dealers, and the questions that only their owners can answer.

use lootjes::party::{Duty, Id, Play, Question, Request, SignUp};

use super::place::Place;
use super::sitting::{self, Signed, Sitting};
use super::{outline, story};
use crate::cli::Result;
use crate::cli::out::{self, say};
use crate::cli::words::{self, names};

pub const DROP_SHOWS: &str = "Once every dealer agrees, everybody sees whom that person drew, and \
    their Santa takes over that card. This cannot be undone.";
pub const REVEAL_SHOWS: &str = "Once every dealer agrees, everybody sees every card. Do this after \
    the presents are given: it cannot be undone.";

/// Takes all turns that the person named, or else all in this home, can take now. Also returns
/// their duties, of which the questions may have been answered since.
pub fn turns(
    place: &mut Place,
    typed: Option<&str>,
    yes: bool,
) -> Result<(Signed, Vec<(Id, Duty)>)> {
    let mut all = Signed::default();
    loop {
        let (before, present) = (all.new.len(), sitting::present(place, typed)?);
        for (k, (ticket, duty)) in present.iter().enumerate() {
            // A guest's turn only puts back what is lacking, which any one turn does for all.
            if k == 0 || duty.turn || duty.dealer || !duty.questions.is_empty() {
                all.absorb(turn(&mut Sitting::new(place, *ticket, duty), duty, yes)?);
            }
        }
        if all.new.len() == before || present.len() == 1 {
            return Ok((all, present));
        }
    }
}

fn turn(dealer: &mut Sitting, duty: &Duty, yes: bool) -> Result<Signed> {
    let (mut signed, mut questions) = (Signed::default(), duty.questions.clone());
    // A restored member learns in its first turn what it must be asked.
    if dealer.place.held.members.iter().any(|it| it.ticket() == dealer.ticket && it.is_restored()) {
        signed = dealer.sign(Request::Turn)?;
        questions = dealer.duty()?.questions;
    }
    let mut requests = Vec::new();
    for question in questions {
        match question {
            Question::Deal { plan, again } => requests.push(agree(dealer, plan, again, yes)?),
            Question::Shuffle { hand } => requests.push(shuffle(dealer, hand, yes)?),
            Question::HandOut { tickets } => requests.push(hand_out(&tickets, yes)?),
            _ => {}
        }
    }
    if requests.is_empty() {
        requests.push(Request::Turn);
    }
    for request in requests {
        signed.absorb(dealer.sign(request)?);
    }
    if !signed.new.is_empty() {
        out::strong(format!("{} has taken a turn.", dealer.name));
    }
    if !signed.handed_out.is_empty() {
        dealer.suggest_backup()?;
    }
    Ok(signed)
}

fn agree(dealer: &Sitting, plan: Id, again: bool, yes: bool) -> Result<Request> {
    let name = &dealer.name;
    say!(
        "{name}, the host asks you to be a dealer. A dealer shuffles, and sees nobody else's card."
    );
    let shown = dealer.place.party.outline()?;
    shown.iter().for_each(|shown| outline::describe(shown, Some(name)));
    match (yes, again) {
        (true, _) => {}
        (false, true) => out::insist("Ask the host why. Deal in this new plan all the same?")?,
        (false, false) => out::confirm("Is this right, and will you deal?")?,
    }
    Ok(Request::Agree(plan))
}

fn shuffle(player: &Sitting, hand: Id, yes: bool) -> Result<Request> {
    story::deck(&player.place.party.hand(None)?);
    if !yes {
        out::confirm(format!("{}, is this right, and will you shuffle?", player.name))?;
    }
    Ok(Request::Play(hand, Play::Shuffle))
}

fn hand_out(tickets: &[SignUp], yes: bool) -> Result<Request> {
    let people: Vec<&String> = tickets.iter().map(|ticket| &ticket.name).collect();
    say!(
        "Waiting for a card: {}. This home cannot be sure that no other device has had those \
         cards, so check that they signed up themselves.",
        names(&people)
    );
    if !yes {
        out::insist("Hand out their cards?")?;
    }
    Ok(Request::HandOut(tickets.iter().map(|ticket| ticket.id).collect()))
}

/// On a terminal, puts the questions that have commands of their own. `--yes` never answers these:
/// each shows somebody's card, and needs the owner's word on that very person.
pub fn choices(place: &mut Place, typed: Option<&str>) -> Result<Signed> {
    let mut signed = Signed::default();
    for (ticket, duty) in &sitting::present(place, typed)? {
        for request in duty.questions.iter().filter_map(|question| choice(&duty.name, question)) {
            signed.absorb(Sitting::new(place, *ticket, duty).sign(request)?);
        }
    }
    Ok(signed)
}

fn choice(dealer: &str, question: &Question) -> Option<Request> {
    let agrees = |question: String| out::confirm(format!("{dealer}, {question}")).is_ok();
    match question {
        Question::Admit { name, tickets } => {
            let words = out::answer(format!(
                "{dealer}, {} signed up as {name}. That is a new phone, or a mistake. Ask {name} \
                 for the eight words on their screen, and type them, or nothing for now:",
                words::count(tickets.len(), "device")
            ));
            (!words.is_empty()).then(|| Request::Admit { name: name.clone(), words })
        }
        Question::Drop { name } => {
            agrees(format!("another dealer drops {name}. {DROP_SHOWS} Agree?"))
                .then(|| Request::Drop(name.clone()))
        }
        Question::RevealAll => {
            agrees(format!("another dealer opens all cards. {REVEAL_SHOWS} Agree?"))
                .then_some(Request::RevealAll)
        }
        _ => None,
    }
}
