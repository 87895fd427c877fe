//! The commands, one file each, and what they share.

mod completions;
mod failure;
mod files;
mod nim;
mod out;
mod penney;

use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};

use failure::{Failure, Result};

/// Draw Secret Santa names, or deal cards, by passing a file around: no server, no organiser to trust
#[derive(Parser)]
#[command(name = "lootjes", version)]
enum Command {
    Penney(penney::Args),
    Nim(nim::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> Result {
        match self {
            Command::Penney(args) => penney::run(args),
            Command::Nim(args) => nim::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}

pub fn main() -> ExitCode {
    let matches = Command::command().get_matches();
    if wants_json(&matches) {
        out::reserve_stdout_for_json();
    }
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match command.run().and_then(|()| out::finish()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            out::failure(&failure);
            ExitCode::from(failure.exit as u8)
        }
    }
}

/// Whether the command, at any depth, has a `json` flag that is set.
fn wants_json(matches: &ArgMatches) -> bool {
    matches!(matches.try_get_one::<bool>("json"), Ok(Some(true)))
        || matches.subcommand().is_some_and(|(_, inner)| wants_json(inner))
}

/// The operating system's random generator: the only one that the command line has.
fn rng() -> impl rand_core::CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}
