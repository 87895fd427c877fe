//! How large a draw's file gets, worked out before its table exists (`protocol.md`, section 4.7).

use std::ops::Add;

use super::layout::{Hand, Layout};
use super::options::MAIL_BYTES;
use super::scheme::LayoutError;
use crate::limits;
use crate::rules::{Board, Rules};

const HASH: u64 = 32;
/// A message without its body and dependencies.
const FRAME: u64 = 184;
const VOUCH: u64 = 160;
const VETO: u64 = 36;

/// What a table, or one part of it, puts in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Load {
    pub rows: u64,
    pub stages: u64,
    pub tagged: bool,
    pub open_slots: u64,
    pub private_slots: u64,
    /// Seats that have private slots.
    pub readers: u64,
    /// Seats that give a verdict.
    pub judges: u64,
    /// Candidates times forbidden names, over all seats.
    pub vouches: u64,
}

impl Add for Load {
    type Output = Load;

    fn add(self, other: Load) -> Load {
        Load {
            rows: self.rows + other.rows,
            stages: self.stages.max(other.stages),
            tagged: self.tagged || other.tagged,
            open_slots: self.open_slots + other.open_slots,
            private_slots: self.private_slots + other.private_slots,
            readers: self.readers + other.readers,
            judges: self.judges + other.judges,
            vouches: self.vouches.saturating_add(other.vouches),
        }
    }
}

/// For each seat that has slots: its part, its candidates and its forbidden names.
fn hands(layout: &Layout) -> impl Iterator<Item = (usize, u64, u64)> {
    layout.hands.iter().filter_map(|hand| match hand {
        Hand::Forced(_) => None,
        Hand::Drawn { part, slots, forbidden } => {
            Some((*part, slots.len() as u64, forbidden.len() as u64))
        }
    })
}

impl Load {
    pub fn of(layout: &Layout) -> Load {
        let open_slots = layout.slots.iter().filter(|slot| slot.reader.is_none()).count() as u64;
        Load {
            rows: layout.rows() as u64,
            stages: layout.stages.len() as u64,
            tagged: layout.is_tagged(),
            open_slots,
            private_slots: layout.slots.len() as u64 - open_slots,
            readers: hands(layout).count() as u64,
            judges: hands(layout).filter(|&(_, _, forbidden)| forbidden > 0).count() as u64,
            vouches: hands(layout).map(|(_, candidates, forbidden)| candidates * forbidden).sum(),
        }
    }

    /// M3's table, which is the largest of M1 to M3.
    pub fn loops(people: usize) -> Load {
        let rows = people as u64;
        let (open_slots, private_slots, readers) = (rows, rows, rows);
        Load {
            rows,
            stages: 2,
            tagged: true,
            open_slots,
            private_slots,
            readers,
            ..Load::default()
        }
    }

    pub fn catalogue(givers: usize, draws: usize) -> Load {
        let (rows, readers) = (draws as u64, givers as u64);
        Load { rows, stages: 1, private_slots: readers, readers, ..Load::default() }
    }

    /// One candidate, in one stage.
    pub fn candidate(board: &Board<'_>) -> Load {
        let rows = board.len() as u64;
        let counts: Vec<u64> = (0..board.len()).map(|k| board.forbidden_count(k) as u64).collect();
        Load {
            rows,
            stages: 1,
            tagged: board.one_loop,
            open_slots: if board.one_loop { rows } else { 0 },
            private_slots: rows,
            readers: rows,
            judges: counts.iter().filter(|&&count| count > 0).count() as u64,
            vouches: counts.iter().sum(),
        }
    }

    pub fn times(self, candidates: u32) -> Load {
        let times = |one: u64| one * u64::from(candidates);
        Load {
            rows: times(self.rows),
            open_slots: times(self.open_slots),
            private_slots: times(self.private_slots),
            vouches: times(self.vouches),
            ..self
        }
    }

    /// Whether the file stays within the limits and `max_bytes`. With one row a person and no
    /// verdicts there is nothing left to save, and then the default size is only advice.
    pub fn fits(&self, names: &[String], rules: &Rules, dealers: usize, max_bytes: u64) -> bool {
        let is_least = self.rows <= names.len() as u64 && self.judges == 0;
        let wanted = if is_least && max_bytes == MAIL_BYTES { u64::MAX } else { max_bytes };
        self.check(dealers).is_ok()
            && self.bytes(names, rules, dealers) <= wanted.min(limits::FILE_BYTES as u64)
    }

    fn columns(&self) -> u64 {
        1 + u64::from(self.tagged)
    }

    /// The bytes that grow with the table, if nobody vetoes.
    pub fn bulk(&self, dealers: usize) -> u64 {
        let shuffles = self.stages * self.rows * (96 + 64 * self.columns());
        let unlock = 32 * self.open_slots + 64 * self.private_slots;
        (dealers as u64 * (shuffles + unlock)).saturating_add(self.vouches.saturating_mul(VOUCH))
    }

    pub fn check(&self, dealers: usize) -> Result<(), LayoutError> {
        if self.rows > limits::ROWS as u64 {
            return Err(LayoutError::Limit("the table has too many rows"));
        }
        if self.bulk(dealers) > limits::FILE_BYTES as u64 {
            return Err(LayoutError::Limit("the finished file would be too large"));
        }
        Ok(())
    }

    /// The most that the finished file takes, before wishes and reveals.
    pub fn bytes(&self, names: &[String], rules: &Rules, dealers: usize) -> u64 {
        let person = |(k, name): (usize, &String)| name.len() + 34 + 4 * rules.excluded(k).len();
        let plan = 170 + names.iter().enumerate().map(person).sum::<usize>() as u64;
        let joins = names.len().saturating_sub(dealers) as u64 * (FRAME + 96 + HASH);
        let keys = 192 + 128 * u64::from(self.tagged);
        let shuffles = self.stages.max(1) * (FRAME + HASH + 32 * (7 + 3 * self.columns()));
        let unlock = FRAME + HASH + 64 + 32 * self.open_slots.min(1) + 96 * self.readers;
        let verdict = FRAME + HASH * (1 + dealers as u64) + 64;
        // A verdict marks each candidate with a byte; there is one such slot for every mark.
        let marks = if self.judges > 0 { self.private_slots } else { 0 };
        let frames = dealers as u64 * (keys + shuffles + unlock) + self.judges * verdict;
        self.bulk(dealers).saturating_add(plan + joins + frames + marks)
    }
}

/// The size of the finished file on average: a veto is shorter than a vouch.
pub(super) fn expected_bytes(
    layout: &Layout,
    names: &[String],
    rules: &Rules,
    dealers: usize,
) -> u64 {
    let saved = hands(layout).filter(|&(_, _, forbidden)| forbidden > 0).map(
        |(part, candidates, forbidden)| {
            let cards = layout.parts[part].recipients.len() as u64;
            candidates * forbidden * (VOUCH * forbidden - VETO) / cards
        },
    );
    Load::of(layout).bytes(names, rules, dealers) - saved.sum::<u64>()
}
