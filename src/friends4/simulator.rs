//! The public face of Friends 4 Block.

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

/// A step, less its board.
pub(crate) struct Changes {
    pub squares: Vec<Cell>,
    pub cleared: Vec<Cell>,
    pub falls: Vec<Fall>,
}

/// Cells that come column by column, in reading order. Counting them is quicker than comparing.
fn by_row(cells: &[Cell], height: usize) -> Vec<Cell> {
    let mut starts = vec![0; height + 1];
    cells.iter().for_each(|&(row, _)| starts[row + 1] += 1);
    (0..height).for_each(|row| starts[row + 1] += starts[row]);
    let mut sorted = vec![(0, 0); cells.len()];
    for &cell in cells {
        sorted[starts[cell.0]] = cell;
        starts[cell.0] += 1;
    }
    sorted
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
        let round = self.round();
        let board = self.board();
        let score = self.score();
        Some(Friends4Step { round, squares, cleared, falls, board, score })
    }

    pub(crate) fn advance(&mut self) -> Option<Changes> {
        let before = self.timeline.position();
        let mut round = Round::default();
        before.find(&mut round).then_some(())?;
        // Room for a round of an official board, so that the lists need not grow.
        let room = (before.height * before.width()).min(900);
        let mut squares = Vec::with_capacity(room);
        let mut cleared = Vec::with_capacity(room);
        let mut falls = Vec::with_capacity(room);
        before.each_square(&round, &mut |corner| squares.push(corner));
        if round.clears {
            before.each_hole(&round, &mut |cell| cleared.push(cell));
        }
        before
            .each_fall(&round, |(from, col), rows| falls.push(Fall { col, from, to: from + rows }));
        let [squares, cleared] = [squares, cleared].map(|cells| by_row(&cells, before.height));
        self.timeline.advance(&round);
        Some(Changes { squares, cleared, falls })
    }

    /// The board now, with `.` for an empty cell.
    pub fn board(&self) -> Vec<String> {
        let position = self.timeline.position();
        let row = |letters: &[u8]| letters.iter().copied().map(char::from).collect();
        position.letters().chunks(position.width()).map(row).collect()
    }

    timeline_methods!();
}
