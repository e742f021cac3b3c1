//! Grades a person's guess at what goes in the next round.

use crate::grid::Cell;
use crate::puzzle::Rules;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ReasonCode {
    // Of a tile.
    InSquare,
    InOverlap,
    OnlyTouches,
    NotYet,
    NoSquare,
    // Of a piece.
    Open,
    OnlyGapsMatter,
    Beneath,
    Covered,
}

/// Why a cell goes in the next round, or does not.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reason {
    pub code: ReasonCode,
    pub cell: Cell,
    /// The cells that decide it, such as its square.
    pub related: Vec<Cell>,
}

pub trait Predict: Rules {
    /// The cells that go or stay together with this one. None, if it is empty.
    fn unit_at(&self, cell: Cell) -> Vec<Cell>;
    /// The cells that go in the next round, perhaps more than once each.
    fn going(&self) -> Vec<Cell>;
    /// None for an empty cell.
    fn reason(&self, cell: Cell) -> Option<Reason>;
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grade {
    /// The cells that go but were not chosen, and those that were chosen but stay.
    pub missed: Vec<Cell>,
    pub extra: Vec<Cell>,
    /// For the first of each.
    pub reasons: Vec<Reason>,
}

/// To choose nothing is to say that the game is over.
pub fn grade(position: &impl Predict, chosen: &[Cell]) -> Grade {
    let going: BTreeSet<Cell> = position.going().into_iter().collect();
    let chosen: BTreeSet<Cell> = chosen.iter().flat_map(|&cell| position.unit_at(cell)).collect();
    let missed: Vec<Cell> = going.difference(&chosen).copied().collect();
    let extra: Vec<Cell> = chosen.difference(&going).copied().collect();
    let firsts = [missed.first(), extra.first()].into_iter().flatten();
    Grade { reasons: firsts.filter_map(|&cell| position.reason(cell)).collect(), missed, extra }
}

#[cfg(test)]
mod tests;
