//! A recorded solution, for the checker's page to step through. All of it is internal.

use super::given::{JsPuzzle, JsRecorded, JsRows};
use crate::replay::{self, Leads, Recorded, Referee, Run};
use blockstep::internal::{Grid, grid_of, intake, to_js, with_rules};
use js_sys::{Int32Array, Reflect};
use wasm_bindgen::prelude::*;

fn run_on(grid: Grid, code: &str, given: &JsValue) -> Result<Run, JsValue> {
    let mut recorded: Recorded = serde_wasm_bindgen::from_value(given.clone())?;
    let events = Reflect::get(&Reflect::get(given, &"recording".into())?, &"events".into())?;
    recorded.recording.events = events.dyn_into::<Int32Array>()?.to_vec();
    Run::new(grid, code, recorded).ok_or_else(|| JsError::new("No step was recorded.").into())
}

/// The board to record a solution on first, to learn how it lays its boards out.
#[wasm_bindgen(js_name = probeBoard)]
pub fn probe_board(puzzle: &JsPuzzle) -> Result<String, JsValue> {
    let puzzle = intake::puzzle(puzzle)?;
    Ok(blockstep::internal::plain_text(puzzle, &with_rules!(puzzle, R => R::probe())))
}

/// Whether a run that was cut short had stopped getting anywhere.
#[wasm_bindgen(js_name = isStuck)]
pub fn is_stuck(board: &JsRows, code: &str, recorded: &JsRecorded) -> Result<bool, JsValue> {
    Ok(replay::stuck_loop(&run_on(grid_of(board)?.1, code, recorded)?).is_some())
}

/// The file's own variables as `solution` is called, each as its name and its value.
#[wasm_bindgen(js_name = startingValues, unchecked_return_type = "[string, string][]")]
pub fn starting_values(
    board: &JsRows,
    code: &str,
    recorded: &JsRecorded,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&run_on(grid_of(board)?.1, code, recorded)?.starting_values()))
}

#[wasm_bindgen]
pub struct Replay(replay::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &JsRows,
        code: &str,
        on_probe: &JsRecorded,
        on_board: &JsRecorded,
    ) -> Result<Replay, JsValue> {
        let (puzzle, grid) = grid_of(board)?;
        let run = run_on(grid, code, on_board)?;
        with_rules!(puzzle, R => Ok(Self(replay::Replay::new::<R>(run_on(R::probe(), code, on_probe)?, run)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.0.summary)
    }

    #[wasm_bindgen(unchecked_return_type = "LineCause[]")]
    pub fn causes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Leads")] leads: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.causes(&serde_wasm_bindgen::from_value::<Leads>(leads)?)))
    }

    /// The line of each step.
    pub fn lines(&self) -> Vec<u32> {
        self.0.lines()
    }

    #[wasm_bindgen(unchecked_return_type = "Block[]")]
    pub fn blocks(&self) -> JsValue {
        to_js(&self.0.blocks())
    }

    #[wasm_bindgen(unchecked_return_type = "Pass[]")]
    pub fn passes(&self, first_line: u32, last_line: u32) -> JsValue {
        to_js(&self.0.passes(first_line..=last_line))
    }

    #[wasm_bindgen(unchecked_return_type = "Touched")]
    pub fn touched(&self, from: usize, to: usize) -> JsValue {
        to_js(&self.0.touched(from..=to))
    }

    pub fn returned(&self, step: usize) -> Option<String> {
        self.0.returned(step)
    }

    /// The steps that change the board.
    pub fn changes(&self) -> Vec<u32> {
        self.0.changes()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, step: usize) -> JsValue {
        to_js(&self.0.frame(step))
    }

    #[wasm_bindgen(unchecked_return_type = "Line")]
    pub fn line(&self, step: usize) -> JsValue {
        to_js(&self.0.line(step))
    }

    /// Where a click on a line leads, from this step.
    #[wasm_bindgen(unchecked_return_type = "Visit | null")]
    pub fn visit(&self, line: u32, from: usize) -> JsValue {
        to_js(&self.0.visit(line, from))
    }

    #[wasm_bindgen(js_name = stepOver)]
    pub fn step_over(&self, step: usize) -> usize {
        self.0.step_over(step)
    }

    /// The steps that read or wrote a cell.
    #[wasm_bindgen(unchecked_return_type = "Moment[]")]
    pub fn moments(&self, row: usize, col: usize) -> JsValue {
        to_js(&self.0.moments((row, col)))
    }
}
