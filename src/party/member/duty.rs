//! What one member owes a party, and what its owner must be asked.

use serde::Serialize;

use super::store::Member;
use crate::error::Error;
use crate::party::facts::alert::Alert;
use crate::party::facts::view::{Role, SignUp};
use crate::party::set::Party;
use crate::party::state::State;
use crate::protocol::party::kinds::hand_out::Giving;
use crate::protocol::party::record::Id;
use crate::refusal::Refusal;

/// One member's part in a party, as it stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Duty {
    /// Their name, as the list has it now.
    pub name: String,
    /// The ticket's eight words.
    pub ticket: String,
    /// Where they stand.
    pub role: Role,
    /// Whether they keep the list, and start draws.
    pub host: bool,
    /// Whether they deal in the newest plan, or in one that cards come from.
    pub dealer: bool,
    /// Whether they have erased their key shares.
    pub closed: bool,
    /// Whether this ticket is withdrawn.
    pub withdrawn: bool,
    /// Whether this ticket's card is handed out.
    pub has_card: bool,
    /// Whether a [turn](super::act::Request::Turn) has anything to do.
    pub turn: bool,
    /// What only the owner can decide.
    pub questions: Vec<Question>,
    /// Why this dealer cannot go on.
    pub stopped: Option<Refusal>,
    /// Their own wishes.
    pub wishes: Option<String>,
    /// As [`Member::backup_edition`].
    pub backup_edition: usize,
    /// What they should know: first what concerns them alone, and then the party's warnings.
    pub warnings: Vec<Alert>,
}

/// What a dealer's owner must decide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Question {
    /// Deal in this plan? Show the party's outline. `again` says that it replaces a plan of which
    /// somebody may have seen a card. Otherwise a dealer is asked only the first time.
    Deal { plan: Id, again: bool },
    /// Which of these tickets is really this person? The answer is an admission.
    Admit { name: String, tickets: Vec<SignUp> },
    /// Hand these their cards? A restored dealer is asked, as it cannot know what it did before.
    HandOut { tickets: Vec<SignUp> },
    /// Another dealer has dropped this person. Do so too?
    Drop { name: String },
    /// Another dealer has opened all cards. Do so too?
    RevealAll,
    /// Shuffle the deck of this hand? Show its [story](crate::party::Story), with every card.
    Shuffle { hand: Id },
}

impl Member {
    /// What this member has to do in the party, which is verified first.
    pub fn duty(&self, party: &Party) -> Result<Duty, Error> {
        let (state, me) = (self.state(party)?, &self.ticket);
        let agenda = self.agenda(&state, &[]);
        let lacks = self.records().any(|record| !party.contains(record.id()));
        let unfound = self.kept.restored && self.kept.found.is_none();
        let mut questions =
            Vec::from_iter(agenda.consent.map(|(plan, again)| Question::Deal { plan, again }));
        let tickets: Vec<SignUp> =
            agenda.unsure.iter().map(|ticket| state.sign_up(ticket)).collect();
        questions.extend((!tickets.is_empty()).then_some(Question::HandOut { tickets }));
        let chores = self.chores(&state, None);
        questions.extend(chores.unseen.map(|hand| Question::Shuffle { hand }));
        let closed = self.kept.shares.last().is_some_and(|share| share.x.is_none());
        if !closed {
            questions.extend(self.choices(&state));
        }
        Ok(Duty {
            name: state.name(me.person),
            ticket: me.id().words(),
            role: state.role(me.person),
            host: me.key() == state.judged.host,
            dealer: state.live_plans().any(|plan| plan.dealer(me.key()).is_some()),
            closed,
            withdrawn: state.people.is_withdrawn(me.id()),
            has_card: state.line.has_card(me),
            turn: !state.needs_newer_release()
                && (lacks || unfound || agenda.has_work() || !chores.due.is_empty()),
            questions,
            stopped: agenda.stopped.or(chores.stopped),
            wishes: state
                .people
                .wish(me.id())
                .map(|wish| wish.text.clone())
                .filter(|t| !t.is_empty()),
            backup_edition: self.backup_edition(),
            warnings: state.alerts_for(me),
        })
    }

    /// The questions that the records alone put to this dealer.
    fn choices(&self, state: &State) -> Vec<Question> {
        let (line, me) = (&state.line, &self.ticket);
        let mut questions = Vec::new();
        for person in state.everybody().into_iter().filter(|&person| state.asks(me, person)) {
            let tickets = state.people.live(person).map(|ticket| state.sign_up(ticket)).collect();
            questions.push(Question::Admit { name: state.name(person), tickets });
        }
        let waits_for_me = |person, purpose| {
            line.lacking(person, purpose).is_some_and(|all| all.iter().any(|d| d.key() == me.key()))
        };
        let dropped = line.still_in().filter(|&person| waits_for_me(person, Giving::Drop));
        questions.extend(dropped.map(|person| Question::Drop { name: state.name(person) }));
        let hidden = |&person: &_| line.public(person).is_none();
        if line.people().filter(hidden).any(|person| waits_for_me(person, Giving::RevealAll)) {
            questions.push(Question::RevealAll);
        }
        questions
    }
}
