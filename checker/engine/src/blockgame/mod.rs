//! Block Game's boards to try, known mistakes, and referee.

mod mistakes;
mod referee;
mod trials;
