//! The public face of Friends 4 Block.
#![warn(missing_docs)]

use super::listing::{Changes, Letters};
use super::rules::{Round, Stacks};
use crate::alphabet::tile;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::puzzle::Rules;
use crate::timeline::{Timeline, timeline_methods};
use serde::Serialize;

/// A game of Friends 4 Block, played a round at a time.
///
/// ```
/// let mut game = blockstep::Friends4::new(&["CCBDE", "AAADE", "AAABF", "CCBBF"])?;
/// let step = game.next_step().unwrap();
/// assert_eq!(step.squares, [(1, 0), (1, 1)]);
/// assert_eq!(step.board, ["...DE", "...DE", "CCBBF", "CCBBF"]);
/// assert_eq!((game.rounds(), game.answer()), (2, 14));
/// # Ok::<(), blockstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Friends4 {
    pub(crate) timeline: Timeline<Stacks>,
}

/// One round of Friends 4 Block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Friends4Step {
    /// 1 for the first step.
    pub round: usize,
    /// The squares' top left cells, by row, then column.
    pub squares: Vec<Cell>,
    /// By row, then column.
    pub cleared: Vec<Cell>,
    /// One for each tile that moved: by column, lowest first.
    pub falls: Vec<Fall>,
    /// After gravity, with `.` for an empty cell.
    pub board: Vec<String>,
    /// The cells cleared so far.
    pub score: usize,
}

/// One tile's fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fall {
    /// Its column.
    pub col: usize,
    /// The row it left.
    pub from: usize,
    /// The row it landed in.
    pub to: usize,
}

impl Friends4 {
    /// Starts a game from rows of `A`–`Z`, with `.` for an empty cell. For text, use `str::parse`.
    ///
    /// # Errors
    /// `Empty`, `Ragged`, `BadTile` or `TooLarge`.
    pub fn new(rows: &[impl AsRef<str>]) -> Result<Self> {
        Self::from_grid(Grid::from_rows(rows.iter().map(|row| row.as_ref().chars()), tile)?)
    }

    pub(crate) fn from_grid(grid: Grid) -> Result<Self> {
        Ok(Self { timeline: Timeline::new(Stacks::new(grid)?) })
    }

    /// Plays one round, or returns `None` once the game is over.
    /// If tiles float, the first step only lets them fall.
    pub fn next_step(&mut self) -> Option<Friends4Step> {
        let Changes { squares, cleared, falls } = self.advance()?;
        Some(Friends4Step {
            round: self.round(),
            squares: squares.spelled_out(),
            cleared: cleared.spelled_out(),
            falls: falls.spelled_out().map(|[col, from, to]| Fall { col, from, to }).collect(),
            board: self.board(),
            score: self.score(),
        })
    }

    pub(crate) fn advance(&mut self) -> Option<Changes> {
        let before = self.timeline.position();
        let mut round = Round::default();
        if !before.find(&mut round) {
            return None;
        }
        let changes = before.changes(&round);
        self.timeline.advance(&round);
        Some(changes)
    }

    /// The board now, with `.` for an empty cell.
    pub fn board(&self) -> Vec<String> {
        let position = self.timeline.position();
        let Letters { bytes, stride } = position.letters();
        let row = |row: &[u8]| row[..position.width()].iter().copied().map(char::from).collect();
        bytes.chunks(stride).map(row).collect()
    }

    timeline_methods!();
}
