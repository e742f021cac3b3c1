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
#![forbid(unsafe_code)]

mod alphabet;
mod blockgame;
mod cell;
mod error;
mod friends4;
mod grid;
mod parse;
mod puzzle;
mod registry;
mod timeline;

#[cfg(feature = "full")]
mod from_str;
#[cfg(feature = "full")]
mod note;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(target_arch = "wasm32")]
mod web;

// Only `web` calls these. They build natively too, for their tests.
#[cfg(feature = "full")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod check;
#[cfg(feature = "full")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod explain;
#[cfg(feature = "full")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod generate;
#[cfg(feature = "full")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod predict;
#[cfg(feature = "replay")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod replay;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod scene;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod write;

pub use cell::Cell;
pub use error::{Error, ErrorCode};
pub use puzzle::Puzzle;
#[cfg(feature = "full")]
pub use {
    blockgame::simulator::{BlockGame, BlockGameStep},
    friends4::simulator::{Fall, Friends4, Friends4Step},
    note::Note,
    parse::{Board, Parsed, parse},
};
