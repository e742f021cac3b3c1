//! Follows one tile through the game.

use super::rules::{Change, Round, Stacks};
use super::squares::square_at;
use crate::cell::neighbours;
use crate::explain::Explain;
use crate::grid::Cell;
use crate::predict::{Predict, Reason, ReasonCode};
use crate::puzzle::Rules;

#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TileFate {
    pub letter: char,
    /// 1 if it clears in the next round. None if it never does.
    pub goes_in: Option<usize>,
    /// Where it is when it clears, or when the game ends.
    pub ends_at: Cell,
}

impl Stacks {
    fn change_at(&self, round: &Round, (row, col): Cell) -> Option<(u8, Change)> {
        let mut found = None;
        if col < self.width() {
            self.each_tile(round, col, |at, tile, change| {
                found = found.or((at == row).then_some((tile, change)))
            });
        }
        found
    }

    /// The squares of the next round.
    fn squares(&self) -> Vec<[Cell; 4]> {
        let mut round = Round::default();
        let mut squares = Vec::new();
        if self.find(&mut round) && round.clears {
            self.each_square(&round, &mut |corner| squares.push(square_at(corner)));
        }
        squares
    }
}

impl Predict for Stacks {
    fn unit_at(&self, cell: Cell) -> Vec<Cell> {
        self.change_at(&Round::default(), cell).map_or(Vec::new(), |_| vec![cell])
    }

    fn going(&self) -> Vec<Cell> {
        self.squares().into_iter().flatten().collect()
    }

    fn reason(&self, cell: Cell) -> Option<Reason> {
        let fate = self.fate(cell)?;
        let squares = self.squares();
        let grid = self.grid();
        let with = |cell: Cell| squares.iter().filter(move |square| square.contains(&cell));
        let reason = |code, related: &[Cell]| Some(Reason { code, cell, related: related.into() });
        if let Some(square) = with(cell).next() {
            let overlaps = square.iter().any(|&corner| with(corner).count() > 1);
            return reason(
                if overlaps { ReasonCode::InOverlap } else { ReasonCode::InSquare },
                square,
            );
        }
        let alike = neighbours(cell).into_iter().filter(|&other| grid.get(other) == grid[cell]);
        match alike.flat_map(with).next() {
            Some(square) => reason(ReasonCode::OnlyTouches, square),
            None if fate.goes_in.is_some() => reason(ReasonCode::NotYet, &[]),
            None => reason(ReasonCode::NoSquare, &[]),
        }
    }
}

impl Explain for Stacks {
    type Fate = TileFate;

    fn fate(&self, cell: Cell) -> Option<TileFate> {
        let mut position = self.clone();
        let mut round = Round::default();
        let letter = self.change_at(&round, cell)?.0.into();
        let mut ends_at = cell;
        let mut goes_in = None;
        let mut rounds = 0;
        while goes_in.is_none() && position.find(&mut round) {
            rounds += 1;
            match position.change_at(&round, ends_at)?.1 {
                Change::Clears => goes_in = Some(rounds),
                Change::Falls(rows) => ends_at.0 += rows,
            }
            position.apply(&round);
        }
        Some(TileFate { letter, goes_in, ends_at })
    }
}
