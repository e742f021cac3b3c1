//! Squares on a board that may be no position of a right game, with tiles afloat.

use blockstep::internal::{Cell, EMPTY, Grid};

pub fn cells_from((row, col): Cell) -> [Cell; 4] {
    [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]
}

pub fn is_square(grid: &Grid, corner: Cell) -> bool {
    grid[corner] != EMPTY && cells_from(corner).iter().all(|&cell| grid.get(cell) == grid[corner])
}

pub fn squares_on(grid: &Grid) -> impl Iterator<Item = [Cell; 4]> {
    grid.positions().filter(|&corner| is_square(grid, corner)).map(cells_from)
}
