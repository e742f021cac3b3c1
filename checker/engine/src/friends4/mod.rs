//! Friends 4 Block's boards to try, known mistakes, and referee.

mod mistakes;
mod referee;
mod trials;
mod wrong_round;
