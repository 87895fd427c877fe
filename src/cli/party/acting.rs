//! The arguments of every command that only a party has, and that acts for somebody.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Acting {
    /// The party's file, folder or link
    pub place: PathBuf,
    /// Your name in it. Needed only if this home holds several of its people
    #[arg(long = "as", value_name = "NAME")]
    pub name: Option<String>,
    /// Do not ask first
    #[arg(short, long)]
    pub yes: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
