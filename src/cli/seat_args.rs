//! `PLACE --as NAME`: the arguments of every command that acts for somebody.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct SeatArgs {
    /// The file, or the shared folder
    pub file: PathBuf,
    /// Your name in it. Not needed once this home holds just one of its seats
    #[arg(long = "as", value_name = "NAME")]
    pub name: Option<String>,
    /// Go on with the draw that has these words, if the file holds more than one
    #[arg(long, value_name = "WORDS", hide_short_help = true)]
    pub fingerprint: Option<String>,
}
