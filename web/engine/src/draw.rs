//! A transcript that the worker holds.

use lootjes::{Checked, Message, Plan, Transcript};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::organise::{options, roster};
use crate::report::{Result, reports};
use crate::{rng, view};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
}

/// A draw or a game.
#[wasm_bindgen]
pub struct Draw {
    pub(crate) transcript: Transcript,
}

impl From<Transcript> for Draw {
    fn from(mut transcript: Transcript) -> Draw {
        transcript.on_progress(|done, total| report_progress(done as f64, total as f64));
        Draw { transcript }
    }
}

#[wasm_bindgen]
impl Draw {
    /// A new draw.
    pub fn create(draft: &str, choices: &str) -> Result<Draw> {
        let plan = Plan::draw(&roster(draft)?, &options(choices)?, &mut rng())?;
        Ok(Transcript::new(plan).into())
    }

    /// A new draw that replaces this one.
    pub fn redo(&self, draft: &str, choices: &str) -> Result<Draw> {
        let plan = Plan::redo(&self.transcript, &roster(draft)?, &options(choices)?, &mut rng())?;
        Ok(Transcript::new(plan).into())
    }

    /// Decodes a transcript, without judging it.
    pub fn read(file: &[u8]) -> Result<Draw> {
        Ok(Transcript::from_bytes(file)?.into())
    }

    /// The transcript's file.
    pub fn bytes(&self) -> Vec<u8> {
        self.transcript.to_bytes()
    }

    /// The hashes of the messages that have been verified, for `trust`.
    pub fn checked(&self) -> Vec<u8> {
        self.transcript.checked().to_bytes()
    }

    /// Spares verifying again what this browser has verified before.
    pub fn trust(&self, checked: &[u8]) {
        self.transcript.trust(&Checked::from_bytes(checked));
    }

    /// Adds what fits of a transcript or message file, and reports what does not.
    pub fn merge(&mut self, file: &[u8]) -> Result<String> {
        let messages = self.messages_in(file)?;
        // An unsound transcript stays as it is, so that its view can name the fault.
        let skipped = match self.transcript.progress() {
            Ok(_) => self.transcript.merge(messages)?.skipped,
            Err(_) => Vec::new(),
        };
        Ok(reports(&skipped).to_string())
    }

    /// Adds all of a transcript or message file, so that copies are judged together.
    pub fn insert(&mut self, file: &[u8]) -> Result<()> {
        for message in self.messages_in(file)? {
            self.transcript.insert(message)?;
        }
        Ok(())
    }

    /// Verifies, and gives all that is public.
    pub fn view(&self) -> String {
        view::view(&self.transcript).to_string()
    }

    /// The names that a seat's messages have in a shared folder.
    pub fn message_names(&self, seat: usize) -> Vec<String> {
        let own = self.transcript.messages().filter(|message| message.seat().index() == seat);
        own.map(Message::file_name).collect()
    }

    /// The message file of that name.
    pub fn message(&self, name: &str) -> Option<Vec<u8>> {
        self.transcript
            .messages()
            .find(|message| message.file_name() == name)
            .map(Message::to_bytes)
    }

    fn messages_in(&self, file: &[u8]) -> Result<Vec<Message>> {
        if Message::is_message_file(file) {
            return Ok(vec![Message::from_bytes(file)?]);
        }
        Ok(Transcript::from_copy(self.transcript.plan(), file)?.messages().cloned().collect())
    }
}
