//! What a seat does. Its secrets come and go as bytes, which the page stores and never reads.

use lootjes::{Action, Error, Identity, Secrets, Transcript};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::draw::Draw;
use crate::report::{Refusal, Result, report};
use crate::rng;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Request {
    Turn,
    Wish { text: String },
    Reveal,
    Leave,
}

/// A turn that has been made, but must not be seen until its secrets are stored.
#[wasm_bindgen]
pub struct Staged {
    secrets: Vec<u8>,
    transcript: Transcript,
}

#[wasm_bindgen]
impl Staged {
    /// What to store.
    pub fn secrets(&self) -> Vec<u8> {
        self.secrets.clone()
    }

    /// The transcript with the new messages. Ask only once the secrets are on disk.
    pub fn release(self) -> Draw {
        self.transcript.into()
    }
}

/// A card, and the secrets that now pin its draw's fingerprint.
#[wasm_bindgen]
pub struct Opened {
    secrets: Vec<u8>,
    opening: Value,
}

#[wasm_bindgen]
impl Opened {
    /// What to store.
    pub fn secrets(&self) -> Vec<u8> {
        self.secrets.clone()
    }

    /// What to show.
    pub fn opening(&self) -> String {
        self.opening.to_string()
    }
}

fn describe(secrets: &Secrets) -> Value {
    json!({
        "draw": secrets.draw(),
        "index": secrets.seat().index(),
        "name": secrets.name(),
        "begun": secrets.has_begun(),
        "reached": secrets.reached(),
    })
}

#[wasm_bindgen]
impl Draw {
    /// Like `seat`, with what it owes in this transcript, or why it refuses it.
    pub fn standing(&self, secrets: &[u8]) -> Result<String> {
        let secrets = Secrets::from_bytes(secrets)?;
        let mut standing = describe(&secrets);
        match secrets.owes(&self.transcript) {
            Ok(task) => standing["owes"] = json!(task),
            Err(error) => standing["problem"] = Refusal::from(error).0,
        }
        Ok(standing.to_string())
    }

    /// Acts for a seat; without `secrets`, for one that is new to this browser.
    pub fn act(
        &self,
        name: &str,
        secrets: Option<Vec<u8>>,
        request: &str,
        identity: Option<Vec<u8>>,
    ) -> Result<Staged> {
        let plan = self.transcript.plan();
        let mut secrets = match secrets {
            Some(bytes) => Secrets::from_bytes(&bytes)?,
            None => Secrets::new(plan, plan.seat(name)?, &mut rng()),
        };
        let identity = identity.as_deref().map(Identity::from_bytes).transpose()?;
        let action = match serde_json::from_str(request)? {
            Request::Turn => Action::Turn,
            Request::Wish { text } => Action::Wish(text),
            Request::Reveal => Action::Reveal,
            Request::Leave => Action::Leave,
        };
        // IndexedDB cannot be written from inside a closure, so `Staged` takes over the duty of
        // holding the messages back.
        let mut stored = Vec::new();
        let pending = secrets.act(&self.transcript, action, identity.as_ref(), &mut rng())?;
        let turn = pending.commit(|bytes| {
            stored = bytes.to_vec();
            Ok::<(), Error>(())
        })?;
        Ok(Staged { secrets: stored, transcript: turn.transcript })
    }

    /// Opens a seat's card.
    pub fn open(&self, secrets: &[u8]) -> Result<Opened> {
        let mut secrets = Secrets::from_bytes(secrets)?;
        let card = secrets.open(&self.transcript)?;
        let mut opening = json!(card);
        opening["trouble"] = card.trouble.as_ref().map(report).into();
        Ok(Opened { secrets: secrets.to_bytes().to_vec(), opening })
    }
}

/// Whose secrets these are.
#[wasm_bindgen]
pub fn seat(secrets: &[u8]) -> Result<String> {
    Ok(describe(&Secrets::from_bytes(secrets)?).to_string())
}

/// The part of the secrets that opens the card and nothing else.
#[wasm_bindgen]
pub fn backup(secrets: &[u8]) -> Result<Vec<u8>> {
    Ok(Secrets::from_bytes(secrets)?.backup().to_vec())
}

/// Secrets to store from a backup. A copy of full secrets is cut down to a backup too: a second
/// place that could unlock would get past "unlock once".
#[wasm_bindgen]
pub fn restore(file: &[u8]) -> Result<Vec<u8>> {
    Ok(Secrets::from_bytes(&backup(file)?)?.to_bytes().to_vec())
}

/// A fresh identity, for pinned seats.
#[wasm_bindgen]
pub fn new_identity() -> Vec<u8> {
    Identity::new(&mut rng()).to_bytes().to_vec()
}

/// An identity's public key, as a roster pins it.
#[wasm_bindgen]
pub fn public_key(identity: &[u8]) -> Result<String> {
    Ok(Identity::from_bytes(identity)?.public().to_string())
}
