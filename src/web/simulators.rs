//! The JavaScript contract: `parse`, and the two simulators.

use super::steps::Steps;
use super::values::to_js;
use super::{intake, matrix};
use crate::error::Result;
use crate::puzzle::Puzzle;
use wasm_bindgen::prelude::*;

/// Reads one board from source code, a table, a debug print or a plain spelling.
#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Puzzle")] puzzle: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&crate::parse(&intake::text(text)?, intake::optional_puzzle(puzzle)?)?))
}

macro_rules! simulator {
    ($(#[$doc:meta])* $name:ident, $input:literal, $step:literal, $board:literal) => {
        $(#[$doc])*
        #[wasm_bindgen]
        pub struct $name(crate::$name, <crate::$name as Steps>::Kept);

        #[wasm_bindgen]
        impl $name {
            /// Takes rows, or any text that `parse` reads.
            #[wasm_bindgen(constructor)]
            pub fn new(#[wasm_bindgen(unchecked_param_type = $input)] board: &JsValue) -> Result<$name> {
                crate::$name::from_grid(matrix::board(board, Puzzle::$name)?).map(|game| Self(game, Default::default()))
            }

            /// Plays one round. Returns `undefined` once the game is over.
            #[wasm_bindgen(unchecked_return_type = $step)]
            pub fn next_step(&mut self) -> JsValue {
                self.0.step_for_js(&mut self.1).unwrap_or_default()
            }

            #[wasm_bindgen(unchecked_return_type = $board)]
            pub fn board(&self) -> JsValue {
                self.0.board_for_js()
            }

            /// The number of steps taken so far.
            pub fn round(&self) -> usize {
                self.0.round()
            }

            /// The cells or pieces removed so far.
            pub fn score(&self) -> usize {
                self.0.score()
            }

            /// Moves to any round from 0 to `rounds()`. Anything else throws and moves nothing.
            pub fn seek(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] round: &JsValue) -> Result<()> {
                self.1 = Default::default();
                match matrix::whole(round, u32::MAX.into()) {
                    Some(round) => self.0.seek(round as usize),
                    None => Err(self.0.timeline.no_such_round(intake::describe(round))),
                }
            }

            /// The number of steps in the whole game.
            pub fn rounds(&self) -> usize {
                self.0.rounds()
            }

            /// The final score.
            pub fn answer(&self) -> usize {
                self.0.answer()
            }
        }
    };
}

simulator! {
    /// A game of Friends 4 Block, played a round at a time.
    Friends4, "string | string[] | string[][]", "Friends4Step | undefined", "Friends4Board"
}
simulator! {
    /// A Block Game, played a round at a time.
    BlockGame, "string | number[][]", "BlockGameStep | undefined", "BlockGameBoard"
}
