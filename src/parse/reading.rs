//! What reading gives: a valid board, and the notes on it.

use crate::alphabet::{letter_rows, number_rows};
use crate::error::Result;
use crate::grid::Grid;
use crate::note::Note;
use crate::puzzle::{Puzzle, Rules};
use crate::with_rules;
use serde::Serialize;

/// A board, in the form that its simulator takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Board {
    /// Rows of `A`–`Z`, with `.` for an empty cell.
    Friends4(Vec<String>),
    /// Rows of ids, with 0 for an empty cell.
    BlockGame(Vec<Vec<u32>>),
}

pub fn board_of(puzzle: Puzzle, grid: &Grid) -> Board {
    match puzzle {
        Puzzle::Friends4 => Board::Friends4(letter_rows(grid)),
        Puzzle::BlockGame => Board::BlockGame(number_rows(grid)),
    }
}

/// What `parse` read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Parsed {
    /// As given, or as told from the text.
    pub puzzle: Puzzle,
    /// A valid board of that puzzle.
    pub board: Board,
    /// What the reader should know about it.
    pub notes: Vec<Note>,
}

/// A valid board, before it is put in its public form.
#[derive(Debug, PartialEq)]
pub struct Reading {
    pub puzzle: Puzzle,
    pub grid: Grid,
    pub notes: Vec<Note>,
}

impl Reading {
    pub fn new(puzzle: Puzzle, grid: Grid, mut notes: Vec<Note>) -> Result<Self> {
        with_rules!(puzzle, R => R::new(grid.clone()).map(drop))?;
        if !with_rules!(puzzle, R => R::is_official(&grid)) {
            notes.push(with_rules!(puzzle, R => Note::unofficial::<R>()));
        }
        Ok(Self { puzzle, grid, notes })
    }
}

impl From<Reading> for Parsed {
    fn from(Reading { puzzle, grid, notes }: Reading) -> Self {
        Self { puzzle, board: board_of(puzzle, &grid), notes }
    }
}
