//! What becomes of a cell, and why.

use crate::grid::Cell;
use crate::puzzle::Rules;

pub trait Explain: Rules {
    /// What the puzzle has to say of one cell. Its descriptor in `www/puzzles` puts that in words.
    type Fate: serde::Serialize;

    /// None for an empty cell.
    fn fate(&self, cell: Cell) -> Option<Self::Fate>;
}
