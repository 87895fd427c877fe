//! What happens next in a party, and who must do it.

use lootjes::party::{Stage, View};

use super::place::Place;
use super::{next_play, story};
use crate::cli::out::{self, path, say};
use crate::cli::transport::Travel;
use crate::cli::words::{self, names};

/// How many names with the same need each get a command of their own.
const MOST_COMMANDS: usize = 3;

pub fn tell(place: &Place, view: &View) {
    view.hand.iter().filter(|_| place.has_grown).for_each(story::open_cards);
    pass_on(place, view);
    out::line(steps(place, view));
}

pub fn pass_on(place: &Place, view: &View) {
    let agreeing = view.dropping.iter().flat_map(|begun| &begun.waiting_for).chain(&view.revealing);
    send_to(
        place,
        match view.waiting_for.iter().chain(agreeing).next() {
            Some(dealer) => dealer,
            None if !view.contested.is_empty() => "the dealers",
            None => "the group",
        },
    );
}

/// What is added to a file reaches nobody until the file does.
pub fn send_to(place: &Place, whom: &str) {
    if place.has_grown && place.travel() == Travel::Whole {
        say!("{} has changed. Send it to {whom}.", path(&place.path));
    }
}

/// All that somebody must do now, the most pressing first.
pub fn steps(place: &Place, view: &View) -> String {
    let playing = view.hand.iter().filter(|hand| view.stage == Stage::SigningUp || !hand.done);
    let mut steps: Vec<String> =
        playing.flat_map(|hand| next_play::steps(place, &view.host, hand)).collect();
    if steps.is_empty() {
        steps.extend(dealing(place, view));
    }
    for name in view.contested.iter().take(MOST_COMMANDS) {
        steps.push(format!(
            "{name} is signed up on more than one device. Each dealer asks the real {name}, by \
             phone or in person, for the eight words that `lootjes status` shows there:\n  {}",
            admit(place, name, None)
        ));
    }
    for begun in view.dropping.iter().take(MOST_COMMANDS) {
        let (name, dealers) = (&begun.name, names(&begun.waiting_for));
        let drop = place.command("drop", None) + &words::operand(name);
        steps.push(format!("{name} stays in until {dealers} agrees to the drop:\n  {drop}"));
    }
    if !view.revealing.is_empty() {
        let (dealers, reveal) = (names(&view.revealing), place.command("reveal", None));
        steps.push(format!("No card is public until {dealers} opens them too:\n  {reveal} --all"));
    }
    if view.stage == Stage::Drawn {
        steps.extend(mending(place, view));
    }
    if steps.is_empty() {
        steps.extend(at_rest(place, view));
    }
    format!("Next: {}", steps.join("\n"))
}

pub fn admit(place: &Place, name: &str, dealer: Option<&str>) -> String {
    format!("{}{} --ticket \"EIGHT WORDS\"", place.command("admit", dealer), words::operand(name))
}

fn dealing(place: &Place, view: &View) -> Option<String> {
    let host = &view.host;
    if let Some(first) = view.waiting_for.first() {
        let takes = if view.waiting_for.len() == 1 { "takes" } else { "each take" };
        let turn = place.command("turn", Some(first));
        return Some(format!("{} {takes} a turn:\n  {turn}", names(&view.waiting_for)));
    }
    let draw = place.command("draw", None);
    match view.stage {
        Stage::SigningUp if view.people.len() == 2 && !view.open => Some(format!(
            "two people are too few for a draw, but can play cards. Once both have signed up, \
             {host}, the host, starts a hand:\n  {}\n  {}",
            place.command("join", Some("NAME")),
            place.command("deck start", None)
        )),
        Stage::SigningUp => Some(format!(
            "{host}, the host, starts the draw once somebody of another household has signed \
             up:\n  {draw}\nEverybody else signs up once, {}:\n  {}",
            if view.open { "before the draw" } else { "before or after the draw" },
            place.command("join", Some("NAME"))
        )),
        Stage::Stuck => {
            let is_mend = matches!(place.party.outline(), Ok(Some(outline)) if outline.mend);
            let again = if is_mend { place.command("mend", None) } else { draw };
            Some(format!(
                "{host}, the host, starts it again. No guest has to do anything:\n  {again}"
            ))
        }
        _ => None,
    }
}

fn mending(place: &Place, view: &View) -> Option<String> {
    let (hand_back, mend) = (place.command("hand-back", None), place.command("mend", None));
    let so_far = match (&view.newcomers[..], &view.handed_back[..]) {
        ([], []) => return None,
        (new, []) => format!("{} must still be fitted in.", names(new)),
        ([], back) => format!("{} handed back.", names(back)),
        (new, back) => format!("{} handed back, to fit in {}.", names(back), names(new)),
    };
    Some(format!(
        "{so_far} A mend takes three people or more to stay a surprise. Whoever has bought \
         nothing yet can help:\n  {hand_back}\nThen {}, the host, deals those cards again:\n  {mend}",
        view.host
    ))
}

fn at_rest(place: &Place, view: &View) -> Vec<String> {
    if view.stage == Stage::Revealed {
        let invite = place.command("invite", Some("NAME"));
        return vec![format!(
            "keep this {}. Next year it starts a party in which nobody draws the same person \
             again:\n  {invite} -o next-year.lootjes",
            place.carrier.noun()
        )];
    }
    let open = place.command("open", Some("NAME"));
    let mut steps = vec![format!("whoever has signed up opens their envelope:\n  {open}")];
    if !view.not_signed_up.is_empty() {
        steps.push(format!(
            "{} can sign up at any time. Their cards follow when each dealer has taken a turn:\n  {}",
            names(&view.not_signed_up),
            place.command("join", Some("NAME"))
        ));
    }
    steps
}
