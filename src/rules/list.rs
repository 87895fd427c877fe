//! Listing all permitted draws of a small pool.
//!
//! Plain backtracking can wander for ever in tight rules. This is Uno's method instead: two draws
//! differ by a ring of givers who pass their recipients on, so each search either finds a new
//! draw or ends a branch, and the work is bounded by the length of the list.

use super::{Board, Draw};

/// The most givers whose draws can be listed: one bit for each recipient.
pub(crate) const LIST_GIVERS: usize = 128;

/// Who holds each recipient, and which others they may take instead.
#[derive(Clone, Copy)]
struct Holder {
    giver: u16,
    allowed: u128,
}

impl Board<'_> {
    /// The permitted orders in lexicographic order. `None` if the pool is too large, or if more
    /// than `most` draws use only allowed pairs, whether the shuffle can give them or not.
    pub fn list(&self, most: usize) -> Option<Vec<Draw>> {
        let size = Some(self.len()).filter(|size| (1..=LIST_GIVERS).contains(size))?;
        let holder = |giver: usize| Holder {
            giver: giver as u16,
            allowed: (0..size).filter(|&k| self.allows(giver, k)).map(|k| 1 << k).sum(),
        };
        let holders: Vec<Holder> = self.pool.santas().into_iter().map(holder).collect();
        let mut draws = vec![draw_of(&holders)];
        branch(holders, u128::MAX >> (LIST_GIVERS - size), &mut draws, most)?;
        if self.one_loop || self.teams > 1 {
            draws.retain(|draw| self.can_give(draw));
        }
        draws.sort_unstable();
        Some(draws)
    }
}

fn draw_of(holders: &[Holder]) -> Draw {
    let mut draw = vec![0; holders.len()];
    (0..).zip(holders).for_each(|(recipient, holder)| draw[usize::from(holder.giver)] = recipient);
    draw
}

/// Adds every other draw that moves only `open` recipients.
fn branch(
    mut holders: Vec<Holder>,
    mut open: u128,
    draws: &mut Vec<Draw>,
    most: usize,
) -> Option<()> {
    while let Some(ring) = find_ring(&holders, &mut open) {
        // First the draws that keep this one pair, then those without it.
        let kept = ring[0];
        branch(holders.clone(), open & !(1 << kept), draws, most)?;
        holders[kept].allowed &= !(1 << kept);
        ring[1..].iter().for_each(|&next| holders.swap(kept, next));
        if draws.len() >= most {
            return None;
        }
        draws.push(draw_of(&holders));
    }
    Some(())
}

/// Recipients whose holders may each take the next one. Closes those that are in no such ring.
fn find_ring(holders: &[Holder], open: &mut u128) -> Option<Vec<usize>> {
    let (mut path, mut on_path) = (Vec::<usize>::new(), 0u128);
    while *open != 0 {
        let onward = path.last().map_or(*open, |&at| holders[at].allowed & *open & !(1 << at));
        if onward & on_path != 0 {
            let start = path.iter().rposition(|&at| onward >> at & 1 == 1)?;
            return Some(path.split_off(start));
        } else if onward != 0 {
            path.push(onward.trailing_zeros() as usize);
            on_path |= 1 << onward.trailing_zeros();
        } else {
            *open &= !(1 << path.pop()?);
        }
    }
    None
}
