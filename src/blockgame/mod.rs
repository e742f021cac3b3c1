//! Block Game: black blocks drop into a piece's two gaps, and the finished rectangle vanishes.

#[cfg(feature = "full")]
mod explain;
#[cfg(feature = "full")]
mod generate;
mod look;
#[cfg(feature = "full")]
mod mistakes;
mod pieces;
mod rules;
mod shapes;
#[cfg(feature = "full")]
pub mod simulator;
#[cfg(feature = "full")]
mod slips;
#[cfg(feature = "full")]
mod trials;

pub use pieces::{MAX_ID, Piece, Pieces};
pub use rules::Field;
pub use shapes::SHAPES;
