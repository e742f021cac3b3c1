//! What the main page's tools need. All of it is internal.

use super::values::to_js;
use crate::blockgame::shapes::SHAPES;
use crate::grid::Cell;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PieceShape {
    cells: [Cell; 4],
    gaps: [Cell; 2],
    /// The gaps that are beneath the shape itself.
    roofed: Vec<Cell>,
    can_go: bool,
}

/// Internal. The 12 shapes of Block Game.
#[wasm_bindgen(unchecked_return_type = "PieceShape[]")]
pub fn shapes() -> JsValue {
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
    crate::friends4::look::COLORS.into()
}
