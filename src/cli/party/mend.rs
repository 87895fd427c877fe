//! `lootjes mend`.

use super::acting::Acting;
use super::place::Place;
use super::proposing;
use super::sitting::Sitting;
use crate::cli::planning::Flags;
use crate::cli::{Result, progress, rng};

/// As the host, deal the cards that were handed back again, and fit newcomers in. Other cards stay
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes mend party.lootjes
  lootjes mend party.lootjes --with \"Flo & Eva\"

First two or three people who have bought nothing run `hand-back`. Afterwards the dealers take
their turns as usual.")]
pub struct Args {
    #[command(flatten)]
    acting: Acting,
    /// Somebody to fit in. A new name may bring rules, as in a text roster. May be repeated
    #[arg(long, value_name = "NAME")]
    with: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Args { acting, with, flags }: Args) -> Result {
    let mut place = Place::read(&acting.place)?;
    let mut host = Sitting::host(&mut place, acting.name.as_deref())?;
    let (mut asked, warnings) = proposing::of_party(host.place, &flags)?;
    asked.with = with;
    progress::spin("Planning");
    let proposal = host.member()?.propose_mend(&host.place.party, &asked, &mut rng());
    let proposal = proposal.map_err(|error| host.refused(error))?;
    proposing::start(&mut host, proposal, warnings, acting.yes)
}
