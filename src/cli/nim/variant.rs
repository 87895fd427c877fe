//! The rules and the heaps, as they are typed.

use lootjes::games::nim::Nim;

use crate::cli::{Failure, Result};

/// The flags that choose a variant.
#[derive(clap::Args)]
pub struct Variant {
    /// The most stones that one move may take
    #[arg(long, value_name = "K", value_parser = stones, allow_negative_numbers = true)]
    pub limit: Option<u64>,
    /// Whoever takes the last stone loses
    #[arg(long)]
    pub misere: bool,
}

impl Variant {
    /// A position in which there is a move to make.
    pub fn position(&self, heaps: Vec<u64>) -> Result<Nim> {
        let game = Nim::new(heaps, self.limit, self.misere)?;
        if game.is_over() {
            return Err(Failure::usage("there are no stones to take: give a heap of 1 or more"));
        }
        Ok(game)
    }
}

pub fn stones(typed: &str) -> std::result::Result<u64, &'static str> {
    typed.trim().parse().map_err(|_| "write a whole number that is not negative, up to 10^18")
}
