//! Boards as the constructors take them: text, or an array of rows.

use super::intake::{self, describe, wrong_type};
use crate::alphabet::{Alphabet, MAX_ID, tile};
use crate::error::{Cause, Result};
use crate::grid::{Grid, MAX_SIDE, checked_side, common_width};
use crate::puzzle::Puzzle;
use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/intake.js")]
extern "C" {
    #[wasm_bindgen(js_name = arrayLength)]
    fn array_length(value: &JsValue) -> i32;
    #[wasm_bindgen(js_name = firstWidth)]
    fn first_width(rows: &JsValue) -> usize;
    #[wasm_bindgen(js_name = copyLetters)]
    fn copy_letters(rows: &JsValue, width: usize, bytes: &mut [u8]) -> bool;
    #[wasm_bindgen(js_name = copyIds)]
    fn copy_ids(rows: &JsValue, width: usize, max_id: u32, cells: &mut [u32]) -> bool;
}

pub fn board(value: &JsValue, puzzle: Puzzle) -> Result<Grid> {
    if value.is_string() {
        return Ok(crate::parse::lenient::read(&intake::text(value)?, Some(puzzle))?.grid);
    }
    let rows = value;
    let height = usize::try_from(array_length(rows));
    let height = checked_side(height.map_err(|_| wrong_type(value, "text or an array of rows"))?)?;
    let alphabet = puzzle.alphabet();
    let copied = match (first_width(rows), alphabet) {
        (width @ 1..=MAX_SIDE, Alphabet::Letters) => letters_at_once(rows, height, width),
        (width @ 1..=MAX_SIDE, Alphabet::Ids) => {
            let mut grid = Grid::blank(height, width);
            copy_ids(rows, width, MAX_ID, &mut grid.cells).then_some(grid)
        }
        _ => None,
    };
    copied.map_or_else(|| cell_by_cell(rows, height, alphabet), Ok)
}

fn letters_at_once(rows: &JsValue, height: usize, width: usize) -> Option<Grid> {
    let mut bytes = vec![0; height * width];
    if !copy_letters(rows, width, &mut bytes) {
        return None;
    }
    // Without an early exit, both loops become SIMD.
    let valid = bytes
        .iter()
        .fold(true, |valid, &byte| valid & (byte.is_ascii_uppercase() | (byte == b'.')));
    let cells =
        bytes.iter().map(|&byte| if byte == b'.' { 0 } else { byte }).map(u32::from).collect();
    valid.then_some(Grid { height, width, cells })
}

/// A getter that throws gives `undefined`, which is then refused as any other wrong type is.
fn item(array: &JsValue, index: usize) -> JsValue {
    Reflect::get_u32(array, index as u32).unwrap_or_default()
}

fn length(row: &JsValue, alphabet: Alphabet) -> Option<usize> {
    let letters = || match alphabet {
        Alphabet::Letters => row.dyn_ref::<JsString>().map(JsString::length),
        Alphabet::Ids => None,
    };
    u32::try_from(array_length(row)).ok().or_else(letters).map(|length| length as usize)
}

/// The slow way, which reads arrays of single letters too, and names what is wrong.
fn cell_by_cell(rows: &JsValue, height: usize, alphabet: Alphabet) -> Result<Grid> {
    let rows: Vec<_> = (0..height).map(|row| item(rows, row)).collect();
    let width = |(index, row): (usize, &JsValue)| {
        let expected =
            if alphabet == Alphabet::Letters { "a string or an array" } else { "an array" };
        let length =
            length(row, alphabet).ok_or_else(|| wrong_type(row, expected).in_row(index))?;
        let letters = (length <= MAX_SIDE).then(|| row.as_string()).flatten();
        Ok(letters.map_or(length, |letters| letters.chars().count()))
    };
    let width = common_width(&rows.iter().enumerate().map(width).collect::<Result<Vec<_>>>()?)?;
    let cells = rows.iter().map(|row| -> Box<dyn Iterator<Item = Result<u32>>> {
        match row.as_string() {
            Some(letters) => Box::new(letters.chars().map(tile).collect::<Vec<_>>().into_iter()),
            None => Box::new((0..width).map(move |col| cell(&item(row, col), alphabet))),
        }
    });
    Grid::from_rows(cells, |cell| cell)
}

fn cell(value: &JsValue, alphabet: Alphabet) -> Result<u32> {
    match alphabet {
        Alphabet::Ids => whole(value, MAX_ID.into())
            .map(|id| id as u32)
            .ok_or_else(|| Cause::BadId.found(describe(value))),
        Alphabet::Letters => match value.dyn_ref::<JsString>().filter(|text| text.length() <= 2) {
            Some(letter) => alphabet.read_cell(&String::from(letter)),
            None => Err(Cause::BadTile.found(describe(value))),
        },
    }
}

/// A whole number from 0 to `most`.
pub fn whole(value: &JsValue, most: u64) -> Option<u64> {
    let number = value.as_f64()?;
    (number.fract() == 0.0 && (0.0..=most as f64).contains(&number)).then_some(number as u64)
}
