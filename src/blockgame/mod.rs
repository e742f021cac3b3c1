//! Block Game: black blocks drop into a piece's two gaps, and the finished rectangle vanishes.

mod explain;
pub mod generate;
mod look;
mod packing;
pub mod pieces;
pub mod rules;
pub mod shapes;
pub mod simulator;
#[cfg(feature = "reader")]
mod slips;
