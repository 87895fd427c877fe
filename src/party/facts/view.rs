//! How a party stands, as anybody can see it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::alert::Alert;
use super::story::Story;
use crate::crypto::PublicKey;
use crate::error::Error;
use crate::party::judge::Unsound;
use crate::party::state::State;
use crate::plan::Fingerprint;
use crate::protocol::party::kinds::hand_out::Giving;
use crate::protocol::party::kinds::list::PersonId;
use crate::protocol::party::kinds::ticket::Ticket;
use crate::protocol::party::record::Id;
use crate::refusal::Cheat;

/// How a party stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The party's id.
    pub id: Id,
    /// The host's name.
    pub host: String,
    /// The note for everybody, such as the budget and the date.
    pub note: String,
    /// Whether people can add their own names.
    pub open: bool,
    /// How far it has got.
    pub stage: Stage,
    /// The list in its order, and then newcomers, helpers and those who were drawn and removed.
    pub people: Vec<Attendee>,
    /// The households of two or more on the list.
    pub households: Vec<Vec<String>>,
    /// How many earlier years the list holds.
    pub years: usize,
    /// The dealers of the newest plan.
    pub dealers: Vec<String>,
    /// Whether the newest plan stands, and every name that one ticket claims has its card.
    /// A current hand must be done too, and is enough if there is no plan.
    pub done: bool,
    /// Whether, besides, nobody who is in the draw is still without a card.
    pub all_dealt: bool,
    /// Whether the newest plan found no draw, by chance.
    pub failed: bool,
    /// The dealers whose turn would add a record now, as far as the records show, and then the
    /// players whom the current hand waits for.
    pub waiting_for: Vec<String>,
    /// The steps of the newest plan that are made, and all that it has.
    pub steps: (usize, usize),
    /// The words of the plan that cards come from.
    pub fingerprint: Option<Fingerprint>,
    /// Those on the list for whom no ticket counts.
    pub not_signed_up: Vec<String>,
    /// The names for which a dealer must be told which ticket is the real one.
    pub contested: Vec<String>,
    /// The names whose card was unlocked for more than one ticket.
    pub exposed: Vec<String>,
    /// Those who have left or were dropped.
    pub left: Vec<String>,
    /// Those who have handed their card back, and wait for a mend.
    pub handed_back: Vec<String>,
    /// Those who want a card, and are not in the draw that stands. A mend fits them in.
    pub newcomers: Vec<String>,
    /// Each card that is public, as it was drawn.
    pub revealed: Vec<(String, String)>,
    /// Who gives to whom after leaves and mends, as far as that is public.
    pub gifts: Vec<(String, String)>,
    /// Those in the draw whose gift is not public.
    pub silent: Vec<String>,
    /// Drops to which some dealers have agreed.
    pub dropping: Vec<Begun>,
    /// The dealers who have still to agree, once another has opened all cards.
    pub revealing: Vec<String>,
    /// The current hand of the card table, if one was started.
    pub hand: Option<Story>,
    /// What everybody should know.
    pub warnings: Vec<Alert>,
    /// Why the party is not sound.
    pub fault: Option<Cheat>,
    /// How many records it has.
    pub records: usize,
    /// The records that count for nothing.
    pub strays: Vec<IdleRecord>,
    /// The length of its file.
    pub bytes: usize,
}

/// How far a party has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// There is no plan yet.
    SigningUp,
    /// The dealers are taking the steps of a draw.
    Drawing,
    /// The dealers are taking the steps of a mend. All cards stay until it stands.
    Mending,
    /// The newest plan stands. Cards are handed out as people sign up.
    Drawn,
    /// The newest plan has failed, been given up, or has a rival or a culprit. The host must plan again.
    Stuck,
    /// Every gift is public.
    Revealed,
}

/// Somebody in a party.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Attendee {
    /// Their name.
    pub name: String,
    /// Where they stand.
    pub role: Role,
    /// The tickets that claim their name, and are not withdrawn.
    pub tickets: Vec<SignUp>,
    /// Whether every dealer has handed out their card.
    pub has_card: bool,
    /// What they would like to get.
    pub wishes: Option<String>,
    /// Whether the host wrote those wishes for them.
    pub wishes_by_host: bool,
    /// The identity key that their name is tied to.
    pub pin: Option<PublicKey>,
}

/// Where somebody stands in a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// On the list, or added by themselves, and in no draw that stands.
    Undrawn,
    /// They give and get.
    Drawn,
    /// They give and get, and will take another card.
    HandedBack,
    /// They have left, or were dropped.
    Left,
    /// They can deal, and do not draw.
    Helper,
}

/// One device's claim to be somebody: a ticket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SignUp {
    /// The ticket's id.
    pub id: Id,
    /// The name that it claims.
    pub name: String,
    /// The eight words on that device's screen.
    pub words: String,
    /// Whether its owner acts for somebody else.
    pub proxy: bool,
    /// False if the name is tied to an identity key that this ticket lacks.
    pub counts: bool,
    /// Whether some dealer has handed the card to it.
    pub handed: bool,
}

/// Something that needs every dealer, and that some have done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Begun {
    /// Whom it is about.
    pub name: String,
    /// The dealers who have not.
    pub waiting_for: Vec<String>,
}

/// A record that counts for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct IdleRecord {
    /// Its id.
    pub id: Id,
    /// Its kind.
    pub kind: &'static str,
    /// `wrong`, `unplaced` or `unknown`.
    pub state: &'static str,
    /// Why, in a few words.
    pub reason: &'static str,
}

impl View {
    /// The person whose name was typed, in any letter case.
    pub fn person(&self, typed: &str) -> Result<&Attendee, Error> {
        let names: Vec<String> = self.people.iter().map(|person| person.name.clone()).collect();
        Ok(&self.people[Error::find_name(&names, typed)?])
    }

    fn with(mut self, hand: Story) -> View {
        let only_cards = self.stage == Stage::SigningUp;
        self.done = hand.done && (self.done || only_cards);
        let players = hand.waiting_for().into_iter();
        let players: Vec<String> =
            players.filter(|name| !self.waiting_for.contains(name)).collect();
        self.waiting_for.extend(players);
        if only_cards {
            (self.fingerprint, self.dealers) = (hand.fingerprint, hand.players.clone());
        }
        self.fault = self.fault.or_else(|| hand.fault.clone());
        View { hand: Some(hand), ..self }
    }
}

impl State {
    pub fn view(&self) -> View {
        let (list, line, newest) = (&self.people.list, &self.line, self.newest());
        let everybody = self.everybody();
        let those = |wanted: &dyn Fn(PersonId) -> bool| {
            self.names(everybody.iter().copied().filter(|&person| wanted(person)))
        };
        let pair = |giver, recipient| (self.name(giver), self.name(recipient));
        let gift = |giver| Some(pair(giver, line.gift(giver).filter(|&to| to != giver)?));
        let awaited = self.awaited();
        let stands = self.plans.head().is_some_and(|head| head.stands);
        let is_served = |person| self.people.only_claim(person).is_none_or(|t| line.has_card(t));
        let done = stands && awaited.is_empty() && line.still_in().all(is_served);
        let silent = self.names(line.still_in().filter(|&giver| line.gift(giver).is_none()));
        let household = |places: Vec<usize>| list.names(&places);
        let view = View {
            id: self.id,
            host: self.host(),
            note: list.note.clone(),
            open: list.open,
            stage: self.stage(silent.is_empty()),
            people: everybody.iter().map(|&person| self.attendee(person)).collect(),
            households: list.rules.households().into_iter().map(household).collect(),
            years: list.history.len(),
            dealers: newest.map(|run| self.dealers(&run.plan)).unwrap_or_default(),
            done,
            all_dealt: done && line.still_in().all(|person| line.is_dealt(person)),
            failed: self.plans.head().is_some_and(|head| head.chain.failed),
            waiting_for: awaited,
            steps: newest.map_or((0, 0), |run| (run.chain.steps.len(), run.plan.steps.len())),
            fingerprint: line.plans.first().and_then(|dealt| dealt.chain.words()),
            not_signed_up: those(&|p| list.place(p).is_some() && self.is_absent(p)),
            contested: those(&|person| self.is_contested(person)),
            exposed: those(&|person| self.is_exposed(person)),
            left: those(&|person| line.has_left(person)),
            handed_back: those(&|person| self.role(person) == Role::HandedBack),
            newcomers: self.names(self.newcomers()),
            revealed: line.people().filter_map(|p| Some(pair(p, line.public(p)?))).collect(),
            gifts: line.still_in().filter_map(gift).collect(),
            silent,
            dropping: line
                .still_in()
                .filter_map(|person| self.begun(person, Giving::Drop))
                .collect(),
            revealing: self.revealing(),
            hand: None,
            warnings: self.alerts(),
            fault: self.fault(),
            records: self.judged.records.len(),
            strays: self.strays(),
            bytes: self.bytes,
        };
        match self.current_story() {
            Some(hand) => view.with(hand),
            None => view,
        }
    }

    fn stage(&self, all_public: bool) -> Stage {
        match self.plans.head() {
            None if self.plans.all.is_empty() => Stage::SigningUp,
            Some(head) if head.stands && all_public => Stage::Revealed,
            Some(head) if head.stands => Stage::Drawn,
            Some(head) if self.step_due().is_ok() && head.plan.amends.is_some() => Stage::Mending,
            Some(_) if self.step_due().is_ok() => Stage::Drawing,
            Some(_) | None => Stage::Stuck,
        }
    }

    pub fn role(&self, person: PersonId) -> Role {
        match self.line.current(person) {
            Some(_) if self.line.has_left(person) => Role::Left,
            Some(_) if self.line.handed_back(person).is_some() => Role::HandedBack,
            Some(_) => Role::Drawn,
            None if self.people.is_helper(person) => Role::Helper,
            None => Role::Undrawn,
        }
    }

    fn attendee(&self, person: PersonId) -> Attendee {
        let (wishes, wishes_by_host) = self.wishes(person);
        Attendee {
            name: self.name(person),
            role: self.role(person),
            tickets: self.people.live(person).map(|ticket| self.sign_up(ticket)).collect(),
            has_card: self.line.is_dealt(person),
            wishes,
            wishes_by_host,
            pin: self.people.list.entry(person).and_then(|entry| entry.pin),
        }
    }

    pub fn sign_up(&self, ticket: &Ticket) -> SignUp {
        SignUp {
            id: ticket.id(),
            name: self.name(ticket.person),
            words: ticket.id().words(),
            proxy: ticket.proxy,
            counts: self.sign_up_counts(ticket),
            handed: self.line.handed(ticket.person).contains_key(&ticket.id()),
        }
    }

    fn begun(&self, person: PersonId, purpose: Giving) -> Option<Begun> {
        let lacking = self.line.lacking(person, purpose)?;
        let waiting_for = self.names(lacking.iter().map(|dealer| dealer.person));
        Some(Begun { name: self.name(person), waiting_for })
    }

    fn revealing(&self) -> Vec<String> {
        let hidden = self.line.people().filter(|&person| self.line.public(person).is_none());
        let lacking = hidden.filter_map(|person| self.line.lacking(person, Giving::RevealAll));
        self.names(lacking.flatten().map(|dealer| dealer.person).collect::<BTreeSet<_>>())
    }

    fn strays(&self) -> Vec<IdleRecord> {
        let strays = self.judged.records.values().filter_map(|(record, result)| {
            let (state, reason) = match result.as_ref().err()? {
                Unsound::Wrong(flaw) => ("wrong", flaw.0),
                Unsound::Unplaced => ("unplaced", "a record that it builds on is missing or wrong"),
                Unsound::Unknown => ("unknown", "it is of a later release"),
            };
            Some(IdleRecord { id: record.id(), kind: record.kind(), state, reason })
        });
        strays.collect()
    }
}
