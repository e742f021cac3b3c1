//! Steps and boards as JavaScript data. Serde would make a call for each number, which costs many
//! times the solving, so the numbers cross together and `steps.js` builds the objects.

use crate::grid::Cell;
use crate::puzzle::Rules;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/web/steps.js")]
extern "C" {
    #[wasm_bindgen(js_name = rowsOfLetters)]
    fn rows_of_letters(letters: &[u8], width: usize) -> JsValue;
    #[wasm_bindgen(js_name = rowsOfIds)]
    fn rows_of_ids(ids: &[u32], width: usize) -> JsValue;
    #[wasm_bindgen(js_name = friends4Step)]
    fn friends4_step(numbers: &[u32], board: JsValue) -> JsValue;
    #[wasm_bindgen(js_name = blockGameStep)]
    fn block_game_step(numbers: &[u32], board: &JsValue) -> JsValue;
}

/// The round, the score, the lengths of three lists, and then their numbers.
struct Numbers(Vec<u32>);

impl Numbers {
    fn new(round: usize, score: usize, lengths: [usize; 3]) -> Self {
        let mut numbers = Self(Vec::with_capacity(5 + 3 * lengths.iter().sum::<usize>()));
        numbers.add(&[round, score], |&number| [number]);
        numbers.add(&lengths, |&length| [length]);
        numbers
    }

    fn add<Item, const EACH: usize>(
        &mut self,
        items: &[Item],
        numbers_of: impl Fn(&Item) -> [usize; EACH],
    ) {
        self.0.extend(items.iter().flat_map(|item| numbers_of(item).map(|number| number as u32)));
    }

    fn add_cells(&mut self, cells: &[Cell]) {
        self.add(cells, |&(row, col)| [row, col]);
    }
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
        let lengths = [step.squares.len(), step.cleared.len(), step.falls.len()];
        let mut numbers = Numbers::new(self.round(), self.score(), lengths);
        numbers.add_cells(&step.squares);
        numbers.add_cells(&step.cleared);
        numbers.add(&step.falls, |fall| [fall.col, fall.from, fall.to]);
        Some(friends4_step(&numbers.0, self.board_for_js()))
    }

    fn board_for_js(&self) -> JsValue {
        let position = self.timeline.position();
        rows_of_letters(&position.letters(), position.width())
    }
}

impl Steps for crate::BlockGame {
    /// A board that no caller sees. Each step clears its cells in it, and copies it.
    type Kept = Option<JsValue>;

    fn step_for_js(&mut self, kept: &mut Option<JsValue>) -> Option<JsValue> {
        let step = self.advance()?;
        let lengths = [step.cleared.len(), step.drops.len(), step.pieces.len()];
        let mut numbers = Numbers::new(self.round(), self.score(), lengths);
        numbers.add_cells(&step.cleared);
        numbers.add_cells(&step.drops);
        numbers.0.extend(&step.pieces);
        Some(block_game_step(&numbers.0, kept.get_or_insert_with(|| self.board_for_js())))
    }

    fn board_for_js(&self) -> JsValue {
        let grid = self.timeline.position().grid();
        rows_of_ids(&grid.cells, grid.width)
    }
}
