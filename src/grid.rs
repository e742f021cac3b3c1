//! A board's cells, in the one form that both puzzles are read into and written from.

pub use crate::cell::{Cell, MAX_SIDE};
use crate::error::{Cause, Result};

pub const EMPTY: u32 = 0;

/// Row by row: a letter's character code or a piece's id, else [`EMPTY`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub height: usize,
    pub width: usize,
    pub cells: Vec<u32>,
}

impl Grid {
    pub fn blank(height: usize, width: usize) -> Self {
        Self { height, width, cells: vec![EMPTY; height * width] }
    }

    /// Like [`Grid::blank`], for a size that came from outside.
    pub fn checked(height: usize, width: usize) -> Result<Self> {
        Ok(Self::blank(checked_side(height)?, checked_side(width)?))
    }

    pub fn from_fn(height: usize, width: usize, cell: impl FnMut(Cell) -> u32) -> Self {
        Self { height, width, cells: every_cell(height, width).map(cell).collect() }
    }

    /// Reads rows of anything, refusing a bad size before a bad cell, and naming the place.
    pub fn from_rows<Row: IntoIterator>(
        rows: impl ExactSizeIterator<Item = Row> + Clone,
        mut read: impl FnMut(Row::Item) -> Result<u32>,
    ) -> Result<Self> {
        let height = checked_side(rows.len())?;
        let widths: Vec<usize> =
            rows.clone().map(|row| row.into_iter().take(MAX_SIDE + 1).count()).collect();
        let mut grid = Self::blank(height, common_width(&widths)?);
        for (row, cells) in rows.enumerate() {
            for (col, cell) in cells.into_iter().enumerate() {
                grid[(row, col)] = read(cell).map_err(|error| error.at((row, col)))?;
            }
        }
        Ok(grid)
    }

    /// With left and right swapped.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.height, self.width, |(row, col)| self[(row, self.width - 1 - col)])
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, u32> {
        self.cells.chunks(self.width)
    }

    pub fn positions(&self) -> impl Iterator<Item = Cell> + use<> {
        every_cell(self.height, self.width)
    }

    /// The cell's content; outside the board, [`EMPTY`].
    pub fn get(&self, (row, col): Cell) -> u32 {
        if row < self.height && col < self.width { self[(row, col)] } else { EMPTY }
    }
}

pub fn checked_side(side: usize) -> Result<usize> {
    match side {
        0 => Err(Cause::NoCells.into()),
        1..=MAX_SIDE => Ok(side),
        _ => Err(Cause::TooManyCells.into()),
    }
}

fn every_cell(height: usize, width: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |col| (row, col)))
}

/// The width of the rows, or which row is the odd one out.
pub fn common_width(widths: &[usize]) -> Result<usize> {
    if let Some(row) = widths.iter().position(|&width| width > MAX_SIDE) {
        return Err(Cause::TooManyCells.error().in_row(row));
    }
    let usual = usual_width(widths);
    match widths.iter().position(|&width| width != usual) {
        Some(row) => Err(Cause::Ragged.found(widths[row]).expected(usual).in_row(row)),
        None => checked_side(usual),
    }
}

/// The width that most rows have; in a tie, the earliest.
pub fn usual_width(widths: &[usize]) -> usize {
    let mut rows_of = [0usize; MAX_SIDE + 2];
    let slot = |width: usize| width.min(MAX_SIDE + 1);
    widths.iter().for_each(|&width| rows_of[slot(width)] += 1);
    widths.iter().rev().copied().max_by_key(|&width| rows_of[slot(width)]).unwrap_or(0)
}

impl std::ops::Index<Cell> for Grid {
    type Output = u32;

    fn index(&self, (row, col): Cell) -> &u32 {
        &self.cells[row * self.width + col]
    }
}

impl std::ops::IndexMut<Cell> for Grid {
    fn index_mut(&mut self, (row, col): Cell) -> &mut u32 {
        &mut self.cells[row * self.width + col]
    }
}
