//! Finding the pieces on a board, and refusing what is not one.

use super::shapes::{SHAPES, Shape, kind_at};
use crate::error::{Cause, Error, Result};
use crate::grid::{Cell, EMPTY, Grid};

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
        let [a, b, c, d] = self.shape().cells;
        [self.on_board(a), self.on_board(b), self.on_board(c), self.on_board(d)]
    }

    pub fn gaps(&self) -> [Cell; 2] {
        let [upper, lower] = self.shape().gaps;
        [self.on_board(upper), self.on_board(lower)]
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
    pub fn find(mut grid: Grid) -> Result<Self> {
        let (starts, filled) = first_cells(&grid.cells);
        let mut list = Vec::with_capacity(starts.len());
        for start in starts {
            let id = grid.cells[start];
            let first = (start / grid.width, start % grid.width);
            let piece = kind_at(|cell| grid.get(cell) == id, first)
                .and_then(|kind| Piece::starting_at(id, kind, first));
            list.push(piece.ok_or_else(|| refusal(&grid, id))?);
        }
        if filled > 4 * list.len() {
            return Err(refusal(&grid, left_over_id(grid.clone(), &list)));
        }
        for (piece, owner) in list.iter().zip(1..) {
            piece.cells().iter().for_each(|&cell| grid[cell] = owner);
        }
        Ok(Self { list, owners: grid })
    }

    /// The index of the piece that started on this cell.
    pub fn at(&self, cell: Cell) -> Option<usize> {
        (self.owners.get(cell) as usize).checked_sub(1)
    }
}

/// Where each id first appears, and how many cells are filled. It does not branch on the cells,
/// because a processor cannot predict them.
fn first_cells(cells: &[u32]) -> (Vec<usize>, usize) {
    let highest = cells.iter().fold(0, |highest, &id| id.max(highest)) as usize;
    let filled = cells.iter().filter(|&&id| id != EMPTY).count();
    let mut seen = vec![false; highest + 1];
    let mut starts = vec![0; filled.min(highest) + 1];
    let mut count = 0;
    seen[EMPTY as usize] = true;
    for (index, &id) in cells.iter().enumerate() {
        starts[count] = index;
        count += usize::from(!std::mem::replace(&mut seen[id as usize], true));
    }
    starts.truncate(count);
    (starts, filled)
}

/// The first id that is on some other cell besides its piece's.
fn left_over_id(mut grid: Grid, pieces: &[Piece]) -> u32 {
    pieces.iter().flat_map(Piece::cells).for_each(|cell| grid[cell] = EMPTY);
    grid.cells.iter().copied().find(|&id| id != EMPTY).unwrap_or(EMPTY)
}

/// Points at the slip if it can be told, and otherwise at the id's first cell.
#[cold]
fn refusal(grid: &Grid, id: u32) -> Error {
    #[cfg(feature = "reader")]
    if let Some(slip) = super::slips::slip(grid) {
        return slip;
    }
    let first = grid.cells.iter().position(|&cell| cell == id).unwrap_or(0);
    Cause::BadShape.found(id).at((first / grid.width, first % grid.width))
}
