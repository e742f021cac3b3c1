//! Friends 4 Block: every 2×2 square of one letter vanishes, and the tiles above fall.

mod explain;
pub mod generate;
mod lanes;
mod listing;
pub mod look;
mod packing;
pub mod rules;
pub mod simulator;
pub mod squares;
mod transpose;
