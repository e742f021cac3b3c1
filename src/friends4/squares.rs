//! Squares on a plain grid, which may be no position of a right game, with tiles afloat.

use crate::grid::{Cell, EMPTY, Grid};

pub fn square_at((row, col): Cell) -> [Cell; 4] {
    [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]
}

pub fn is_square(grid: &Grid, (row, col): Cell) -> bool {
    let tile = grid[(row, col)];
    let is_alike = |cell| grid.get(cell) == tile;
    tile != EMPTY
        && is_alike((row + 1, col))
        && is_alike((row, col + 1))
        && is_alike((row + 1, col + 1))
}
