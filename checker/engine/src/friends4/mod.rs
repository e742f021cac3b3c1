//! Friends 4 Block's boards to try, known mistakes, and referee.

pub mod extremes;
mod mistakes;
mod referee;

mod trials;
mod wrong_round;
