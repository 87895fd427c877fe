//! A plan in plain words. An organiser could write rules that fix somebody's card, so everything
//! here comes from the plan itself.

use std::collections::HashSet;

use lootjes::{Advice, Briefing, Method, Note, Plan, Subject};

use super::{describe_game, remembered, replaced};
use crate::cli::out::{self, say};
use crate::cli::words::{count, names, size};

/// With more rules of one kind than this, only the reader's own and the first few are shown.
const MOST_RULES: usize = 40;

/// Whom a plan is described to.
#[derive(Clone, Copy)]
pub enum Reader<'a> {
    /// Whoever has just made it from a roster.
    Organiser,
    /// Whoever is asked to sign for the seat of this name.
    Seat(&'a str),
    Onlooker,
}

impl Reader<'_> {
    fn is(self, person: &str) -> bool {
        matches!(self, Reader::Seat(name) if name == person)
    }
}

/// All of the plan that can change the outcome.
pub fn describe(plan: &Plan, reader: Reader) {
    let (briefing, advice) = (plan.briefing(), plan.advice());
    // A file does not keep what its roster called the groups inside which nobody draws.
    let usual = if let Reader::Organiser = reader { "household" } else { "group" };
    let group = advice.as_ref().and_then(|advice| advice.group_word.as_deref()).unwrap_or(usual);
    subject(&briefing, reader, group);
    if !briefing.note.is_empty() {
        say!("The organiser's note:");
        out::quote(&briefing.note);
    }
    dealers(&briefing);
    pins(&briefing, reader);
    if let Some(advice) = &advice {
        method(plan, advice);
        // Whoever is asked to join can no longer choose the dealers.
        let helps =
            |note: &&Note| !matches!((reader, note), (Reader::Seat(_), Note::FewerDealers { .. }));
        advice.notes.iter().filter(helps).for_each(out::line);
        advice.warnings.iter().for_each(|warning| out::caution(warning.worded(Some(group))));
    }
    remembered::check_redo(plan).iter().for_each(replaced::tell);
}

fn subject(briefing: &Briefing, reader: Reader, group: &str) {
    let people = names(&briefing.people);
    match &briefing.subject {
        Subject::Draw { households, exclusions, wishes, .. } => {
            say!("A draw among {} people: {people}.", briefing.people.len());
            rules(households, exclusions, reader, group);
            organisers_wishes(wishes, reader);
        }
        Subject::Deck { cards, makeup, deals, .. } => {
            describe_game::deck(&people, cards, makeup, deals);
        }
        Subject::Penney { length, blind, .. } => {
            let picks = if *blind { "blind" } else { "in that order" };
            say!("Penney's game between {people}, who pick runs of {length}, {picks}.");
        }
        Subject::Nim { setups, standard, .. } => {
            describe_game::nim(&briefing.people, setups, *standard);
        }
        _ => say!("A game between {people}."),
    }
}

/// As [`names`], but never cut short.
fn all_names(all: &[String]) -> String {
    match all {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names(all),
    }
}

fn rules(
    households: &[Vec<String>],
    exclusions: &[(String, Vec<String>)],
    reader: Reader,
    group: &str,
) {
    if households.is_empty() && exclusions.is_empty() {
        return say!("Rules: only that nobody draws their own name.");
    }
    if !households.is_empty() {
        let (initial, rest) = group.split_at_checked(1).unwrap_or_default();
        say!("{}{rest}s, inside which nobody draws:", initial.to_uppercase());
        let is_own = |members: &Vec<String>| members.iter().any(|name| reader.is(name));
        shortened(households, is_own, |members| names(members));
    }
    if !exclusions.is_empty() {
        say!("Exclusions:");
        let line = |(giver, others): &(String, Vec<String>)| {
            let others = if reader.is(giver) { all_names(others) } else { names(others) };
            format!("{giver} must not draw {others}")
        };
        shortened(exclusions, |(giver, _)| reader.is(giver), line);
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

fn organisers_wishes(wishes: &[(String, String)], reader: Reader) {
    if !wishes.is_empty() {
        let people: Vec<_> = wishes.iter().map(|(name, _)| name).collect();
        say!("The organiser has written down wishes for {}.", names(&people));
    }
    for (_, wish) in wishes.iter().filter(|(name, _)| reader.is(name)) {
        say!("Yours, which `lootjes wish` replaces:");
        out::quote(wish);
    }
}

fn dealers(Briefing { people, dealers, .. }: &Briefing) {
    let (who, whom) = match dealers.len() == people.len() {
        true if dealers == people => ("everybody".to_owned(), "you"),
        true => (format!("everybody, in the order {}", all_names(dealers)), "you"),
        false => (all_names(dealers), "them"),
    };
    say!("Dealers: {who}. It stays fair and secret as long as one of {whom} is honest.");
}

/// The plan's author can pin any key, so its owner must be able to see which.
fn pins(Briefing { pins, dealers, .. }: &Briefing, reader: Reader) {
    if pins.is_empty() {
        return;
    }
    say!("Pinned to an identity key, which `lootjes key` prints for its owner:");
    let matters = |name: &String| reader.is(name) || dealers.contains(name);
    shortened(pins, |(name, _)| matters(name), |(name, key)| format!("{name} ({key})"));
    let pinned: HashSet<&String> = pins.iter().map(|(name, _)| name).collect();
    let open: Vec<String> = dealers.iter().filter(|name| !pinned.contains(name)).cloned().collect();
    if !open.is_empty() {
        say!("Dealers who are not pinned: {}.", all_names(&open));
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
