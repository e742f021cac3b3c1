//! The lenient reader: the contract's `parse`, and what the pages need besides.

use super::boards::spelled;
use super::{intake, to_js};
use crate::error::Result;
use wasm_bindgen::prelude::*;

/// Reads one board from source code, a table, a debug print or a plain spelling.
#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Puzzle")] puzzle: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&crate::parse(&intake::text(text)?, intake::optional_puzzle(puzzle)?)?))
}

/// Internal. As `parse`, in the form that the pages pass about.
#[wasm_bindgen(js_name = readAny, unchecked_return_type = "Reading")]
pub fn read_any(text: &str) -> Result<JsValue> {
    spelled(crate::parse::read(text, None))
}

/// Internal. Every board in any text, each read or refused.
#[wasm_bindgen(js_name = readAll, unchecked_return_type = "(Reading | BlockstepError)[]")]
pub fn read_all(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Vec<JsValue>> {
    let readings = crate::parse::read_all(&intake::text(text)?, None)?.into_iter();
    Ok(readings.map(|reading| spelled(reading).unwrap_or_else(JsValue::from)).collect())
}

/// Internal. The boards of a solution's own tests, each read or refused.
#[wasm_bindgen(js_name = readTests, unchecked_return_type = "(Reading | BlockstepError)[]")]
pub fn read_tests(code: &str) -> Vec<JsValue> {
    let readings = crate::parse::read_tests(code).into_iter();
    readings.map(|reading| spelled(reading).unwrap_or_else(JsValue::from)).collect()
}
