//! The counterexample search, for `blockstep/check` and the checker's page to drive.

use super::given::{JsPuzzle, JsRows};
use crate::search::{self, Case, MistakeCode, Trials};
use crate::sort::Sort;
use blockstep::Board;
use blockstep::internal::{
    Puzzle, Result, Rules, Timeline, board_of, grid_of, intake, to_js, with_rules,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(rename = "Case")]
struct PublicCase {
    puzzle: Puzzle,
    link: String,
    #[tsify(type = "Friends4Board | BlockGameBoard")]
    board: Board,
    answer: usize,
}

#[derive(Serialize, Tsify)]
struct JudgeCase {
    #[tsify(type = "Case")]
    case: PublicCase,
    tests: MistakeCode,
}

/// Internal. Hands out boards, and is told what the solution answered.
#[wasm_bindgen]
pub struct Search {
    puzzle: Puzzle,
    search: search::Search,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &JsPuzzle,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<Search> {
        let puzzle = intake::puzzle(puzzle)?;
        Ok(Self { puzzle, search: search::Search::new(puzzle, seed_of(seed)?) })
    }

    #[wasm_bindgen(js_name = tryFirst)]
    pub fn try_first(&mut self, board: &JsRows) -> Result<()> {
        let (puzzle, grid) = grid_of(board)?;
        if puzzle == self.puzzle {
            self.search.try_first(grid);
        }
        Ok(())
    }

    /// How many boards a right solution is tried on.
    pub fn planned(&self) -> usize {
        self.search.cases.len()
    }

    /// The same board until it is reported on, as a fresh copy each time.
    #[wasm_bindgen(unchecked_return_type = "Case | null")]
    pub fn current(&mut self) -> JsValue {
        to_js(&self.search.next_case().map(|case| public(self.puzzle, case)))
    }

    /// Takes the solution's number, or NaN if it gave none. True if the board is now the counterexample.
    pub fn report(&mut self, got: f64) -> bool {
        self.search.report(Some(got).filter(|got| !got.is_nan()))
    }

    #[wasm_bindgen(js_name = stopShrinking)]
    pub fn stop_shrinking(&mut self) -> bool {
        self.search.stop_shrinking()
    }

    #[wasm_bindgen(unchecked_return_type = "Likely")]
    pub fn mistakes(&self) -> JsValue {
        to_js(&self.search.mistakes())
    }
}

/// The boards of a search, smallest first.
#[wasm_bindgen(js_name = casesOf, unchecked_return_type = "Case[]")]
pub fn cases_of(puzzle: &JsPuzzle, seed: u32) -> Result<JsValue> {
    let puzzle = intake::puzzle(puzzle)?;
    let mut cases = search::cases(puzzle, seed.into());
    cases.order_by(|case| case.grid.cells.len());
    Ok(to_js(&cases.iter().map(|case| public(puzzle, case)).collect::<Vec<_>>()))
}

/// A few small boards for the judge's own editor, the most telling first.
#[wasm_bindgen(js_name = judgeCases, unchecked_return_type = "JudgeCase[]")]
pub fn judge_cases(puzzle: &JsPuzzle) -> Result<JsValue> {
    let puzzle = intake::puzzle(puzzle)?;
    let boards = with_rules!(puzzle, R => R::for_the_judge()).into_iter();
    let cases = boards.filter_map(|(tests, grid)| {
        Some(JudgeCase { case: public(puzzle, &Case::new(puzzle, grid)?), tests })
    });
    Ok(to_js(&cases.collect::<Vec<_>>()))
}

fn public(puzzle: Puzzle, case: &Case) -> PublicCase {
    let link = blockstep::internal::link(puzzle, &case.grid).expect("a case is a valid board");
    PublicCase { puzzle, link, board: board_of(puzzle, &case.grid), answer: case.answer }
}

fn seed_of(value: &JsValue) -> Result<u64> {
    let seed = value.as_f64().filter(|seed| seed.fract() == 0.0);
    seed.map(|seed| seed as i64 as u64).ok_or_else(|| intake::wrong_type(value, "an integer seed"))
}

/// The right answer.
#[wasm_bindgen(js_name = answerOn)]
pub fn answer_on(board: &JsRows) -> Result<usize> {
    let (puzzle, grid) = grid_of(board)?;
    with_rules!(puzzle, R => Ok(Timeline::new(R::new(grid)?).answer()))
}
