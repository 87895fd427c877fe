//! A party's link. The page has the sockets, and the library says what goes over them.

use std::collections::HashSet;

use lootjes::link::{Action, Client, Link, LinkError, Status};
use lootjes::party::{Id, Record};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::gathering::Gathering;
use crate::js::{self, give, rng};
use crate::report::{Result, Slip};

/// What happened to a socket, or to the device.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Input {
    Opened { socket: u32 },
    Received { socket: u32, text: String },
    Closed { socket: u32, why: String },
    Wake,
}

#[derive(Serialize)]
struct Polled {
    actions: Vec<Action>,
    status: Status,
    /// Whether the party has grown.
    news: bool,
}

#[wasm_bindgen]
impl Gathering {
    /// A new link to this party.
    pub fn new_link(&self, relays: Vec<String>, page: &str) -> Result<String> {
        Ok(Link::new(self.id.to_bytes(), &relays, Some(page), &mut rng())?.to_string())
    }

    /// Starts over with those of the link's relays that the page may reach.
    pub fn connect(&mut self, link: &str, allowed: Vec<String>) -> Result<()> {
        let link = link.parse::<Link>()?.only(&allowed).ok_or(Slip::ForeignRelays)?;
        self.link = Some((Client::new(&link), HashSet::new()));
        Ok(())
    }

    /// Takes in what happened, and says what to do with the sockets.
    #[wasm_bindgen(unchecked_return_type = "Polled")]
    pub fn poll(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Input[]")] inputs: &JsValue,
    ) -> Result<JsValue> {
        let inputs: Vec<Input> = js::take(inputs)?;
        let (mut client, mut given) = self.link.take().ok_or(LinkError::NotALink)?;
        let polled = self.exchange(&mut client, &mut given, inputs);
        self.link = Some((client, given));
        Ok(give(&polled?))
    }
}

impl Gathering {
    fn exchange(
        &mut self,
        client: &mut Client,
        given: &mut HashSet<Id>,
        inputs: Vec<Input>,
    ) -> Result<Polled> {
        for input in inputs {
            match input {
                Input::Opened { socket } => client.opened(socket),
                Input::Received { socket, text } => client.received(socket, &text),
                Input::Closed { socket, why } => client.closed(socket, &why),
                Input::Wake => client.wake(),
            }
        }
        let arrived = client.take().into_iter().flat_map(|bytes| Record::from_bytes(&bytes));
        let ours = arrived.filter(|record| record.party() == self.id && record.is_signed());
        let news = self.add(ours.collect())?;
        for record in self.party().iter().flat_map(|party| party.records()) {
            if given.insert(record.id()) {
                client.add(&record.to_bytes())?;
            }
        }
        Ok(Polled { actions: client.poll(js::now(), &mut rng()), status: client.status(), news })
    }
}

/// The id of the party that a link leads to.
#[wasm_bindgen]
pub fn party_of(link: &str) -> Result<String> {
    Ok(Id::from(link.parse::<Link>()?.party()).to_string())
}

/// A relay's address as links write it.
#[wasm_bindgen]
pub fn relay_address(typed: &str) -> Result<String> {
    Ok(lootjes::link::relay_address(typed)?)
}
