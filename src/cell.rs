//! A place on a board.

/// `(row, col)`, counted from 0 with row 0 on top.
pub type Cell = (usize, usize);

/// A row and a column, which may be off the board.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Place = (i32, i32);

pub const MAX_SIDE: usize = 512;

/// The four cells that share a side with it. Above row 0 or left of column 0 is far off any board.
pub fn neighbours((row, col): Cell) -> [Cell; 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
}
