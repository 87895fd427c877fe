//! `lootjes draw`.

use lootjes::Error;
use lootjes::party::Refusal;

use super::acting::Acting;
use super::place::Place;
use super::proposing;
use super::sitting::Sitting;
use crate::cli::planning::Flags;
use crate::cli::{Failure, Result, progress, rng};

/// As the host, start a party's draw. Nobody has to wait for those who have not signed up
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lootjes draw party.lootjes
  lootjes draw party.lootjes --dealers Anna,Carla --one-loop

`lootjes plan party.lootjes` shows what it would do. Run again, it makes a new draw.")]
pub struct Args {
    #[command(flatten)]
    acting: Acting,
    /// Leave out whoever has not signed up
    #[arg(long)]
    signed_up_only: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Args { acting, signed_up_only, flags }: Args) -> Result {
    let mut place = Place::read(&acting.place)?;
    let mut host = Sitting::host(&mut place, acting.name.as_deref())?;
    let (mut asked, warnings) = proposing::of_party(host.place, &flags)?;
    asked.signed_up_only = signed_up_only;
    progress::spin("Planning");
    let proposal = host.member()?.propose_draw(&host.place.party, &asked, &mut rng());
    let proposal = proposal.map_err(|error| match error {
        Error::Party(Refusal::NoSecondDealer) => Failure::from(error).then(format!(
            "They sign up with:\n  {}\nTo name the dealers:\n  {} --dealers NAME,NAME",
            host.place.command("join", Some("NAME")),
            host.place.command("draw", None)
        )),
        error => error.into(),
    })?;
    proposing::start(&mut host, proposal, warnings, acting.yes)
}
