//! A dealer says which of a person's tickets is really theirs (`docs/party-protocol.md`, 4.3).

use std::collections::BTreeSet;
use std::sync::Arc;

use super::ticket::Ticket;
use crate::crypto::PublicKey;
use crate::crypto::wire::{Flaw, require};
use crate::format::v2::bodies;
use crate::format::v2::record::kind;
use crate::protocol::party::reading::Reading;
use crate::protocol::party::record::{Author, Id, Record};

pub struct Admission {
    pub id: Id,
    pub key: PublicKey,
    pub number: u32,
    pub chosen: Arc<Ticket>,
    /// The tickets that it was chosen over. One that turns up later needs a new decision.
    pub others: BTreeSet<Id>,
}

/// `tickets` are the author's own, the chosen one, and the others.
pub fn make(author: &Author, number: u32, tickets: impl Iterator<Item = Id>) -> Record {
    author.draft(kind::ADMISSION, tickets).with(&bodies::Admission { number }).sign()
}

pub fn read(reading: &mut Reading) -> Result<Admission, Flaw> {
    let key = Ticket::read_author(reading)?.key();
    let (chosen, others) = (reading.parent::<Ticket>()?, reading.parents::<Ticket>());
    require(others.iter().all(|other| other.person == chosen.person), "it mixes two people")?;
    let bodies::Admission { number } = reading.fields()?;
    let others = others.iter().map(|other| other.id()).collect();
    Ok(Admission { id: reading.record.id(), key, number, chosen, others })
}
