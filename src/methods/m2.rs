//! M2: two loops, with one partner of the only couple in each (`protocol.md`, section 4.4).

use super::layout::{Layout, LayoutError, require};
use super::m3::Piles;
use crate::rules::Rules;

/// With a single couple, shuffling the singles mixes the piles as well: M3's first stage can go.
pub(super) fn layout(rules: &Rules) -> Result<Layout, LayoutError> {
    let piles = Piles::new(rules)?;
    require(piles.couples == 1, "M2 keeps exactly one couple apart")?;
    Ok(Layout::loops(&piles.next, 1, vec![piles.by_couple], |_| Vec::new()))
}
