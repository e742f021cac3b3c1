//! Single arguments. They arrive untyped, because wasm-bindgen's own conversions wrap numbers
//! silently and copy strings before anything can measure them.

use crate::error::{Cause, Result};
use crate::parse::plain::MAX_TEXT;
use crate::puzzle::Puzzle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/intake.js")]
extern "C" {
    #[wasm_bindgen(js_name = isLongerThan)]
    fn is_longer_than(text: &JsValue, limit: usize) -> bool;
    pub fn describe(value: &JsValue) -> String;
}

pub fn wrong_type(value: &JsValue, expected: &str) -> crate::Error {
    Cause::BadArgument.found(describe(value)).expected(expected)
}

pub fn text(value: &JsValue) -> Result<String> {
    if value.is_string() && is_longer_than(value, MAX_TEXT) {
        return Err(Cause::TooMuchText.into());
    }
    value.as_string().ok_or_else(|| wrong_type(value, "a string"))
}

pub fn puzzle(value: &JsValue) -> Result<Puzzle> {
    let named = Puzzle::ALL.into_iter().find(|puzzle| *value == puzzle.name());
    named.ok_or_else(|| wrong_type(value, "\"friends4\" or \"blockgame\""))
}

pub fn optional_puzzle(value: &JsValue) -> Result<Option<Puzzle>> {
    (!value.is_undefined()).then(|| puzzle(value)).transpose()
}
