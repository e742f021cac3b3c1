//! Steps and boards as JavaScript data. Serde would make a call for each number, which costs many
//! times the solving, so each list crosses whole and `steps.js` builds the objects.

use crate::puzzle::Rules;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/steps.js")]
extern "C" {
    #[wasm_bindgen(js_name = rowsOfLetters)]
    fn rows_of_letters(letters: &[u8], stride: usize, width: usize) -> JsValue;
    #[wasm_bindgen(js_name = rowsOfIds)]
    fn rows_of_ids(ids: &[u32], width: usize) -> JsValue;
    #[wasm_bindgen(js_name = friends4Step)]
    fn friends4_step(
        round: usize,
        squares: &[u32],
        cleared: &[u32],
        falls: &[u32],
        board: JsValue,
        score: usize,
    ) -> JsValue;
    #[wasm_bindgen(js_name = blockGameStep)]
    fn block_game_step(
        round: usize,
        cleared: &[u16],
        pieces: &[u32],
        drops: &[u16],
        kept: &JsValue,
        score: usize,
    ) -> JsValue;
}

pub trait Steps {
    /// What is kept in JavaScript from one step to the next. A seek starts it afresh.
    type Kept: Default;

    fn step_for_js(&mut self, kept: &mut Self::Kept) -> Option<JsValue>;
    fn board_for_js(&self) -> JsValue;
}

impl Steps for crate::Friends4 {
    type Kept = ();

    fn step_for_js(&mut self, (): &mut ()) -> Option<JsValue> {
        let step = self.advance()?;
        Some(friends4_step(
            self.round(),
            &step.squares.0,
            &step.cleared.0,
            &step.falls.0,
            self.board_for_js(),
            self.score(),
        ))
    }

    fn board_for_js(&self) -> JsValue {
        let position = self.timeline.position();
        let letters = position.letters();
        rows_of_letters(&letters.bytes, letters.stride, position.width())
    }
}

impl Steps for crate::BlockGame {
    /// A board that no caller sees. Each step clears its cells in it, and copies it.
    type Kept = Option<JsValue>;

    fn step_for_js(&mut self, kept: &mut Option<JsValue>) -> Option<JsValue> {
        let step = self.advance()?;
        Some(block_game_step(
            self.round(),
            step.cleared.as_flattened(),
            &step.pieces,
            step.drops.as_flattened(),
            kept.get_or_insert_with(|| self.board_for_js()),
            self.score(),
        ))
    }

    fn board_for_js(&self) -> JsValue {
        let grid = self.timeline.position().grid();
        rows_of_ids(&grid.cells, grid.width)
    }
}
