//! Values cross to JavaScript as JSON. Their TypeScript types are derived by `../build`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!(concat!(env!("OUT_DIR"), "/types.d.ts"));

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON)]
    fn stringify(value: &JsValue) -> String;
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn date_now() -> f64;
}

pub fn give(value: &impl Serialize) -> JsValue {
    parse(&json(value))
}

/// Only a map whose keys are no strings could fail, and the page is given none.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn take<T: DeserializeOwned>(value: &JsValue) -> serde_json::Result<T> {
    serde_json::from_str(&stringify(value))
}

pub fn progress(done: u64, total: u64) {
    report_progress(done as f64, total as f64);
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    date_now() as u64
}

pub fn rng() -> impl rand_core::CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}

/// A list of byte strings, which JSON carries badly. The worker fills and empties it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(pub(crate) Vec<Vec<u8>>);

#[wasm_bindgen]
impl Files {
    /// An empty list.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Files {
        Files::default()
    }

    /// Adds one at the end.
    pub fn push(&mut self, file: Vec<u8>) {
        self.0.push(file);
    }

    /// Takes the last one.
    pub fn pop(&mut self) -> Option<Vec<u8>> {
        self.0.pop()
    }
}

impl Files {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(Vec::as_slice)
    }
}
