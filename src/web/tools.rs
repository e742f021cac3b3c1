//! What the full page's tools need beyond the contract. All of it is internal.

use super::{intake, to_js};
use crate::blockgame::SHAPES;
use crate::error::Result;
use crate::generate::Recipe;
use crate::grid::{Cell, Grid};
use crate::parse::{Parsed, Reading, plain};
use crate::puzzle::{Puzzle, Rules};
use crate::registry::with_rules;
use crate::timeline::Timeline;
use crate::write;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A board that has been read: its puzzle, and its cells as a link spells them. */
export interface Linked {
  puzzle: Puzzle;
  link: string;
}

/** A valid board in each spelling that the page needs. */
export type Reading = Parsed & Linked & { plain: string };
export type Found = Reading | BlockstepError;

export interface Sources {
  python: string;
  java: string;
  cpp: string;
  javascript: string;
  programmers: [name: string, value: string][];
}

export interface TileFate {
  letter: string;
  goesIn: number | null;
  endsAt: Cell;
}

export interface PieceFate {
  id: number;
  cells: Cell[];
  gaps: Cell[];
  blockers: (Cell | null)[];
  goesIn: number | null;
  obstacle: { gap: Cell; cover: [id: number, cells: Cell[]] | null } | null;
}

export type Fate = TileFate | PieceFate;

export interface PieceShape {
  cells: Cell[];
  gaps: Cell[];
  /** The gaps that are beneath the shape itself. */
  roofed: Cell[];
  canGo: boolean;
}

/** `src/predict.rs` says what each field of these means. */
export interface Reason {
  code:
    | "in_square" | "in_overlap" | "only_touches" | "not_yet" | "no_square"
    | "open" | "only_gaps_matter" | "beneath" | "covered";
  cell: Cell;
  related: Cell[];
}

export interface Judged {
  missed: Cell[];
  extra: Cell[];
  reasons: Reason[];
}

export interface Case extends Linked {
  board: string[] | number[][];
  answer: number;
}
"#;

/// The board of a `Linked`.
pub fn linked(board: JsValue) -> Result<(Puzzle, Grid)> {
    let field = |name: &str| js_sys::Reflect::get(&board, &name.into()).unwrap_or_default();
    plain::read(&intake::text(&field("link"))?, Some(intake::puzzle(&field("puzzle"))?))
}

fn spelled(reading: Result<Reading>) -> Result<JsValue> {
    #[derive(Serialize)]
    struct Spelled {
        plain: String,
        link: String,
        #[serde(flatten)]
        parsed: Parsed,
    }
    let reading = reading?;
    let plain = write::plain(reading.puzzle, &reading.grid);
    let link = write::spellings::link(reading.puzzle, &reading.grid)?;
    Ok(to_js(&Spelled { plain, link, parsed: reading.into() }))
}

/// Internal. Every board in any text, each read or refused.
#[wasm_bindgen(js_name = readAll, unchecked_return_type = "Found[]")]
pub fn read_all(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Vec<JsValue>> {
    let readings = crate::parse::read_all(&intake::text(text)?, None)?.into_iter();
    Ok(readings.map(|reading| spelled(reading).unwrap_or_else(JsValue::from)).collect())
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
pub fn sources(#[wasm_bindgen(unchecked_param_type = "Linked")] board: JsValue) -> Result<JsValue> {
    let (puzzle, grid) = linked(board)?;
    let answer = with_rules!(puzzle, R => Timeline::new(R::new(grid.clone())?).answer());
    Ok(to_js(&write::spellings::sources(puzzle, &grid, answer)))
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

/// Internal. The 12 shapes of Block Game.
#[wasm_bindgen(unchecked_return_type = "PieceShape[]")]
pub fn shapes() -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct PieceShape {
        cells: [Cell; 4],
        gaps: [Cell; 2],
        roofed: Vec<Cell>,
        can_go: bool,
    }
    to_js(&SHAPES.each_ref().map(|shape| PieceShape {
        cells: shape.cells,
        gaps: shape.gaps,
        roofed: shape.gaps.into_iter().filter(|&gap| shape.roofs(gap)).collect(),
        can_go: shape.can_go(),
    }))
}

/// Internal. The colours of the tiles A to Z, as `0xRRGGBB`.
#[wasm_bindgen(js_name = tileColors)]
pub fn tile_colors() -> Vec<u32> {
    crate::friends4::TILE_COLORS.into()
}
