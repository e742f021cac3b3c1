//! Which variable is the board, and how it lies.

use super::blockgame::{FREED, pieces_on};
use super::friends4::{EXAMPLE, Program};
use super::tape::{Rows, spelt};
use super::{Tape, replay};
use crate::replay::{Ending, Kind, Role};
use blockstep::internal::{EMPTY, Rules, Stacks};

fn transposed(rows: Rows) -> Rows {
    (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col].clone()).collect()).collect()
}

/// Binds `name` to the board in this shape, and returns 0.
fn keeping(name: &str, shape: impl Fn(Rows) -> Rows) -> impl Fn(&mut Tape) -> Ending {
    move |tape| {
        let rows = shape(tape.rows());
        tape.step("own = shaped(board)").bind(name, rows).returns(0)
    }
}

#[test]
fn the_probe_tells_how_a_symmetric_board_lies() {
    let bottom_up = |rows: Rows| transposed(rows.into_iter().rev().collect());
    let board = replay("AA/AA", keeping("columns", bottom_up)).summary.board.unwrap();
    assert_eq!((board.is_transposed, board.rows, board.cols), (true, vec![1, 0], vec![0, 1]));
}

#[test]
fn padding_and_codes_for_letters_are_seen_through() {
    let walled = |rows: Rows| {
        let code = |tile: &String| (tile.as_bytes()[1] - b'A' + 1).to_string();
        let wall = || std::iter::once("0".to_string());
        let rows = rows.iter().map(|row| wall().chain(row.iter().map(code)).collect());
        std::iter::once(Vec::new()).chain(rows).collect()
    };
    let replay = replay("AB/CD", keeping("codes", walled));
    assert_eq!(replay.frame(0).cells, [65, 66, 67, 68]);
    assert_eq!(
        replay.summary.board.map(|board| (board.rows, board.cols)),
        Some((vec![1, 2], vec![1, 2]))
    );
}

#[test]
fn a_variable_that_is_turned_is_shown_as_it_lies_last() {
    let replay = replay(EXAMPLE, |tape| {
        keeping("board", |rows| rows)(tape);
        keeping("board", transposed)(tape)
    });
    assert!(replay.summary.board.unwrap().is_transposed);
}

#[test]
fn the_copy_that_is_played_on_is_the_board_and_not_the_input() {
    let replay = replay(EXAMPLE, |tape| {
        let rows = tape.rows();
        tape.step("def solution(board)").bind("board", rows);
        Program::default().run(tape)
    });
    assert_eq!(replay.board_name(), Some("grid"));
    assert_eq!((replay.frame(0).is_input, replay.frame(1).is_input), (true, false));
}

#[test]
fn a_right_board_clears_the_program_though_a_copy_goes_wrong() {
    let replay = replay(EXAMPLE, |tape| {
        let rows = tape.rows();
        tape.step("marked = copy(board)").bind("marked", rows).write(
            "marked",
            (0, 0),
            "0",
            "marks",
        );
        Program { bonus: 1, ..Program::default() }.run(tape)
    });
    assert_eq!((replay.board_name(), replay.divergence().kind), (Some("grid"), Kind::WrongCount));
}

#[test]
fn a_board_with_a_floor_added_is_still_followed() {
    let replay = replay(EXAMPLE, |tape| {
        let (rows, width) = (tape.rows(), tape.board.width);
        tape.step("grid = copy(board)").bind("grid", rows);
        tape.step("grid.append(floor)").append("grid", vec!["1".into(); width]);
        Program::default().play(tape)
    });
    assert_eq!(replay.summary.milestones.len(), 2);
}

#[test]
fn a_grid_that_is_wiped_to_mark_cells_as_seen_is_not_accused() {
    let replay = replay(FREED, |tape| {
        keeping("board", |rows| rows)(tape);
        pieces_on(tape)
            .into_values()
            .flatten()
            .for_each(|cell| _ = tape.write("board", cell, "0", "seen"));
        tape.returns(1)
    });
    assert_eq!((replay.board_name(), replay.divergence().kind), (Some("board"), Kind::Unknown));
}

#[test]
fn a_board_that_is_only_read_is_shown_and_not_accused() {
    let replay = replay(EXAMPLE, keeping("board", |rows| rows));
    assert_eq!((replay.board_name(), replay.divergence().kind), (Some("board"), Kind::Unknown));
}

#[test]
fn a_program_that_never_gets_to_its_writes_has_missed_a_removal() {
    let replay = replay(EXAMPLE, |tape| {
        tape.step("if found: board[r][c] = 0").site(Role::Write, "board[r][c]");
        keeping("board", |rows| rows)(tape)
    });
    assert_eq!(replay.divergence().kind, Kind::MissedRemoval);
}

#[test]
fn a_grid_of_flags_lights_no_cell_of_the_board() {
    let replay = replay(EXAMPLE, |tape| {
        let flags = vec![vec!["False".into(); tape.board.width]; tape.board.height];
        keeping("board", |rows| rows)(tape);
        tape.step("hit = flags()")
            .bind("hit", flags)
            .write("hit", (1, 2), "True", "marks")
            .returns(0)
    });
    let frame = replay.frame(3);
    assert_eq!((frame.writes, frame.elsewhere[0].name.as_str()), (vec![], "hit"));
    assert_eq!((frame.sets[0].name.as_str(), &frame.sets[0].cells[..]), ("hit", &[(1, 2)][..]));
    assert_eq!(replay.moments((1, 2))[0].elsewhere.as_deref(), Some("hit"));
}

#[test]
fn an_index_outside_the_board_is_a_divergence_only_if_it_throws() {
    let reaching = |ending: Ending, row: i32| {
        move |tape: &mut Tape| {
            tape.recording.wraps = true;
            keeping("board", |rows| rows)(tape);
            tape.step("board[r + 1][c]").reach(Role::Read, "board[r + 1][c]", [row, 1]);
            ending
        }
    };
    let thrown = replay("AB/CD", reaching(Ending::Threw { line: None }, 2));
    let overrun = thrown.divergence().overrun.as_ref().unwrap();
    assert_eq!(
        (thrown.divergence().kind, overrun.index.as_str(), overrun.value, overrun.length),
        (Kind::BadIndex, "r + 1", 2, 2)
    );

    let wrapped = replay("AB/CD", reaching(Ending::Returned { number: Some(0.0) }, -1));
    assert_eq!(wrapped.frame(2).overruns[0].wraps_to, Some((1, 1)));
    assert!(wrapped.summary.divergence.is_none());
    assert_eq!(
        replay("AB/CD", reaching(Ending::Threw { line: None }, -1)).divergence().kind,
        Kind::Threw
    );
}

#[test]
fn an_id_that_is_negated_as_seen_still_stands_for_its_piece() {
    let replay = replay(FREED, |tape| {
        keeping("board", |rows| rows)(tape);
        for (id, cells) in pieces_on(tape) {
            cells
                .into_iter()
                .for_each(|cell| _ = tape.write("board", cell, &format!("-{id}"), "seen"));
        }
        super::blockgame::Program { bonus: 1, ..Default::default() }.play(tape)
    });
    assert_eq!((replay.divergence().kind, replay.summary.milestones.len()), (Kind::WrongCount, 2));
}

#[test]
fn old_letters_above_a_column_and_holes_that_nothing_falls_into_are_not_accused() {
    for keeps_letters in [true, false] {
        let replay = replay(EXAMPLE, |tape| {
            let end = Stacks::new(tape.board.clone()).unwrap().play_out().1.grid();
            keeping("grid", |rows| rows)(tape);
            for cell in end.positions().filter(|&cell| (end[cell] != EMPTY) == keeps_letters) {
                tape.write("grid", cell, &spelt(end[cell], &tape.board), "moves");
            }
            tape.returns(1)
        });
        assert_eq!(replay.divergence().kind, Kind::Unknown);
    }
}
