//! The reader for whatever people paste. `docs/reading.md` states its rules.
//!
//! Text is cleaned, cut into a tree of tokens, and searched for rows. Neighbouring rows of one form
//! make a table, and the tables that look most like boards are read cell by cell.

mod cells;
mod clean;
mod limits;
mod lists;
mod row;
mod runs;
mod tables;
mod tokens;
mod words;

use super::{check_length, compact};
use crate::error::{Cause, Result};
use crate::grid::Grid;
use crate::note::Note;
use crate::puzzle::{Puzzle, Rules, with_rules};
use crate::write::{letter_rows, number_rows};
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

impl Board {
    pub(crate) fn of(puzzle: Puzzle, grid: &Grid) -> Self {
        match puzzle {
            Puzzle::Friends4 => Self::Friends4(letter_rows(grid)),
            Puzzle::BlockGame => Self::BlockGame(number_rows(grid)),
        }
    }
}

/// What [`parse`] read.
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
        puzzle.validate(&grid)?;
        if !with_rules!(puzzle, R => R::is_official(&grid)) {
            let limits = with_rules!(puzzle, R => R::OFFICIAL);
            let message = format!("This board plays, but the problem itself allows only {limits}.");
            notes.push(Note::new("unofficial", message).found(puzzle.name()));
        }
        Ok(Self { puzzle, grid, notes })
    }
}

impl From<Reading> for Parsed {
    fn from(Reading { puzzle, grid, notes }: Reading) -> Self {
        Self { puzzle, board: Board::of(puzzle, &grid), notes }
    }
}

/// Reads one board from source code, a table, a debug print or a plain spelling.
///
/// ```
/// use blockstep::{Board, Puzzle, parse};
///
/// let parsed = parse(r#"print(solution(2, 3, ["AAB", "AAC"]))  # 4"#, None)?;
/// assert_eq!(parsed.puzzle, Puzzle::Friends4);
/// assert_eq!(parsed.board, Board::Friends4(vec!["AAB".into(), "AAC".into()]));
/// # Ok::<(), blockstep::Error>(())
/// ```
///
/// # Errors
/// If the text holds no board, several, an invalid one, or can be read in two ways.
pub fn parse(text: &str, puzzle: Option<Puzzle>) -> Result<Parsed> {
    read(text, puzzle).map(Parsed::from)
}

pub fn read(text: &str, puzzle: Option<Puzzle>) -> Result<Reading> {
    let mut readings = read_all(text, puzzle)?;
    match readings.len() {
        1 => readings.remove(0),
        count => Err(Cause::ManyBoards.found(count)),
    }
}

/// Every board in the text, each read or refused: at least one, and none twice.
pub fn read_all(text: &str, puzzle: Option<Puzzle>) -> Result<Vec<Result<Reading>>> {
    check_length(text)?;
    if compact::is_compact(text.trim_ascii()) {
        let (puzzle, grid) = compact::read(text.trim_ascii(), puzzle)?;
        return Ok(vec![Reading::new(puzzle, grid, Vec::new())]);
    }
    let text = clean::clean(text);
    let tree = tokens::tree(&text)?;
    let tables = tables::likeliest(runs::runs(&tree), puzzle);
    let mut seen = std::collections::HashSet::new();
    let readings: Vec<_> = (tables.iter().map(|table| cells::read(table, puzzle)))
        .filter(|read| read.as_ref().map_or(true, |reading| seen.insert(reading.grid.clone())))
        .collect();
    if readings.is_empty() { Err(Cause::NoCells.into()) } else { Ok(readings) }
}
