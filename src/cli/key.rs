//! `lootjes key`.

use serde_json::json;

use super::home::Home;
use super::{Result, out};

/// Print this home's public identity key, for the organiser to pin in the roster
#[derive(clap::Args)]
#[command(after_help = "Example:
  lootjes key

Nobody else can take a seat that is pinned to your key. The key is made on first use.")]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result {
    let key = Home::find()?.identity_or_new()?.public().to_string();
    if args.json {
        out::json(&json!({ "key": key }));
    } else {
        out::line(key);
        out::aside(
            "Next: send it to the organiser, who puts it by your name in a TOML roster, as \
             key = \"...\". It is no secret.",
        );
    }
    Ok(())
}
