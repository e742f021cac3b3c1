//! The rules. Pieces never move, so a position is which of them are gone, and the skyline left.

use super::pieces::{MAX_ID, Piece, Pieces};
use crate::error::{Cause, Result};
use crate::grid::{Cell, EMPTY, Grid};
use crate::puzzle::{Puzzle, Rules};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Field {
    pub pieces: Arc<Pieces>,
    gone: Vec<bool>,
    /// For each column, the row of its highest filled cell, or the board's height.
    pub skyline: Vec<usize>,
}

impl Field {
    /// The index of the piece that is on this cell now.
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.at(cell).filter(|&index| !self.gone[index])
    }

    pub fn remaining(&self) -> impl Iterator<Item = (usize, &Piece)> {
        self.pieces.list.iter().enumerate().filter(|&(index, _)| !self.gone[index])
    }

    pub fn open_to_sky(&self, (row, col): Cell) -> bool {
        row < self.skyline[col]
    }

    fn lower_skyline(&mut self, col: usize) {
        let height = self.pieces.owners.height;
        let filled = (self.skyline[col]..height).find(|&row| self.piece_at((row, col)).is_some());
        self.skyline[col] = filled.unwrap_or(height);
    }
}

impl Rules for Field {
    /// The indices of the pieces that go.
    type Round = Vec<usize>;

    const PUZZLE: Puzzle = Puzzle::BlockGame;
    const NAME: &str = "blockgame";
    const OFFICIAL: &str = "a square board of 4 to 50 a side, with ids up to 200";

    fn read_cell(text: &str) -> Result<u32> {
        let push_digit =
            |id: u32, digit: char| Some(id * 10 + digit.to_digit(10)?).filter(|&id| id <= MAX_ID);
        match text {
            "." => Some(EMPTY),
            "" => None,
            _ => text.chars().try_fold(0, push_digit),
        }
        .ok_or_else(|| Cause::BadId.found(text))
    }

    fn new(grid: Grid) -> Result<Self> {
        let skyline = vec![0; grid.width];
        let pieces = Arc::new(Pieces::find(grid)?);
        let mut field = Self { gone: vec![false; pieces.list.len()], pieces, skyline };
        (0..field.skyline.len()).for_each(|col| field.lower_skyline(col));
        Ok(field)
    }

    fn is_official(grid: &Grid) -> bool {
        grid.height == grid.width
            && (4..=50).contains(&grid.width)
            && grid.cells.iter().all(|&id| id <= 200)
    }

    fn find(&self, going: &mut Vec<usize>) -> bool {
        going.clear();
        // An open gap rests on its own piece, so only pieces on the skyline need a look.
        for (col, &row) in self.skyline.iter().enumerate() {
            let Some(index) = self.pieces.at((row, col)) else { continue };
            let [first, second] = self.pieces.list[index].gaps();
            if first.1 == col && self.open_to_sky(first) && self.open_to_sky(second) {
                going.push(index);
            }
        }
        !going.is_empty()
    }

    fn apply(&mut self, going: &Vec<usize>) -> usize {
        for &index in going {
            self.gone[index] = true;
            let piece = self.pieces.list[index];
            let left = piece.corner.1;
            (left..left + piece.shape().width).for_each(|col| self.lower_skyline(col));
        }
        going.len()
    }

    fn grid(&self) -> Grid {
        let Grid { height, width, .. } = self.pieces.owners;
        let id = |cell| self.piece_at(cell).map_or(EMPTY, |index| self.pieces.list[index].id);
        Grid::from_fn(height, width, id)
    }
}
