//! Board to text. Whatever is written here, the reader reads back the same.

pub mod spellings;

use crate::alphabet::{Alphabet, letter};
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// A row a line. Ids are spaced and aligned.
pub fn plain(puzzle: Puzzle, grid: &Grid) -> String {
    let digits = |id: u32| id.checked_ilog10().unwrap_or(0);
    let widest = digits(grid.cells.iter().copied().max().unwrap_or(0));
    let mut text = String::new();
    for (row, col) in grid.positions() {
        let cell = grid[(row, col)];
        text.extend((row > 0 && col == 0).then_some('\n'));
        match puzzle.alphabet() {
            Alphabet::Letters => text.push(letter(cell)),
            Alphabet::Ids => {
                text.extend((0..widest - digits(cell) + u32::from(col > 0)).map(|_| ' '));
                text.push_str(&cell.to_string());
            }
        }
    }
    text
}
