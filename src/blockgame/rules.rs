//! The rules. Pieces never move, so a position is which of them are gone, and the skyline left.

use super::pieces::{Piece, Pieces};
use crate::alphabet::Alphabet;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::puzzle::{Puzzle, Rules};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Field {
    pub pieces: Arc<Pieces>,
    gone: Vec<bool>,
    /// A bit for each filled cell, column after column. Each column ends with a set bit, its floor.
    filled: Vec<u64>,
    /// For each column, the row of its highest filled cell, or the board's height.
    skyline: Vec<usize>,
}

impl Field {
    /// The index of the piece that is on this cell now.
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.at(cell).filter(|&index| !self.gone[index])
    }

    pub fn remaining(&self) -> impl Iterator<Item = (usize, &Piece)> {
        self.pieces.list.iter().enumerate().filter(|&(index, _)| !self.gone[index])
    }

    /// The nearest cell that keeps a black block from this gap, of the pieces that `counts`: the gap
    /// itself, or one above it.
    pub fn blocker(&self, (row, col): Cell, counts: impl Fn(usize) -> bool) -> Option<Cell> {
        let mut cells = (self.skyline[col]..row + 1).rev().map(|row| (row, col));
        cells.find(|&cell| self.piece_at(cell).is_some_and(&counts))
    }

    fn open_to_sky(&self, (row, col): Cell) -> bool {
        row < self.skyline[col]
    }

    fn words_in_a_column(&self) -> usize {
        self.pieces.owners.height / 64 + 1
    }

    fn toggle(&mut self, (row, col): Cell) {
        let word = col * self.words_in_a_column() + row / 64;
        self.filled[word] ^= 1 << (row % 64);
    }

    fn lower_skyline(&mut self, col: usize) {
        let column = col * self.words_in_a_column();
        let mut word = self.skyline[col] / 64;
        while self.filled[column + word] == 0 {
            word += 1;
        }
        self.skyline[col] = word * 64 + self.filled[column + word].trailing_zeros() as usize;
    }
}

impl Rules for Field {
    /// The indices of the pieces that go.
    type Round = Vec<usize>;

    const PUZZLE: Puzzle = Puzzle::BlockGame;
    const NAME: &str = "blockgame";
    const ALPHABET: Alphabet = Alphabet::Ids;
    const OFFICIAL: &str = "a square board of 4 to 50 a side, with ids up to 200";
    const TAKES_SIZE: bool = false;

    fn new(grid: Grid) -> Result<Self> {
        let Grid { height, width, .. } = grid;
        let pieces = Arc::new(Pieces::find(grid)?);
        let gone = vec![false; pieces.list.len()];
        let skyline = vec![0; width];
        let mut field = Self { pieces: pieces.clone(), gone, filled: Vec::new(), skyline };
        field.filled = vec![0; width * field.words_in_a_column()];
        for piece in &pieces.list {
            piece.cells().into_iter().for_each(|cell| field.toggle(cell));
        }
        for col in 0..width {
            field.toggle((height, col));
            field.lower_skyline(col);
        }
        Ok(field)
    }

    fn is_official(grid: &Grid) -> bool {
        grid.height == grid.width
            && (4..=50).contains(&grid.width)
            && grid.cells.iter().all(|&id| id <= 200)
    }

    fn find(&self, going: &mut Vec<usize>) -> bool {
        going.resize(self.skyline.len(), 0);
        let mut count = 0;
        // An open gap rests on its own piece, so only pieces on the skyline need a look.
        for (col, &row) in self.skyline.iter().enumerate() {
            let Some(index) = self.pieces.at((row, col)) else { continue };
            let [first, second] = self.pieces.list[index].gaps();
            // Counted, not branched on: which pieces go is as good as random.
            going[count] = index;
            count +=
                usize::from((first.1 == col) & self.open_to_sky(first) & self.open_to_sky(second));
        }
        going.truncate(count);
        count > 0
    }

    fn apply(&mut self, going: &Vec<usize>) -> usize {
        for &index in going {
            self.gone[index] = true;
            let piece = self.pieces.list[index];
            piece.cells().into_iter().for_each(|cell| self.toggle(cell));
            // A piece two wide has its right column seen to twice, which is cheaper than a branch.
            let left = piece.corner.1;
            [left, left + 1, left + piece.shape().width - 1]
                .into_iter()
                .for_each(|col| self.lower_skyline(col));
        }
        going.len()
    }

    fn grid(&self) -> Grid {
        let Grid { height, width, .. } = self.pieces.owners;
        let mut grid = Grid::blank(height, width);
        for (_, piece) in self.remaining() {
            piece.cells().into_iter().for_each(|cell| grid[cell] = piece.id);
        }
        grid
    }
}
