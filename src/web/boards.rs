//! A board as every page passes it about. All of it is internal.

use super::values::to_js;
use super::{intake, matrix};
use crate::error::Result;
use crate::generate::Recipe;
use crate::grid::Grid;
use crate::note::Note;
use crate::parse::reading::{Board, Reading, board_of};
use crate::parse::{lenient, plain};
use crate::puzzle::{Puzzle, Rules};
use crate::timeline::Timeline;
use crate::with_rules;
use crate::write;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A board that has been read: its puzzle, and its cells as a link spells them.
#[derive(Serialize, Tsify)]
struct Linked {
    puzzle: Puzzle,
    link: String,
}

/// A valid board in each spelling that the page needs.
#[derive(Serialize, Tsify)]
#[tsify(rename = "Reading")]
struct Spelled {
    #[serde(flatten)]
    linked: Linked,
    plain: String,
    #[tsify(type = "Friends4Board | BlockGameBoard")]
    board: Board,
    notes: Vec<Note>,
}

#[wasm_bindgen(typescript_custom_section)]
const ROWS: &str = r#"export type Rows = Pick<Reading, "puzzle" | "board">;"#;

/// The cells of a `Rows`, which are copied and not read again.
pub fn grid_of(rows: &JsValue) -> Result<(Puzzle, Grid)> {
    let field = |name: &str| js_sys::Reflect::get(rows, &name.into()).unwrap_or_default();
    let puzzle = intake::puzzle(&field("puzzle"))?;
    Ok((puzzle, matrix::board(&field("board"), puzzle)?))
}

fn spelled(reading: Result<Reading>) -> Result<JsValue> {
    let Reading { puzzle, grid, notes } = reading?;
    Ok(to_js(&Spelled {
        linked: Linked { puzzle, link: write::spellings::link(puzzle, &grid)? },
        plain: write::plain(puzzle, &grid),
        board: board_of(puzzle, &grid),
        notes,
    }))
}

/// Internal. Reads as a player does, so that a link means the same on every page.
#[wasm_bindgen(js_name = readPlain, unchecked_return_type = "Reading")]
pub fn read_plain(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] puzzle: &JsValue,
) -> Result<JsValue> {
    let (puzzle, grid) = plain::read(&intake::text(text)?, intake::optional_puzzle(puzzle)?)?;
    spelled(Reading::new(puzzle, grid, Vec::new()))
}

/// Internal. A board as source code.
#[wasm_bindgen(unchecked_return_type = "Sources")]
pub fn sources(#[wasm_bindgen(unchecked_param_type = "Rows")] board: JsValue) -> Result<JsValue> {
    let (puzzle, grid) = grid_of(&board)?;
    let answer = with_rules!(puzzle, R => Timeline::new(R::new(grid.clone())?).answer());
    Ok(to_js(&write::spellings::sources(puzzle, &grid, answer)))
}

/// Internal. As `parse`, in the form that the pages pass about.
#[wasm_bindgen(js_name = readAny, unchecked_return_type = "Reading")]
pub fn read_any(text: &str) -> Result<JsValue> {
    spelled(lenient::read(text, None))
}

/// Internal. Every board in any text, each read or refused.
#[wasm_bindgen(js_name = readAll, unchecked_return_type = "(Reading | BlockstepError)[]")]
pub fn read_all(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Vec<JsValue>> {
    let readings = lenient::read_all(&intake::text(text)?, None)?.into_iter();
    Ok(readings.map(|reading| spelled(reading).unwrap_or_else(JsValue::from)).collect())
}

/// Internal. The boards of a solution's own tests, each read or refused.
#[wasm_bindgen(js_name = readTests, unchecked_return_type = "(Reading | BlockstepError)[]")]
pub fn read_tests(code: &str) -> Vec<JsValue> {
    let readings = lenient::read_tests(code).into_iter();
    readings.map(|reading| spelled(reading).unwrap_or_else(JsValue::from)).collect()
}

/// Internal. A new board, in a plain spelling.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    height: usize,
    width: usize,
    count: usize,
    long_chain: bool,
    seed: u32,
) -> Result<String> {
    let puzzle = intake::puzzle(puzzle)?;
    let recipe = Recipe { height, width, count, long_chain };
    Ok(write::plain(puzzle, &crate::generate::generate(puzzle, recipe, seed.into())?))
}
