//! The known ways to get Friends 4 Block wrong, as one plain solution with a switch for each.

use crate::search::{Hint, Mistake, MistakeCode};
use blockstep::internal::{Cell, EMPTY, Grid, is_square, neighbours, square_at};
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
    ErasesAtOnce,
    FourASquare,
    Floods,
    FirstRoundOnly,
    OneSquareARound,
    /// Squares that overlap go together, the first or the last that the scan meets, and then tiles fall.
    FirstGroupARound,
    LastGroupARound,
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
    Row0Stays,
    Row0StaysAndCounts,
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

use Flaw::*;

const NAMED: [(MistakeCode, &[Flaw]); 10] = {
    use MistakeCode::*;
    [
        (PartialFall, &[OneSweep, OneRowARound]),
        // A shift that stops short blanks row 0 without having moved its tile.
        (TopRowStays, &[SkipsTopRow, ShiftStopsShort]),
        (ErasesWhileScanning, &[ErasesAtOnce]),
        (CountsTwice, &[FourASquare]),
        (WholeGroup, &[Floods]),
        (OneRound, &[FirstRoundOnly]),
        (FallsTooSoon, &[OneSquareARound, FirstGroupARound, LastGroupARound]),
        (PartCleared, &[LeavesCorner(0), LeavesCorner(1), LeavesCorner(2), LeavesCorner(3)]),
        (ShortScan, &[SkipsLastRow, SkipsLastColumn]),
        (TopRowNotCleared, &[Row0IsNotCounted, Row0Stays, Row0StaysAndCounts]),
    ]
};
const LOOK_ALIKES: [Flaw; 7] = [
    ShiftKeepsTop,
    FirstColumnStays,
    LastColumnStays,
    BottomRowIsNotFilled,
    SkipsFirstRow,
    SkipsFirstColumn,
    KeyByHeight,
];

impl Flaw {
    fn answer(self, grid: &Grid) -> usize {
        let mut grid = grid.clone();
        self.wipe(LetterIsEmpty, &mut grid);
        let mut score = self.wipe(LetterIsCounted, &mut grid);
        // A flaw that copies tiles may go on for ever.
        for _ in 0..if self == FirstRoundOnly { 1 } else { grid.cells.len() } {
            let points @ 1.. = self.clear(&mut grid) else { break };
            score += points;
            self.wipe(LetterFallsAway, &mut grid);
            (0..grid.width).for_each(|col| self.fall(&mut grid, col));
            self.wipe(LetterIsWiped, &mut grid);
        }
        score
    }

    /// If the flaw is of this kind, empties the cells of its letter. Returns how many.
    fn wipe(self, kind: fn(u32) -> Self, grid: &mut Grid) -> usize {
        let wiped = grid.cells.iter_mut().filter(|tile| self == kind(**tile));
        wiped.map(|tile| *tile = EMPTY).count()
    }

    /// The top left cells of the squares that go in a round.
    fn squares(self, grid: &Grid) -> Vec<Cell> {
        let rows =
            usize::from(self == SkipsFirstRow)..grid.height - 1 - usize::from(self == SkipsLastRow);
        let cols = usize::from(self == SkipsFirstColumn)
            ..grid.width - 1 - usize::from(self == SkipsLastColumn);
        let is_found = |&(row, col): &Cell| {
            rows.contains(&row)
                && cols.contains(&col)
                && is_square(grid, (row, col))
                && self != LetterNeverMatches(grid[(row, col)])
        };
        let squares: Vec<_> = grid.positions().filter(is_found).collect();
        match (self, &squares[..]) {
            (OneSquareARound, &[first, ..]) => vec![first],
            (FirstGroupARound, &[start, ..]) | (LastGroupARound, &[.., start]) => {
                overlapping(start, squares)
            }
            _ => squares,
        }
    }

    fn clear(self, grid: &mut Grid) -> usize {
        let before = grid.clone();
        let mut points = 0;
        let mut keys = HashSet::new();
        for corner in self.squares(&before) {
            if self == ErasesAtOnce && !is_square(grid, corner) {
                continue;
            }
            let tile = before[corner];
            let mut cells = square_at(corner).to_vec();
            if let LeavesCorner(index) = self {
                cells.remove(index);
            }
            while let Some((row, col)) = cells.pop() {
                let mut fresh = std::mem::replace(&mut grid[(row, col)], EMPTY) != EMPTY;
                let skips_row_0 = matches!(self, Row0IsNotCounted | Row0Stays);
                fresh &= !skips_row_0 || row > 0;
                fresh &= self != KeyByHeight || keys.insert(row * grid.height + col);
                points += usize::from(fresh || self == FourASquare);
                if self == Floods {
                    let around = neighbours((row, col)).into_iter();
                    cells.extend(around.filter(|&cell| grid.get(cell) == tile));
                }
            }
        }
        if matches!(self, Row0Stays | Row0StaysAndCounts) {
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
            let highest = if self == ShiftStopsShort { 2 } else { 1 };
            (highest..=hole).rev().for_each(|row| grid[(row, col)] = grid[(row - 1, col)]);
            if self == ShiftStopsShort {
                grid[(0, col)] = EMPTY;
            }
        }
    }

    fn fall(self, grid: &mut Grid, col: usize) {
        match self {
            ShiftStopsShort | ShiftKeepsTop => return self.shift(grid, col),
            FirstColumnStays if col == 0 => return,
            LastColumnStays if col + 1 == grid.width => return,
            _ => {}
        }
        let floor = grid.height - 1 - usize::from(self == BottomRowIsNotFilled);
        let rows = usize::from(self == SkipsTopRow)..floor;
        let sweeps = if matches!(self, OneSweep | OneRowARound) { 1 } else { grid.height };
        for step in (0..sweeps).flat_map(|_| rows.clone()) {
            let row = if self == OneRowARound { rows.end - 1 - step } else { step };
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
    let mut mistakes = Mistake::listed(&NAMED, &LOOK_ALIKES, Flaw::answer);
    for letter in 'A'..='Z' {
        let hint = Some(Hint { code: MistakeCode::LetterAsMark, letter: Some(letter) });
        let kinds =
            [LetterIsEmpty, LetterNeverMatches, LetterIsCounted, LetterFallsAway, LetterIsWiped];
        mistakes.extend(kinds.map(|kind| Mistake::new(hint, kind(letter.into()), Flaw::answer)));
    }
    mistakes
}
