//! Arguments that arrive unchecked, under the names that TypeScript knows them by.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type JsPuzzle;
    #[wasm_bindgen(typescript_type = "Rows")]
    pub type JsRows;
    #[wasm_bindgen(typescript_type = "Recorded")]
    pub type JsRecorded;
}
