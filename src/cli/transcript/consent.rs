//! What a seat is shown, and asked, before it first signs.

use lootjes::{Kind, Plan, Reached, Replaced, Seat};

use super::describe::describe;
use crate::cli::home::Home;
use crate::cli::out::{self, say};
use crate::cli::{Result, words};

pub fn ask(plan: &Plan, seat: Seat, home: &Home, yes: bool) -> Result {
    describe(plan, Some(seat.index()));
    if let Some(claim) = plan.replaces() {
        redo_claim(claim, Some(home));
    }
    if let Kind::Draw = plan.kind() {
        let mut others = home.unfinished_like(plan);
        others.retain(|(draw, _)| plan.replaces().is_none_or(|claim| claim.draw != *draw));
        if !others.is_empty() {
            out::caution(
                "This home has other unfinished draws with the same people: it never opened a card in them. Whoever moves last can \
                 see their card and start afresh, so ask why these were left:",
            );
            others.iter().for_each(|(draw, file)| say!("  {file} (draw {})", short(draw)));
        }
    }
    say!();
    if yes { Ok(()) } else { out::confirm(format!("Take part as {}?", plan.name(seat))) }
}

/// What the maker of a redo says of the draw that it replaces, held against what `home` saw.
pub fn redo_claim(claim: &Replaced, home: Option<&Home>) {
    let (draw, reached) = (short(&claim.draw), stage(claim.reached));
    say!("This replaces draw {draw}. Its maker says that the old draw {reached}.");
    if !claim.awaited.is_empty() {
        say!("It was waiting for {}.", words::names(&claim.awaited));
    }
    if claim.reached > Reached::Shuffling {
        say!(
            "So somebody may have seen their card in it. Make sure that you know why it is redone."
        );
    }
    match home.map(|home| home.reached(claim.draw)) {
        None => {}
        Some(Ok(None)) => say!("This home took no part in that draw, so it cannot check this."),
        Some(Ok(Some(seen))) if seen > claim.reached => out::caution(format!(
            "That is not what this home saw: here that draw {}. Somebody may have seen their card \
             and be hiding it. Ask before you take part.",
            stage(seen)
        )),
        Some(Ok(Some(_))) => say!("This home saw it get no further than that."),
        Some(Err(failure)) => out::caution(format!("That cannot be checked: {}", failure.message)),
    }
}

fn stage(reached: Reached) -> &'static str {
    match reached {
        Reached::Shuffling => "was still being shuffled",
        Reached::Unlocking => "was shuffled and being unlocked",
        _ => "was done",
    }
}

fn short(draw: &lootjes::DrawId) -> String {
    draw.to_string().chars().take(12).collect()
}
