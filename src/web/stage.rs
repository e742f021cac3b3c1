//! What the player, the page's tools and the exporters draw with.

use super::{intake, painter};
use crate::error::Result;
use crate::parse::plain;
use crate::puzzle::Puzzle;
use crate::scene::{self, Layout, Scene, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// Internal. A game that can be drawn at any moment, on one canvas at a time.
#[wasm_bindgen]
pub struct Stage {
    puzzle: Puzzle,
    scene: Box<dyn Scene>,
    layout: Layout,
}

#[wasm_bindgen]
impl Stage {
    /// Takes a plain spelling or the compact form.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] board: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] puzzle: &JsValue,
    ) -> Result<Stage> {
        let (puzzle, grid) = plain::read(&intake::text(board)?, intake::optional_puzzle(puzzle)?)?;
        let layout =
            Layout::new(Viewport { width: 0.0, height: 0.0, ratio: 1.0 }, grid.height, grid.width);
        Ok(Self { puzzle, scene: scene::stage(puzzle, grid)?, layout })
    }

    #[wasm_bindgen(unchecked_return_type = "Puzzle")]
    pub fn puzzle(&self) -> JsValue {
        self.puzzle.name().into()
    }

    pub fn rows(&self) -> usize {
        self.layout.rows
    }

    pub fn cols(&self) -> usize {
        self.layout.cols
    }

    /// The score after 0, 1, 2 … rounds.
    pub fn scores(&self) -> Vec<u32> {
        self.scene.scores().iter().map(|&score| score as u32).collect()
    }

    /// The number of squares in a round of Friends 4 Block, or the ids that go in Block Game.
    pub fn facts(&mut self, round: usize) -> Vec<u32> {
        self.scene.facts(round)
    }

    /// The board after a round, a row a line.
    pub fn text(&mut self, round: usize) -> String {
        crate::write::plain(self.puzzle, &self.scene.grid(round))
    }

    /// Call this before painting on a new, cleared or resized canvas.
    pub fn fit(&mut self, width: f32, height: f32, ratio: f32) {
        self.layout = Layout::new(Viewport { width, height, ratio }, self.rows(), self.cols());
        self.scene.forget_canvas();
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        position: f64,
    ) -> std::result::Result<(), JsValue> {
        painter::paint(context, &mut *self.scene, position, &self.layout)
    }

    /// In canvas pixels: the board's left, top, width and height, then the x and y of the action.
    pub fn geometry(&self) -> Vec<u32> {
        let (Layout { left, top, cell, .. }, (row, col)) = (self.layout, self.scene.focus());
        let (width, height) = (cell * self.cols() as f32, cell * self.rows() as f32);
        [left, top, width, height, left + col * cell, top + row * cell].map(|px| px as u32).into()
    }
}
