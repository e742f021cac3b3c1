//! The known ways to get Friends 4 Block wrong, as one plain solution with a switch for each.

use super::squares::{cells_from, is_square};
use crate::search::{Hint, Mistake, MistakeCode, replace};
use blockstep::internal::{Cell, EMPTY, Grid};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    OneSweep,
    OneRowARound,
    SkipsTopRow,
    /// That letter is taken for an empty cell, or never matches, or is counted as cleared.
    LetterIsEmpty(u32),
    LetterNeverMatches(u32),
    LetterIsCounted(u32),
    ErasesWhileScanning,
    FourASquare,
    WholeGroup,
    OneRound,
    OneSquareARound,
    /// Squares that overlap go together, the first or the last that the scan meets, and then tiles fall.
    OneGroupARound {
        is_last: bool,
    },
    /// Every square is found, but this one of its four cells is neither cleared nor counted.
    LeavesCorner(usize),
    SkipsLastRow,
    SkipsLastColumn,
    /// It stands for a hole while tiles fall, so real ones go with the holes, or are wiped afterwards.
    LetterFallsAway(u32),
    LetterIsWiped(u32),
    /// A column is shifted down into each hole, but the shift stops before it reaches row 0.
    ShiftStopsShort,
    /// A matched tile in row 0 is cleared but not counted; or stays, counted or not.
    Row0IsNotCounted,
    Row0Stays {
        is_counted: bool,
    },
    // The rest are look-alikes.
    /// The shift leaves a copy of the top tile behind.
    ShiftKeepsTop,
    FirstColumnStays,
    LastColumnStays,
    BottomRowIsNotFilled,
    SkipsFirstRow,
    SkipsFirstColumn,
    /// Cells are told apart by `row * height + col`.
    KeyByHeight,
}

impl Flaw {
    fn hint(self) -> Option<Hint> {
        let hint = match self {
            Self::OneSweep | Self::OneRowARound => Hint::new(
                MistakeCode::PartialFall,
                "Tiles do not fall all the way, so some stay in the air.",
            ),
            // A shift that stops short blanks row 0 without having moved its tile.
            Self::SkipsTopRow | Self::ShiftStopsShort => Hint::new(
                MistakeCode::TopRowStays,
                "A tile in row 0 does not fall with the others.",
            ),
            Self::LetterIsEmpty(tile)
            | Self::LetterNeverMatches(tile)
            | Self::LetterIsCounted(tile)
            | Self::LetterFallsAway(tile)
            | Self::LetterIsWiped(tile) => {
                let letter = blockstep::internal::letter(tile);
                let message =
                    format!("{letter} is taken for a cleared cell, but it can be a real tile too.");
                let hint = Hint::new(MistakeCode::LetterAsMark, &message);
                Hint { letter: Some(letter), ..hint }
            }
            Self::ErasesWhileScanning => Hint::new(
                MistakeCode::ErasesWhileScanning,
                "A square that overlaps another is missed, as it is when each is erased as soon as it is found.",
            ),
            Self::FourASquare => Hint::new(
                MistakeCode::CountsTwice,
                "A cell that is in two squares counts twice, as it does if each square adds 4.",
            ),
            Self::WholeGroup => Hint::new(
                MistakeCode::WholeGroup,
                "All connected tiles of the letter are cleared, not only those in a square.",
            ),
            Self::OneRound => Hint::new(
                MistakeCode::OneRound,
                "Only the first round counts: the loop ends early, or tiles never fall.",
            ),
            Self::OneSquareARound | Self::OneGroupARound { .. } => Hint::new(
                MistakeCode::FallsTooSoon,
                "Tiles fall before all of the round's squares have gone.",
            ),
            Self::LeavesCorner(_) => Hint::new(
                MistakeCode::PartCleared,
                "Only some of a square's four cells are cleared.",
            ),
            Self::SkipsLastRow | Self::SkipsLastColumn => Hint::new(
                MistakeCode::ShortScan,
                "A square in the last row or column is never found.",
            ),
            Self::Row0IsNotCounted | Self::Row0Stays { .. } => Hint::new(
                MistakeCode::TopRowNotCleared,
                "A matched tile in row 0 is passed over, where the others are cleared and counted.",
            ),
            _ => return None,
        };
        Some(hint)
    }

    fn answer(self, grid: &Grid) -> usize {
        let mut grid =
            replace(grid, |tile| if self == Self::LetterIsEmpty(tile) { EMPTY } else { tile });
        let mut score = 0;
        if let Self::LetterIsCounted(letter) = self {
            score = grid.cells.iter().filter(|&&tile| tile == letter).count();
            grid = replace(&grid, |tile| if tile == letter { EMPTY } else { tile });
        }
        // A flaw that copies tiles may go on for ever.
        for _ in 0..if self == Self::OneRound { 1 } else { grid.cells.len() } {
            let points @ 1.. = self.clear(&mut grid) else { break };
            score += points;
            grid = replace(
                &grid,
                |tile| if self == Self::LetterFallsAway(tile) { EMPTY } else { tile },
            );
            (0..grid.width).for_each(|col| self.fall(&mut grid, col));
            grid =
                replace(&grid, |tile| if self == Self::LetterIsWiped(tile) { EMPTY } else { tile });
        }
        score
    }

    /// The top left cells of the squares that go in a round.
    fn squares(self, grid: &Grid) -> Vec<Cell> {
        let rows = usize::from(self == Self::SkipsFirstRow)
            ..grid.height - 1 - usize::from(self == Self::SkipsLastRow);
        let cols = usize::from(self == Self::SkipsFirstColumn)
            ..grid.width - 1 - usize::from(self == Self::SkipsLastColumn);
        let is_found = |&(row, col): &Cell| {
            rows.contains(&row)
                && cols.contains(&col)
                && is_square(grid, (row, col))
                && self != Self::LetterNeverMatches(grid[(row, col)])
        };
        let mut squares: Vec<_> = grid.positions().filter(is_found).collect();
        match self {
            Self::OneSquareARound => squares.truncate(1),
            Self::OneGroupARound { is_last } => {
                let first = if is_last { squares.last() } else { squares.first() };
                return first.map_or(Vec::new(), |&first| overlapping(first, squares.clone()));
            }
            _ => {}
        }
        squares
    }

    fn clear(self, grid: &mut Grid) -> usize {
        let before = grid.clone();
        let mut points = 0;
        let mut keys = HashSet::new();
        for corner in self.squares(&before) {
            if self == Self::ErasesWhileScanning && !is_square(grid, corner) {
                continue;
            }
            let tile = before[corner];
            let mut cells = cells_from(corner).to_vec();
            if let Self::LeavesCorner(index) = self {
                cells.remove(index);
            }
            while let Some((row, col)) = cells.pop() {
                let mut fresh = std::mem::replace(&mut grid[(row, col)], EMPTY) != EMPTY;
                let skips_row_0 =
                    matches!(self, Self::Row0IsNotCounted | Self::Row0Stays { is_counted: false });
                fresh &= !skips_row_0 || row > 0;
                fresh &= self != Self::KeyByHeight || keys.insert(row * grid.height + col);
                points += usize::from(fresh || self == Self::FourASquare);
                let around = blockstep::internal::neighbours((row, col)).into_iter();
                cells.extend(
                    around.filter(|&cell| self == Self::WholeGroup && grid.get(cell) == tile),
                );
            }
        }
        if matches!(self, Self::Row0Stays { .. }) {
            (0..grid.width).for_each(|col| grid[(0, col)] = before[(0, col)]);
        }
        points
    }

    /// For each empty cell, from the top, moves what is above it down by one.
    fn shift(self, grid: &mut Grid, col: usize) {
        for hole in 0..grid.height {
            if grid[(hole, col)] != EMPTY {
                continue;
            }
            let highest = if self == Self::ShiftStopsShort { 2 } else { 1 };
            (highest..=hole).rev().for_each(|row| grid[(row, col)] = grid[(row - 1, col)]);
            if self == Self::ShiftStopsShort {
                grid[(0, col)] = EMPTY;
            }
        }
    }

    fn fall(self, grid: &mut Grid, col: usize) {
        match self {
            Self::ShiftStopsShort | Self::ShiftKeepsTop => return self.shift(grid, col),
            Self::FirstColumnStays if col == 0 => return,
            Self::LastColumnStays if col + 1 == grid.width => return,
            _ => {}
        }
        let floor = grid.height - 1 - usize::from(self == Self::BottomRowIsNotFilled);
        let rows = usize::from(self == Self::SkipsTopRow)..floor;
        let sweeps =
            if matches!(self, Self::OneSweep | Self::OneRowARound) { 1 } else { grid.height };
        for step in (0..sweeps).flat_map(|_| rows.clone()) {
            let row = if self == Self::OneRowARound { rows.end - 1 - step } else { step };
            if grid[(row + 1, col)] == EMPTY {
                grid[(row + 1, col)] = std::mem::replace(&mut grid[(row, col)], EMPTY);
            }
        }
    }
}

/// The squares that are joined to the first by shared cells.
fn overlapping(first: Cell, mut rest: Vec<Cell>) -> Vec<Cell> {
    let mut group = Vec::new();
    let mut waiting = vec![first];
    while let Some((row, col)) = waiting.pop() {
        let is_near = |other: &mut Cell| other.0.abs_diff(row) <= 1 && other.1.abs_diff(col) <= 1;
        let near: Vec<_> = rest.extract_if(.., is_near).collect();
        waiting.extend(&near);
        group.extend(near);
    }
    group
}

pub fn all() -> Vec<Mistake> {
    use Flaw::*;
    let general = [
        OneSweep,
        OneRowARound,
        SkipsTopRow,
        ErasesWhileScanning,
        FourASquare,
        WholeGroup,
        OneRound,
        OneSquareARound,
        OneGroupARound { is_last: false },
        OneGroupARound { is_last: true },
        SkipsLastRow,
        SkipsLastColumn,
        ShiftStopsShort,
        ShiftKeepsTop,
        FirstColumnStays,
        LastColumnStays,
        BottomRowIsNotFilled,
        SkipsFirstRow,
        SkipsFirstColumn,
        Row0IsNotCounted,
        Row0Stays { is_counted: true },
        Row0Stays { is_counted: false },
        KeyByHeight,
    ];
    let letters = (b'A'..=b'Z').map(u32::from);
    let marks = letters.flat_map(|tile| {
        [LetterIsEmpty, LetterNeverMatches, LetterIsCounted, LetterFallsAway, LetterIsWiped]
            .map(|flaw| flaw(tile))
    });
    let mistake =
        |flaw: Flaw| Mistake { hint: flaw.hint(), answer: Box::new(move |grid| flaw.answer(grid)) };
    general.into_iter().chain((0..4).map(LeavesCorner)).chain(marks).map(mistake).collect()
}
