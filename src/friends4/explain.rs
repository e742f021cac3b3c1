//! Follows one tile through the game.

use super::rules::{Change, Round, Stacks};
use crate::explain::Explain;
use crate::grid::Cell;
use crate::puzzle::Rules;

#[derive(Debug, PartialEq, Eq, serde::Serialize)]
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
