//! Stepwise simulators for two Kakao coding-test puzzles: [`Friends4`] and [`BlockGame`].
//!
//! A cell is `(row, col)`, counted from 0 with row 0 on top. A step is one round.
//!
//! ```
//! let mut game: blockstep::Friends4 = "CCBDE/AAADE/AAABF/CCBBF".parse()?;
//! while let Some(step) = game.next_step() {
//!     println!("round {} clears {} cells", step.round, step.cleared.len());
//! }
//! assert_eq!(game.score(), 14);
//! # Ok::<(), blockstep::Error>(())
//! ```

#![warn(missing_docs)]
// Only `web` calls the scene, the generator and the checker, and the player calls only part of the
// rest. They build everywhere so that they test natively; the full wasm build finds what is dead.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "full")), allow(dead_code, unused_imports))]

mod blockgame;
#[cfg(feature = "full")]
mod check;
mod error;
#[cfg(feature = "full")]
mod explain;
mod friends4;
#[cfg(feature = "full")]
mod generate;
mod grid;
#[cfg(feature = "full")]
mod note;
mod parse;
mod puzzle;
mod scene;
#[cfg(test)]
mod tests;
mod timeline;
#[cfg(target_arch = "wasm32")]
mod web;
mod write;

pub use error::{Error, ErrorCode};
pub use grid::Cell;
pub use puzzle::Puzzle;
#[cfg(feature = "full")]
pub use {
    blockgame::simulator::{BlockGame, BlockGameStep},
    friends4::simulator::{Fall, Friends4, Friends4Step},
    note::Note,
    parse::{Board, Parsed, parse},
};
