//! What becomes of a cell, and why.

use crate::grid::Cell;
use crate::puzzle::Rules;
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fate {
    /// The tile's letter or the piece's id.
    pub name: String,
    /// The tile, or the piece's four cells.
    pub cells: Vec<Cell>,
    /// 1 if it goes in the next round. None if it never does.
    pub goes_in: Option<usize>,
    /// Where the cell is when it goes, or when the game ends.
    pub ends_at: Cell,
    /// A piece's two gaps.
    pub gaps: Vec<Cell>,
    /// Why a piece cannot go in the next round.
    pub obstacle: Option<Obstacle>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Obstacle {
    pub gap: Cell,
    /// The piece that covers the gap, and its cells. None if the gap is beneath its own piece.
    pub cover: Option<(u32, [Cell; 4])>,
}

pub trait Explain: Rules {
    /// None for an empty cell.
    fn fate(&self, cell: Cell) -> Option<Fate>;
}
