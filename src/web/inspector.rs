//! Questions about any round of a game. All of it is internal.

use super::boards::grid_of;
use super::values::to_js;
use crate::error::Result;
use crate::explain::Explain;
use crate::grid::Cell;
use crate::predict::{Predict, grade};
use crate::puzzle::Rules;
use crate::timeline::Timeline;
use crate::with_rules;
use wasm_bindgen::prelude::*;

enum Question {
    Fate(Cell),
    Unit(Cell),
    Grade(Vec<Cell>),
}

fn answer(position: &(impl Explain + Predict), question: Question) -> JsValue {
    match question {
        Question::Fate(cell) => to_js(&position.fate(cell)),
        Question::Unit(cell) => to_js(&position.unit_at(cell)),
        Question::Grade(chosen) => to_js(&grade(position, &chosen)),
    }
}

/// Each method asks about the board as it is after `round` rounds, or at the end if there are fewer.
#[wasm_bindgen]
pub struct Inspector(Box<dyn FnMut(usize, Question) -> JsValue>);

#[wasm_bindgen]
impl Inspector {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Rows")] board: JsValue) -> Result<Inspector> {
        let (puzzle, grid) = grid_of(&board)?;
        with_rules!(puzzle, R => {
            let mut timeline = Timeline::new(R::new(grid)?);
            Ok(Self(Box::new(move |round, question| {
                _ = timeline.seek(round.min(timeline.rounds()));
                answer(timeline.position(), question)
            })))
        })
    }

    #[wasm_bindgen(unchecked_return_type = "TileFate | PieceFate | null")]
    pub fn fate(&mut self, round: usize, row: usize, col: usize) -> JsValue {
        self.0(round, Question::Fate((row, col)))
    }

    /// The cells that go or stay together with this one.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn unit(&mut self, round: usize, row: usize, col: usize) -> JsValue {
        self.0(round, Question::Unit((row, col)))
    }

    /// Grades a guess that these cells go next.
    #[wasm_bindgen(unchecked_return_type = "Grade")]
    pub fn grade(
        &mut self,
        round: usize,
        #[wasm_bindgen(unchecked_param_type = "Cell[]")] chosen: JsValue,
    ) -> std::result::Result<JsValue, JsValue> {
        Ok(self.0(round, Question::Grade(serde_wasm_bindgen::from_value(chosen)?)))
    }
}
