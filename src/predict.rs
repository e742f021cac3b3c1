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
mod tests {
    use super::ReasonCode::*;
    use super::*;
    use crate::with_rules;

    fn graded(board: &str, chosen: &[Cell]) -> Grade {
        let (puzzle, grid) = crate::parse::plain::read(board, None).unwrap();
        with_rules!(puzzle, R => grade(&R::new(grid).unwrap(), chosen))
    }

    fn codes(board: &str, chosen: &[Cell]) -> Vec<ReasonCode> {
        graded(board, chosen).reasons.iter().map(|reason| reason.code).collect()
    }

    #[test]
    fn tiles_get_their_true_reason() {
        let left = [(0, 0), (0, 1), (1, 0), (1, 1)];
        assert_eq!(codes("AAB/AAC", &left), []);
        assert_eq!(codes("AB/BA", &[]), []);
        assert_eq!(codes("AAB/AAC", &[(0, 2)]), [InSquare, NoSquare]);
        assert_eq!(codes("AAA/AAC", &[(0, 2)]), [InSquare, OnlyTouches]);
        assert_eq!(codes("BB/AA/AA/BB", &[(0, 0)]), [InSquare, NotYet]);
        let Grade { missed, reasons, .. } = graded("AAA/AAA", &left);
        assert_eq!((missed, reasons[0].code), (vec![(0, 2), (1, 2)], InOverlap));
        assert_eq!(reasons[0].related, [(0, 1), (0, 2), (1, 1), (1, 2)]);
    }

    #[test]
    fn a_piece_is_chosen_whole_and_gets_its_true_reason() {
        assert_eq!(codes("100/111", &[(1, 2), (0, 2)]), []);
        assert_eq!(codes("111/100", &[(0, 0)]), [Beneath]);
        assert_eq!(codes("1200/1222/1100", &[(0, 0)]), [Open, Covered]);
        assert_eq!(codes("22200/20000/00100/00111", &[]), [OnlyGapsMatter]);
        assert_eq!(graded("111/100", &[(0, 0)]).extra.len(), 4);
    }
}
