//! Who must do what next (`protocol.md`, section 8.3).

use serde::Serialize;

use super::chain::Chain;
use super::steps::{Act, Step};
use super::{Fingerprint, Kind, Reached};
use crate::error::Error;

/// How far a draw or a game has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Progress {
    /// Whether nobody owes anything more.
    pub done: bool,
    /// Known once the last shuffle is in.
    pub fingerprint: Option<Fingerprint>,
    /// Everybody who can move now.
    pub waiting_for: Vec<String>,
    /// What the first of them must do.
    pub task: Option<Task>,
    /// For each seat, how many of its steps it has made. Wishes, reveals and shows do not count.
    pub turns: Vec<usize>,
}

/// Something that a seat owes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Task {
    /// Take the seat. Part of a turn.
    Join,
    /// Shuffle the table. Part of a turn.
    Shuffle,
    /// Unlock the cards, or a deck's first deal. Part of a turn.
    Unlock,
    /// Veto or vouch for each candidate. Part of a turn.
    Verdict,
    /// Agree to a deck's next deal.
    Deal,
    /// Pick a run in Penney's game.
    Pick,
    /// Move in Nim.
    Move,
}

impl Task {
    /// Whether [`Action::Turn`](crate::Action::Turn) does this.
    pub fn is_turn(self) -> bool {
        matches!(self, Task::Join | Task::Shuffle | Task::Unlock | Task::Verdict)
    }

    pub(crate) fn of(step: Step) -> Option<Task> {
        match step.act {
            Act::Join => Some(Task::Join),
            Act::Shuffle => Some(Task::Shuffle),
            Act::Unlock => Some(if step.index == 0 { Task::Unlock } else { Task::Deal }),
            Act::Verdict => Some(Task::Verdict),
            Act::Pick => Some(Task::Pick),
            Act::Move => Some(Task::Move),
            Act::Show | Act::Reveal | Act::Leave | Act::Wish => None,
        }
    }
}

impl Chain<'_> {
    /// The steps that can be made now.
    pub fn due(&self) -> Vec<Step> {
        let plan = self.plan();
        let missing = |steps: &mut dyn Iterator<Item = Step>| -> Vec<Step> {
            steps.filter(|&step| self.get(step).is_none()).collect()
        };
        if self.sealed.is_none() {
            let mut due = missing(&mut plan.joins());
            let next = plan.shuffle_step(self.acts(Act::Shuffle).count());
            if next != plan.seal_step() || due.is_empty() {
                due.insert(0, next);
            }
            return due;
        }
        let picks = plan.picks().map(|pick| missing(&mut [pick].into_iter()));
        let deals = (0..plan.layout().deals.len()).map(|deal| missing(&mut plan.unlocks(deal)));
        let verdicts = std::iter::once_with(|| missing(&mut plan.verdicts()));
        let round = picks.chain(deals).chain(verdicts).find(|round| !round.is_empty());
        round.unwrap_or_else(|| Vec::from_iter(self.next_move()))
    }

    fn next_move(&self) -> Option<Step> {
        let Kind::Nim { .. } = self.plan().kind() else { return None };
        let position = self.position().filter(|position| !position.game.is_over())?;
        let made =
            self.acts(Act::Move).next_back().map_or(0, |last| last.step().index as usize + 1);
        Some(Act::Move.at(made, position.to_move))
    }

    pub fn is_done(&self) -> bool {
        self.due().is_empty()
    }

    pub fn reached(&self) -> Reached {
        match self.sealed {
            Some(_) if self.is_done() => Reached::Done,
            Some(_) => Reached::Unlocking,
            None => Reached::Shuffling,
        }
    }

    pub fn progress(&self) -> Progress {
        let (plan, due) = (self.plan(), self.due());
        let mut turns = vec![0; plan.people().len()];
        let steps = self.messages.keys().filter(|&&step| Task::of(step).is_some());
        steps.for_each(|step| turns[step.seat.index()] += 1);
        Progress {
            done: due.is_empty(),
            fingerprint: self.fingerprint(),
            waiting_for: due.iter().map(|step| plan.name(step.seat).into()).collect(),
            task: due.first().copied().and_then(Task::of),
            turns,
        }
    }

    pub fn not_yet(&self) -> Error {
        Error::NotYet { waiting_for: self.progress().waiting_for }
    }
}
