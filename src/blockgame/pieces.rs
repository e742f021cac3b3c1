//! Finding the pieces on a board, and refusing what is not one.

use super::shapes::{SHAPES, Shape};
use crate::error::{Cause, Error, Result};
use crate::grid::{Cell, EMPTY, Grid};

pub const MAX_ID: u32 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub id: u32,
    /// An index into [`SHAPES`].
    pub kind: usize,
    /// The top left cell of its bounding box.
    pub corner: Cell,
}

impl Piece {
    /// The piece whose first cell in reading order is `first`, unless it would start off the board.
    pub fn starting_at(id: u32, kind: usize, first: Cell) -> Option<Self> {
        let col = first.1.checked_sub(SHAPES.get(kind)?.cells[0].1)?;
        Some(Self { id, kind, corner: (first.0, col) })
    }

    pub fn shape(&self) -> &'static Shape {
        &SHAPES[self.kind]
    }

    pub fn cells(&self) -> [Cell; 4] {
        self.shape().cells.map(|cell| self.on_board(cell))
    }

    pub fn gaps(&self) -> [Cell; 2] {
        self.shape().gaps.map(|cell| self.on_board(cell))
    }

    fn on_board(&self, (row, col): Cell) -> Cell {
        (self.corner.0 + row, self.corner.1 + col)
    }

    /// Writes the piece on the grid, if its cells are inside and empty.
    pub fn place(&self, grid: &mut Grid) -> bool {
        let (bottom, right) = self.on_board((self.shape().height, self.shape().width));
        let fits = bottom <= grid.height
            && right <= grid.width
            && self.cells().iter().all(|&cell| grid[cell] == EMPTY);
        if fits {
            self.cells().iter().for_each(|&cell| grid[cell] = self.id);
        }
        fits
    }
}

/// A board's pieces, in the reading order of their first cells.
#[derive(Debug)]
pub struct Pieces {
    pub list: Vec<Piece>,
    /// For each cell, its piece's index plus one, or [`EMPTY`].
    pub owners: Grid,
}

impl Pieces {
    pub fn find(grid: Grid) -> Result<Self> {
        let highest = grid.cells.iter().copied().max().unwrap_or(0) as usize;
        let mut seen = vec![false; highest + 1];
        let mut owners = Grid::blank(grid.height, grid.width);
        let mut list = Vec::new();
        for (row, ids) in grid.rows().enumerate() {
            for (col, &id) in ids.iter().enumerate() {
                if id == EMPTY || owners[(row, col)] != EMPTY {
                    continue;
                }
                let repeated = std::mem::replace(&mut seen[id as usize], true);
                let piece = match_shape(&grid, id, (row, col)).filter(|_| !repeated);
                let piece = piece.ok_or_else(|| bad_shape(&grid, id))?;
                list.push(piece);
                piece.cells().iter().for_each(|&cell| owners[cell] = list.len() as u32);
            }
        }
        Ok(Self { list, owners })
    }

    /// The index of the piece that started on this cell.
    pub fn at(&self, cell: Cell) -> Option<usize> {
        (self.owners.get(cell) as usize).checked_sub(1)
    }
}

fn match_shape(grid: &Grid, id: u32, first: Cell) -> Option<Piece> {
    (0..SHAPES.len())
        .filter_map(|kind| Piece::starting_at(id, kind, first))
        .find(|piece| piece.cells().iter().all(|&cell| grid.get(cell) == id))
}

fn bad_shape(grid: &Grid, id: u32) -> Error {
    let first = grid.cells.iter().position(|&cell| cell == id).unwrap_or(0);
    Cause::BadShape.found(id).at((first / grid.width, first % grid.width))
}
