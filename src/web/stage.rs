//! What the player, the page's tools and the exporters draw with.

use super::intake;
use super::painter::Painted;
use crate::error::Result;
use crate::parse::plain;
use crate::puzzle::Puzzle;
use crate::scene::{Layout, Scene, Viewport, scene_of};
use crate::with_rules;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// Internal. A game that can be drawn at any moment, on one canvas at a time.
#[wasm_bindgen]
pub struct Stage {
    puzzle: Puzzle,
    pub(super) scene: Box<dyn Scene>,
    pub(super) layout: Layout,
    #[cfg(feature = "js-pages")]
    pub(super) overlay: super::overlay::Overlay,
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
        let viewport = Viewport { width: 0.0, height: 0.0, ratio: 1.0 };
        Ok(Self {
            puzzle,
            layout: Layout::new(viewport, grid.height, grid.width),
            scene: with_rules!(puzzle, R => scene_of::<R>(grid))?,
            #[cfg(feature = "js-pages")]
            overlay: Default::default(),
        })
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

    /// How far into a round the picture of a phase is: 0 is find, 1 clear and 2 fall.
    pub fn still(&self, phase: usize) -> f64 {
        self.scene.timetable().stills[phase % 3]
    }

    /// How far into a round its picture shows most. Until then, every cell is where it was.
    #[wasm_bindgen(js_name = keyMoment)]
    pub fn key_moment(&self) -> f64 {
        self.scene.timetable().key
    }

    /// How far into a round its points count.
    #[wasm_bindgen(js_name = scoringMoment)]
    pub fn scoring_moment(&self) -> f64 {
        self.scene.timetable().scored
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
        self.lay_out(Viewport { width, height, ratio });
    }

    pub fn paint(&mut self, context: &CanvasRenderingContext2d, position: f64) -> Painted {
        #[cfg(feature = "js-pages")]
        return self.paint_with_overlay(context, position);
        #[cfg(not(feature = "js-pages"))]
        super::painter::paint_game(context, &mut *self.scene, position, &self.layout)
    }

    /// In canvas pixels: the board's left, top, width and height, then the x and y of the action.
    pub fn geometry(&self) -> Vec<u32> {
        let Layout { left, top, cell, .. } = self.layout;
        let (row, col) = self.scene.focus();
        let (width, height) = (cell * self.cols() as f32, cell * self.rows() as f32);
        [left, top, width, height, left + col * cell, top + row * cell].map(|px| px as u32).into()
    }
}

impl Stage {
    pub(super) fn lay_out(&mut self, viewport: Viewport) {
        self.layout = Layout::new(viewport, self.rows(), self.cols());
        #[cfg(feature = "js-pages")]
        if self.overlay.border {
            self.layout = Layout::with_border(viewport, self.rows(), self.cols());
        }
        self.scene.forget_canvas();
    }
}
