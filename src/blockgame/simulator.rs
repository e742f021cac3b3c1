//! The public face of Block Game.
#![warn(missing_docs)]

use super::rules::Field;
use crate::alphabet::{MAX_ID, number_rows};
use crate::error::{Cause, Result};
use crate::grid::{Cell, Grid};
use crate::puzzle::Rules;
use crate::timeline::{Timeline, timeline_methods};
use serde::Serialize;

/// A Block Game, played a round at a time. In a round, every piece that can go does.
///
/// ```
/// let mut game = blockstep::BlockGame::new(&[[1, 2, 0, 0], [1, 2, 2, 2], [1, 1, 0, 0]])?;
/// let step = game.next_step().unwrap();
/// assert_eq!((step.pieces, step.drops), (vec![2], vec![(0, 2), (0, 3)]));
/// assert_eq!((game.rounds(), game.answer()), (2, 2));
/// # Ok::<(), blockstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BlockGame {
    pub(crate) timeline: Timeline<Field>,
}

/// One round of Block Game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BlockGameStep {
    /// 1 for the first step.
    pub round: usize,
    /// The removed pieces' own cells, by row, then column.
    pub cleared: Vec<Cell>,
    /// The removed pieces' ids, ascending.
    pub pieces: Vec<u32>,
    /// Where the black blocks land: bottom row first, then by column.
    pub drops: Vec<Cell>,
    /// With the removed pieces gone. The others never move.
    pub board: Vec<Vec<u32>>,
    /// The pieces removed so far.
    pub score: usize,
}

/// A step, less its board. A cell is `[row, col]`, which JavaScript reads where it lies.
pub(crate) struct Changes {
    pub cleared: Vec<[u16; 2]>,
    pub pieces: Vec<u32>,
    pub drops: Vec<[u16; 2]>,
}

/// By the row's rank, then by column. `rank` must undo itself, as the cells are sorted as plain
/// numbers, which is twice as quick.
fn sorted(cells: impl Iterator<Item = Cell>, rank: impl Fn(u16) -> u16) -> Vec<[u16; 2]> {
    let key = |(row, col): Cell| u32::from(rank(row as u16)) << 16 | col as u32;
    let mut keys: Vec<u32> = cells.map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| [rank((key >> 16) as u16), key as u16]).collect()
}

impl BlockGame {
    /// Starts a game from rows of ids, with 0 for an empty cell. For text, use `str::parse`.
    ///
    /// # Errors
    /// `Empty`, `Ragged`, `BadId`, `BadShape` or `TooLarge`.
    pub fn new(rows: &[impl AsRef<[u32]>]) -> Result<Self> {
        let id = |&id: &u32| if id <= MAX_ID { Ok(id) } else { Err(Cause::BadId.found(id)) };
        Self::from_grid(Grid::from_rows(rows.iter().map(AsRef::as_ref), id)?)
    }

    pub(crate) fn from_grid(grid: Grid) -> Result<Self> {
        Ok(Self { timeline: Timeline::new(Field::new(grid)?) })
    }

    /// Plays one round, or returns `None` once the game is over.
    pub fn next_step(&mut self) -> Option<BlockGameStep> {
        let Changes { cleared, pieces, drops } = self.advance()?;
        let cell = |[row, col]: [u16; 2]| (row.into(), col.into());
        Some(BlockGameStep {
            round: self.round(),
            cleared: cleared.into_iter().map(cell).collect(),
            pieces,
            drops: drops.into_iter().map(cell).collect(),
            board: self.board(),
            score: self.score(),
        })
    }

    pub(crate) fn advance(&mut self) -> Option<Changes> {
        let before = self.timeline.position();
        let mut going = Vec::new();
        if !before.find(&mut going) {
            return None;
        }
        let removed = || going.iter().map(|&index| before.pieces.list[index]);
        let cleared = sorted(removed().flat_map(|piece| piece.cells()), |row| row);
        let drops = sorted(removed().flat_map(|piece| piece.gaps()), |row| u16::MAX - row);
        let mut pieces: Vec<u32> = removed().map(|piece| piece.id).collect();
        pieces.sort_unstable();
        self.timeline.advance(&going);
        Some(Changes { cleared, pieces, drops })
    }

    /// The board now, with 0 for an empty cell.
    pub fn board(&self) -> Vec<Vec<u32>> {
        number_rows(&self.timeline.position().grid())
    }

    timeline_methods!();
}
