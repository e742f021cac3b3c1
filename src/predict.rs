//! Judges a person's guess at what goes in the next round.

use crate::grid::Cell;
use crate::puzzle::Rules;
use serde::Serialize;
use std::collections::BTreeSet;

/// Why a cell goes in the next round, or does not.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Reason {
    pub code: &'static str,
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
pub struct Judged {
    /// The cells that go but were not chosen, and those that were chosen but stay.
    pub missed: Vec<Cell>,
    pub extra: Vec<Cell>,
    /// For the first of each.
    pub reasons: Vec<Reason>,
}

/// To choose nothing is to say that the game is over.
pub fn judge(position: &impl Predict, chosen: &[Cell]) -> Judged {
    let going: BTreeSet<Cell> = position.going().into_iter().collect();
    let chosen: BTreeSet<Cell> = chosen.iter().flat_map(|&cell| position.unit_at(cell)).collect();
    let missed: Vec<Cell> = going.difference(&chosen).copied().collect();
    let extra: Vec<Cell> = chosen.difference(&going).copied().collect();
    let firsts = [missed.first(), extra.first()].into_iter().flatten();
    Judged { reasons: firsts.filter_map(|&cell| position.reason(cell)).collect(), missed, extra }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::with_rules;

    fn judged(board: &str, chosen: &[Cell]) -> Judged {
        let (puzzle, grid) = crate::parse::plain::read(board, None).unwrap();
        with_rules!(puzzle, R => judge(&R::new(grid).unwrap(), chosen))
    }

    fn codes(board: &str, chosen: &[Cell]) -> Vec<&'static str> {
        judged(board, chosen).reasons.iter().map(|reason| reason.code).collect()
    }

    #[test]
    fn tiles_get_their_true_reason() {
        let left = [(0, 0), (0, 1), (1, 0), (1, 1)];
        assert_eq!(codes("AAB/AAC", &left), [""; 0]);
        assert_eq!(codes("AB/BA", &[]), [""; 0]);
        assert_eq!(codes("AAB/AAC", &[(0, 2)]), ["in_square", "no_square"]);
        assert_eq!(codes("AAA/AAC", &[(0, 2)]), ["in_square", "only_touches"]);
        assert_eq!(codes("BB/AA/AA/BB", &[(0, 0)]), ["in_square", "not_yet"]);
        let Judged { missed, reasons, .. } = judged("AAA/AAA", &left);
        assert_eq!((missed, reasons[0].code), (vec![(0, 2), (1, 2)], "in_overlap"));
        assert_eq!(reasons[0].related, [(0, 1), (0, 2), (1, 1), (1, 2)]);
    }

    #[test]
    fn a_piece_is_chosen_whole_and_gets_its_true_reason() {
        assert_eq!(codes("100/111", &[(1, 2), (0, 2)]), [""; 0]);
        assert_eq!(codes("111/100", &[(0, 0)]), ["beneath"]);
        assert_eq!(codes("1200/1222/1100", &[(0, 0)]), ["open", "covered"]);
        assert_eq!(codes("22200/20000/00100/00111", &[]), ["only_gaps_matter"]);
        assert_eq!(judged("111/100", &[(0, 0)]).extra.len(), 4);
    }
}
