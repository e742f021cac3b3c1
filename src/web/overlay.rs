//! The stage's part for tools: marks, any grid in place of the game, and points as cells.

use super::painter::{self, Painted};
use super::stage::Stage;
use super::values::to_js;
use crate::grid::{Cell, Grid};
use crate::scene::Rulers;
use crate::scene::marks::{self, Mark};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Overlay {
    marks: Vec<Mark>,
    /// Drawn in place of the game, row by row, whether or not the rules allow it.
    cells: Option<Vec<u32>>,
    /// The indices to write beside `cells`, if not 0, 1, 2.
    rulers: Option<Rulers>,
    /// The cells of `cells` whose indices are lit.
    lit: Vec<Cell>,
    /// Whether to leave room for marks outside the board.
    pub border: bool,
}

#[wasm_bindgen]
impl Stage {
    /// Sets what later frames show besides the game.
    pub fn show(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Overlay")] overlay: JsValue,
    ) -> Painted {
        self.overlay = serde_wasm_bindgen::from_value(overlay)?;
        self.lay_out(self.layout.viewport);
        Ok(())
    }

    /// The board after a round, as an overlay's `cells`.
    pub fn cells(&mut self, round: usize) -> Vec<u32> {
        self.scene.grid(round).cells
    }

    /// From where to where things move in a round. The first is 1.
    #[wasm_bindgen(unchecked_return_type = "[from: Cell, to: Cell][]")]
    pub fn moves(&mut self, round: usize) -> JsValue {
        to_js(&self.scene.moves(round))
    }

    /// The cell under a point, given in canvas pixels. It may be off the board.
    #[wasm_bindgen(js_name = cellAt, unchecked_return_type = "Cell")]
    pub fn cell_at(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.layout.cell_at(x, y))
    }
}

impl Stage {
    pub(super) fn paint_with_overlay(
        &mut self,
        context: &CanvasRenderingContext2d,
        position: f64,
    ) -> Painted {
        let Self { scene, layout, overlay, .. } = self;
        match &overlay.cells {
            Some(cells) => {
                let cell = |(row, col)| cells.get(row * layout.cols + col).copied().unwrap_or(0);
                let grid = Grid::from_fn(layout.rows, layout.cols, cell);
                painter::paint(context, layout, &mut |compositor, bake| {
                    scene.draw_grid(&grid, layout, compositor, bake);
                    Some(layout.indices_beside(
                        &overlay.lit,
                        overlay.rulers.as_ref().unwrap_or(&Rulers::default()),
                    ))
                })?;
            }
            None => painter::paint_game(context, &mut **scene, position, layout)?,
        }
        if !overlay.marks.is_empty() {
            // Marks lie across what a frame would otherwise leave alone.
            scene.forget_canvas();
        }
        painter::paint_over_board(context, &marks::figures(&overlay.marks, layout), layout)
    }
}
