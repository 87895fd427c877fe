//! Errors, warnings and notes, in the form from which the page words them.

use std::fmt::Display;

use lootjes::{Error, RosterError};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Refusal>;

/// The library's `kind` and fields, with its own sentence beside them as `english`.
pub fn report(subject: &(impl Serialize + Display)) -> Value {
    let mut fields = match json!(subject) {
        Value::Object(fields) => fields,
        kind => [("kind".to_owned(), kind)].into_iter().collect(),
    };
    fields.insert("english".to_owned(), subject.to_string().into());
    fields.into()
}

pub fn reports<T: Serialize + Display>(subjects: &[T]) -> Value {
    subjects.iter().map(report).collect()
}

/// A report that is thrown to the worker, as a string of JSON.
pub struct Refusal(pub Value);

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal(report(&error))
    }
}

impl From<RosterError> for Refusal {
    fn from(error: RosterError) -> Refusal {
        Refusal(report(&error))
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Refusal {
        Refusal(json!({ "kind": "crashed", "english": error.to_string() }))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.0.to_string().into()
    }
}
