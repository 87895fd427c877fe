//! A plan in plain words. An organiser could write rules that fix somebody's card, so everything
//! here comes from the plan itself.

use lootjes::{Advice, Deal, Kind, Method, Note, Plan, Roster};

use super::game_report;
use crate::cli::out::{self, say};
use crate::cli::words::{count, names, size};

/// With more rules of one kind than this, only the reader's own and the first few are shown.
const MOST_RULES: usize = 40;

/// Who takes part, the rules, and what they give away. `reader` is the index of a seat.
pub fn describe(plan: &Plan, reader: Option<usize>) {
    let (number, people) = (plan.people().len(), names(plan.people()));
    match plan.kind() {
        Kind::Draw => say!("A draw among {number} people: {people}."),
        Kind::Deck => say!("A deck of {} for {people}.", count(plan.cards().len(), "card")),
        Kind::Penney { length, blind } => {
            let picks = if blind { "blind" } else { "in that order" };
            say!("Penney's game between {people}, who pick runs of {length}, {picks}.");
        }
        Kind::Nim { random: true } => say!("Nim between {people}, with a random set-up."),
        Kind::Nim { .. } => {
            say!("Nim between {people}, who move in that order.");
            game_report::set_up(plan);
        }
        _ => say!("A game between {people}."),
    }
    if !plan.note().is_empty() {
        say!("The organiser's note:");
        out::quote(plan.note());
    }
    deals(plan.deals());
    let roster = plan.roster();
    let advice = plan.advice();
    let group_word = advice.as_ref().and_then(|advice| advice.group_word.as_deref());
    if let Some(roster) = &roster {
        rules(roster, group_word, reader);
    }
    if plan.dealers().len() == number {
        say!("Dealers: everybody. It stays fair and secret as long as one of you is honest.");
    } else {
        let dealers = names(&plan.dealers());
        say!("Dealers: {dealers}. It stays fair and secret as long as one of them is honest.");
    }
    pins(plan, roster.as_ref());
    if let Some(advice) = &advice {
        method(plan, advice);
        // Whoever is asked to join can no longer choose the dealers.
        let helps = |note: &&Note| reader.is_none() || !matches!(note, Note::FewerDealers { .. });
        advice.notes.iter().filter(helps).for_each(out::line);
        advice.warnings.iter().for_each(|warning| out::caution(warning.worded(group_word)));
    }
}

fn deals(deals: &[Deal]) {
    let deal = |deal: &Deal| match *deal {
        Deal::Each(cards) => format!("{cards} to each player"),
        Deal::Table(cards) => format!("{cards} to the table"),
        _ => "a deal of another kind".to_owned(),
    };
    if !deals.is_empty() {
        say!("Deals: {}.", deals.iter().map(deal).collect::<Vec<_>>().join(", then "));
    }
}

fn rules(roster: &Roster, group_word: Option<&str>, reader: Option<usize>) {
    let people = roster.people();
    let households = roster.households();
    let excluding: Vec<usize> =
        (0..people.len()).filter(|&k| !roster.excluded(k).is_empty()).collect();
    if households.is_empty() && excluding.is_empty() {
        return say!("Rules: only that nobody draws their own name.");
    }
    if !households.is_empty() {
        match group_word {
            Some(word) => say!("Nobody draws inside their own {word}:"),
            None => say!("Households, inside which nobody draws:"),
        }
        let is_own = |members: &Vec<&str>| reader.is_some_and(|k| members.contains(&&*people[k]));
        shortened(&households, is_own, |members| names(members));
    }
    if !excluding.is_empty() {
        say!("Exclusions:");
        let line =
            |&k: &usize| format!("{} must not draw {}", people[k], names(&roster.excluded(k)));
        shortened(&excluding, |&k| Some(k) == reader, line);
    }
}

fn shortened<T>(all: &[T], is_own: impl Fn(&T) -> bool, line: impl Fn(&T) -> String) {
    let room = if all.len() > MOST_RULES { MOST_RULES / 4 } else { all.len() };
    let shown = all.iter().enumerate().filter(|(k, rule)| *k < room || is_own(rule));
    let left = all.len() - shown.inspect(|(_, rule)| say!("  {}", line(rule))).count();
    if left > 0 {
        say!("  and {left} more, which `lootjes plan` lists with --json");
    }
}

fn pins(plan: &Plan, roster: Option<&Roster>) {
    let people = plan.people();
    // Finding each seat by its name would be quadratic, which only a game's few players can afford.
    let key = |k: usize| match roster {
        Some(roster) => roster.key(k),
        None => plan.key(plan.seat(&people[k]).ok()?),
    };
    // The plan's author can pin any key, so its owner must be able to see which.
    let pin = |k: usize| Some(format!("{} ({:.16})", people[k], key(k)?.to_string()));
    let pinned: Vec<String> = (0..people.len()).filter_map(pin).collect();
    if !pinned.is_empty() {
        say!("Pinned to an identity key: {}.", names(&pinned));
    }
}

fn method(plan: &Plan, advice: &Advice) {
    let how = match advice.method {
        Method::M1 => "one loop through everybody".to_owned(),
        Method::M2 => "two loops, with one partner in each".to_owned(),
        Method::M3 => "two loops that split every couple".to_owned(),
        _ => {
            let ways: Vec<String> = advice.ways.iter().map(ToString::to_string).collect();
            let ways = if ways.is_empty() { "its rules alone".to_owned() } else { names(&ways) };
            let shape = if plan.options().one_loop { "one loop" } else { "any draw" };
            format!("{shape} that keeps the rules, by {ways}")
        }
    };
    let outcomes = match &advice.outcomes {
        Some(exact) if exact.len() <= 12 => exact.clone(),
        _ => format!("about 10^{:.0}", advice.outcomes_log10),
    };
    say!("Method: {} ({how}). Possible draws: {outcomes}.", advice.method);
    say!(
        "Effort: at most {} each. The file changes hands up to {} times and grows to about {}.",
        count(advice.turns, "turn"),
        advice.hand_offs,
        size(advice.bytes)
    );
}
