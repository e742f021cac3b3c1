//! The rules by which a Block Game program's board is held against the game.

use super::{Tape, replay};
use crate::replay::{Ending, Kind};
use blockstep::internal::{Cell, EMPTY};
use std::collections::BTreeMap;

/// 2 goes, and frees 1.
pub const FREED: &str = "..../12../1222/11..";

/// An ordinary solution, with a switch for each slip.
#[derive(Clone, Copy, Default)]
pub struct Program {
    pub ignores_cover: bool,
    pub passes: Option<usize>,
    pub leaves_a_cell: bool,
    pub erases_to_test: bool,
    pub bonus: usize,
}

pub fn pieces_on(tape: &Tape) -> BTreeMap<u32, Vec<Cell>> {
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for cell in tape.board.positions().filter(|&cell| tape.board[cell] != EMPTY) {
        pieces.entry(tape.board[cell]).or_default().push(cell);
    }
    pieces
}

impl Program {
    fn can_go(self, cells: &[Cell], tape: &mut Tape) -> bool {
        let is_gap = |cell: &Cell| {
            let has = |line: fn(&Cell) -> usize| cells.iter().any(|own| line(own) == line(cell));
            has(|cell| cell.0) && has(|cell| cell.1) && !cells.contains(cell)
        };
        tape.board.positions().filter(is_gap).all(|(row, col)| {
            let top = if self.ignores_cover { row } else { 0 };
            let is_own = |above| cells.contains(&(above, col));
            (top..=row).all(|above| {
                tape.step("board[y][c] == 0").read("board[y][c]", (above, col)) == "0"
                    && !is_own(above)
            })
        })
    }

    /// On `board`, which the caller has made.
    pub fn play(self, tape: &mut Tape) -> Ending {
        let mut pieces = pieces_on(tape);
        let total = pieces.len();
        for _ in 0..self.passes.unwrap_or(total) {
            pieces.retain(|id, cells| {
                let fill = |tape: &mut Tape, cells: &[Cell], value: &str, comment| {
                    cells.iter().for_each(|&cell| _ = tape.write("board", cell, value, comment))
                };
                if self.erases_to_test {
                    fill(tape, cells, "0", "lifts");
                }
                let goes = self.can_go(cells, tape);
                if goes {
                    fill(tape, &cells[usize::from(self.leaves_a_cell)..], "0", "erases");
                } else if self.erases_to_test {
                    fill(tape, cells, &id.to_string(), "puts back");
                }
                !goes
            });
        }
        tape.returns(total - pieces.len() + self.bonus)
    }

    pub fn run(self, tape: &mut Tape) -> Ending {
        let rows = tape.rows();
        tape.step("def solution(board)").bind("board", rows);
        self.play(tape)
    }
}

#[test]
fn pieces_may_go_in_any_legal_order_and_one_that_is_put_back_has_not_gone() {
    for erases_to_test in [false, true] {
        let program = Program { erases_to_test, ..Program::default() };
        let summary = replay(FREED, |tape| program.run(tape)).summary;
        assert_eq!((summary.milestones.len(), summary.divergence.is_none()), (2, true));
    }
}

#[test]
fn a_piece_that_is_erased_under_a_cover_is_a_wrong_removal() {
    let program = Program { ignores_cover: true, ..Program::default() };
    let replay = replay(".222./..2../...../1..../111..", |tape| program.run(tape));
    let divergence = replay.divergence();
    assert_eq!(
        (divergence.kind, divergence.tile, divergence.cell),
        (Kind::WrongRemoval, 1, Some((3, 0)))
    );
    assert_eq!(replay.blamed().as_deref(), Some("erases"));
}

#[test]
fn a_piece_that_can_still_go_at_the_end_is_a_missed_removal() {
    let program = Program { passes: Some(1), ..Program::default() };
    let replay = replay(FREED, |tape| program.run(tape));
    let divergence = replay.divergence();
    assert_eq!(
        (divergence.kind, divergence.tile, divergence.has_moved),
        (Kind::MissedRemoval, 1, false)
    );
}

#[test]
fn a_piece_that_is_erased_in_part_is_said_to_be() {
    let program = Program { leaves_a_cell: true, ..Program::default() };
    let replay = replay(FREED, |tape| program.run(tape));
    let divergence = replay.divergence();
    assert_eq!(
        (divergence.kind, divergence.cell, divergence.has_moved),
        (Kind::MissedRemoval, Some((1, 1)), true)
    );
}

#[test]
fn a_right_board_with_a_wrong_number_is_a_wrong_count() {
    let program = Program { bonus: 1, ..Program::default() };
    assert_eq!(replay(FREED, |tape| program.run(tape)).divergence().kind, Kind::WrongCount);
}
