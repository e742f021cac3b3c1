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

#![forbid(unsafe_code)]

// Boards, and what is said about bad ones.
mod alphabet;
mod cell;
mod error;
mod grid;
mod note;
// The puzzles.
mod blockgame;
mod friends4;
mod puzzle;
mod registry;
// What is written once, over a trait of theirs.
mod explain;
mod generate;
mod predict;
mod scene;
mod timeline;
// Text to board, and back.
#[cfg(feature = "reader")]
mod from_str;
mod parse;
mod write;

#[doc(hidden)]
pub mod internal;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(target_arch = "wasm32")]
mod web;

pub use blockgame::simulator::{BlockGame, BlockGameStep};
pub use cell::Cell;
pub use error::{Error, ErrorCode};
pub use friends4::simulator::{Fall, Friends4, Friends4Step};
pub use note::Note;
#[cfg(feature = "reader")]
pub use parse::lenient::parse;
pub use parse::reading::{Board, Parsed};
pub use puzzle::Puzzle;
