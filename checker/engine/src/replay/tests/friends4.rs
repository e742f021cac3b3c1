//! The rules by which a Friends 4 Block program's board is held against the game.

use super::{Tape, replay};
use crate::replay::{Ending, Kind};
use blockstep::internal::{Cell, Place};
use std::collections::BTreeSet;

pub const EXAMPLE: &str = "CCBDE/AAADE/AAABF/CCBBF";

/// An ordinary solution, with a switch for each slip.
#[derive(Clone, Copy, Default)]
pub struct Program {
    pub ignores_a_corner: bool,
    pub leaves_a_corner: bool,
    pub sweeps: Option<usize>,
    pub copies_tiles: bool,
    pub rounds: Option<usize>,
    pub spares_row_0: bool,
    pub wipes: Option<&'static str>,
    pub bonus: usize,
    pub crashes_after_clearing: bool,
}

impl Program {
    pub fn scan(self, tape: &mut Tape) -> BTreeSet<Cell> {
        let (height, width) = (tape.board.height, tape.board.width);
        let mut hits = BTreeSet::new();
        for (row, col) in
            tape.board.positions().filter(|&(row, col)| row + 1 < height && col + 1 < width)
        {
            let cells = [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)];
            let parts = ["grid[r][c]", "grid[r][c + 1]", "grid[r + 1][c]", "grid[r + 1][c + 1]"];
            tape.step(&parts.join(" == "));
            let looked_at = parts.iter().zip(cells).take(4 - usize::from(self.ignores_a_corner));
            let tiles: Vec<_> = looked_at.map(|(part, cell)| tape.read(part, cell)).collect();
            if tiles.iter().all(|tile| *tile == tiles[0] && tile != "0") {
                hits.extend(&cells[..4 - usize::from(self.leaves_a_corner)]);
            }
        }
        hits
    }

    fn fall(self, tape: &mut Tape) {
        let height = tape.board.height;
        for _ in 0..self.sweeps.unwrap_or(height) {
            for (row, col) in tape.board.positions().filter(|&(row, _)| row + 1 < height) {
                let tile = tape.peek("grid", (row, col));
                if tile != "0" && tape.peek("grid", (row + 1, col)) == "0" {
                    tape.write("grid", (row + 1, col), &tile, "lands");
                    if !self.copies_tiles {
                        tape.write("grid", (row, col), "0", "leaves");
                    }
                }
            }
        }
    }

    /// On `grid`, which the caller has made.
    pub fn play(self, tape: &mut Tape) -> Ending {
        let mut answer = self.bonus;
        for _ in 0..self.rounds.unwrap_or(9) {
            let hits = self.scan(tape);
            if hits.is_empty() {
                break;
            }
            answer += hits.len();
            for cell in hits.into_iter().filter(|cell| cell.0 > 0 || !self.spares_row_0) {
                tape.write("grid", cell, "0", "clears");
            }
            for cell in tape.board.positions() {
                if Some(tape.peek("grid", cell).as_str()) == self.wipes {
                    tape.write("grid", cell, "0", "wipes");
                }
            }
            if self.crashes_after_clearing {
                return Ending::Threw { line: None };
            }
            self.fall(tape);
        }
        tape.returns(answer)
    }

    pub fn run(self, tape: &mut Tape) -> Ending {
        let rows = tape.rows();
        tape.step("grid = copy(board)").bind("grid", rows);
        self.play(tape)
    }
}

fn fault(board: &str, program: Program) -> (Kind, Option<usize>, Option<Place>, Option<String>) {
    let replay = replay(board, |tape| program.run(tape));
    let divergence = replay.divergence();
    (divergence.kind, divergence.round, divergence.cell, replay.blamed())
}

#[test]
fn a_right_game_has_a_milestone_a_round_and_no_divergence() {
    let summary = replay(EXAMPLE, |tape| Program::default().run(tape)).summary;
    assert_eq!((summary.answer, summary.milestones.len()), (14, 2));
    assert!(summary.divergence.is_none());
}

#[test]
fn a_tile_in_no_square_that_goes_is_a_wrong_removal() {
    let program = Program { ignores_a_corner: true, ..Program::default() };
    assert_eq!(
        fault("AA/AB", program),
        (Kind::WrongRemoval, Some(1), Some((0, 0)), Some("clears".into()))
    );
}

#[test]
fn a_wrong_removal_comes_before_the_crash_that_follows_it() {
    let program =
        Program { ignores_a_corner: true, crashes_after_clearing: true, ..Program::default() };
    assert_eq!(fault("AAA/AAB", program).0, Kind::WrongRemoval);
    assert_eq!(
        fault("AA/AB", program).0,
        Kind::Threw,
        "with no square cleared, it may be in mid-move"
    );
}

#[test]
fn a_tile_of_a_square_that_stays_is_a_missed_removal() {
    let program = Program { leaves_a_corner: true, ..Program::default() };
    assert_eq!(fault("AA/AA", program), (Kind::MissedRemoval, Some(1), Some((1, 1)), None));
}

#[test]
fn a_round_that_is_never_played_is_a_missed_removal() {
    let program = Program { rounds: Some(1), ..Program::default() };
    assert_eq!(fault("BB/AA/AA/BB", program), (Kind::MissedRemoval, Some(2), Some((2, 0)), None));
}

#[test]
fn a_tile_left_afloat_is_a_wrong_fall_and_is_told_where_it_belongs() {
    let program = Program { sweeps: Some(1), ..Program::default() };
    let replay = replay("BC/DE/AA/AA", |tape| program.run(tape));
    let divergence = replay.divergence();
    assert_eq!((divergence.kind, divergence.cell), (Kind::WrongFall, Some((0, 0))));
    assert_eq!((divergence.belongs_at, divergence.has_moved), (Some((2, 0)), false));
}

#[test]
fn a_tile_that_is_copied_down_is_a_wrong_fall() {
    let program = Program { copies_tiles: true, ..Program::default() };
    assert_eq!(
        fault("BC/AA/AA", program),
        (Kind::WrongFall, Some(1), Some((1, 0)), Some("lands".into()))
    );
}

#[test]
fn a_right_board_with_a_wrong_number_is_a_wrong_count() {
    let program = Program { bonus: 1, ..Program::default() };
    assert_eq!(
        fault(EXAMPLE, program),
        (Kind::WrongCount, None, None, Some("return answer".into()))
    );
}

#[test]
fn a_round_that_only_the_next_one_puts_right_is_the_first_fault() {
    let program = Program { spares_row_0: true, ..Program::default() };
    assert_eq!(
        fault("AA/AA/BB/BB/AA", program),
        (Kind::MissedRemoval, Some(1), Some((0, 0)), None)
    );
}

#[test]
fn a_board_that_ends_right_by_losing_tiles_early_is_not_right() {
    let program = Program { wipes: Some("'X'"), ..Program::default() };
    assert_eq!(
        fault("XX/AA/AA/XX", program),
        (Kind::WrongRemoval, Some(1), Some((0, 0)), Some("wipes".into()))
    );
}

#[test]
fn tiles_are_not_said_to_have_fallen_when_none_did() {
    let fell = |sweeps| {
        replay("BB/CD/AA/AA/EF", |tape| Program { sweeps, ..Program::default() }.run(tape))
            .divergence()
            .any_fell
    };
    assert_eq!([fell(Some(0)), fell(Some(1))], [false, true]);
}
