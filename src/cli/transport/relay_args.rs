//! `--relay URL... [--page URL]`: the arguments of the commands that make a link.

use super::link;
use crate::cli::Result;

#[derive(clap::Args)]
pub struct RelayArgs {
    /// Make a link that runs on this Nostr relay. Two or three are safer than one
    #[arg(long = "relay", value_name = "URL")]
    relays: Vec<String>,
    /// Let the link open this page in a browser. It must have been built for these relays
    #[arg(long, value_name = "URL", requires = "relays")]
    page: Option<String>,
}

impl RelayArgs {
    pub fn is_given(&self) -> bool {
        !self.relays.is_empty()
    }

    /// Refuses a mistyped address before any work is done.
    pub fn check(&self) -> Result {
        if self.is_given() { link::check(&self.relays, self.page.as_deref()) } else { Ok(()) }
    }

    /// Puts a party's records on a new link, if one was asked for, and returns it.
    pub fn publish(
        &self,
        party: [u8; 32],
        mut records: impl Iterator<Item = Vec<u8>>,
    ) -> Result<Option<String>> {
        let publish = || link::publish(party, &mut records, &self.relays, self.page.as_deref());
        self.is_given().then(publish).transpose()
    }
}
