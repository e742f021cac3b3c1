//! Whatever a program prints of its board reads back as that board or not at all, slip or no slip.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../seeded/boards.rs"]
mod boards;
mod printers;
#[path = "../seeded/mod.rs"]
mod seeded;

use blockstep::{BlockGame, Board, Friends4, parse};
use printers::{PRINTERS, Printer, Value};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cell::Cell;

const QUOTED_MARKS: [&str; 11] = [".", "0", " ", "", "#", "-", "_", "*", "@", "-1", "\0"];
const BARE_MARKS: [&str; 9] =
    ["0", "-1", "None", "null", "undefined", "False", "false", "NaN", "[]"];
/// What a cell may be garbled to. A capital, a digit, `0` or `.` would only be another right board.
const GARBLES: [&str; 13] = ["x", "?", "=", "ㅁ", "C?", "?B", "0O", "1l", "ab", "é", "&", "(", ":"];

#[derive(Clone, Debug)]
struct Print {
    board: Board,
    mark: Value,
    printer: Printer,
}

impl Print {
    fn values(&self) -> Vec<Vec<Value>> {
        let tile =
            |tile: char| if tile == '.' { self.mark.clone() } else { Value::Text(tile.into()) };
        let id = |&id: &u32| if id == 0 { self.mark.clone() } else { Value::Bare(id.to_string()) };
        match &self.board {
            Board::Friends4(rows) => {
                rows.iter().map(|row| row.chars().map(tile).collect()).collect()
            }
            Board::BlockGame(rows) => rows.iter().map(|row| row.iter().map(id).collect()).collect(),
            _ => unreachable!(),
        }
    }

    fn text(&self) -> String {
        (self.printer.print)(&self.values())
    }

    /// Whether the text holds the whole board, so that any reader could read it back.
    fn shows_the_board(&self) -> bool {
        let values = self.values();
        let cells = || values.iter().flatten();
        let runs_together = cells().any(|cell| cell.text().len() != 1);
        let has_tiles = cells().any(|cell| *cell != self.mark);
        let is_blank = self.mark.text().trim().is_empty();
        has_tiles
            && !(self.printer.joins && runs_together)
            && !(is_blank && self.looks_like_a_margin())
    }

    /// Blanks that only fill the last rows, or the outer columns of bare lines, are what a margin is.
    fn looks_like_a_margin(&self) -> bool {
        let blanks_in =
            |row: &Vec<Value>| row.iter().map(|cell| *cell == self.mark).collect::<Vec<_>>();
        let mut rows: Vec<_> = self.values().iter().map(blanks_in).collect();
        let mut has_blank_floor = false;
        while rows.pop_if(|row| !row.contains(&false)).is_some() {
            has_blank_floor = true;
        }
        let first = &rows[0];
        let is_indented =
            self.printer.name.starts_with("bare") && (first[0] || first[first.len() - 1]);
        rows.iter().all(|row| row == first) && (is_indented || has_blank_floor)
    }
}

/// Friends 4 Block after some rounds, and now and then with its holes still open.
fn letters() -> impl Strategy<Value = Board> {
    let rows = boards::letters((2..9usize, 2..10usize), "AAABBX");
    (rows, 0..4usize, proptest::bool::weighted(0.2)).prop_map(|(rows, round, with_holes)| {
        let mut game = Friends4::new(&rows).unwrap();
        game.seek(round.min(game.rounds())).unwrap();
        let mut rows: Vec<Vec<_>> = game.board().iter().map(|row| row.chars().collect()).collect();
        let holes = game.next_step().filter(|_| with_holes).map(|step| step.cleared);
        holes.into_iter().flatten().for_each(|(row, col)| rows[row][col] = '.');
        Board::Friends4(rows.iter().map(String::from_iter).collect())
    })
}

fn ids() -> impl Strategy<Value = Board> {
    let squares = || (4..11usize).prop_map(|side| (side, side));
    let rows = prop_oneof![boards::pieces(squares(), 12, 1), boards::pieces(squares(), 12, 7)];
    (rows, 0..2usize).prop_map(|(rows, round)| {
        let mut game = BlockGame::new(&rows).unwrap();
        game.seek(round.min(game.rounds())).unwrap();
        Board::BlockGame(game.board())
    })
}

fn prints() -> impl Strategy<Value = Print> {
    let quoted = select(&QUOTED_MARKS[..]).prop_map(|mark| Value::Text(mark.into()));
    let bare = select(&BARE_MARKS[..]).prop_map(|mark| Value::Bare(mark.into()));
    let any_mark = prop_oneof![quoted, bare];
    let zero = Just(Value::Bare("0".into()));
    let marked =
        prop_oneof![4 => (letters(), any_mark.clone()), 1 => (ids(), zero), 1 => (ids(), any_mark)];
    (marked, select(PRINTERS))
        .prop_map(|((board, mark), printer)| Print { board, mark, printer })
        .prop_filter("the text must hold the board", Print::shows_the_board)
}

#[derive(Clone, Debug)]
enum Slip {
    /// `BB` for `B`.
    DoubledText,
    /// `B, B` for `B`.
    DoubledCell,
    Garbled(&'static str),
    Lost(&'static str),
}

fn slips() -> impl Strategy<Value = Slip> {
    prop_oneof![
        Just(Slip::DoubledText),
        Just(Slip::DoubledCell),
        select(&GARBLES[..]).prop_map(Slip::Garbled),
        select(&[" ", "'\"", "[]{}()<>"][..]).prop_map(Slip::Lost),
    ]
}

/// None if the print has nothing of the kind to lose.
fn with_slip(print: &Print, slip: &Slip, place: Index) -> Option<String> {
    let mut values = print.values();
    let at = place.index(values.len() * values[0].len());
    let (row, col) = (at / values[0].len(), at % values[0].len());
    let is_blank = print.mark.text().trim().is_empty();
    let (Value::Text(text) | Value::Bare(text)) = &mut values[row][col];
    match *slip {
        Slip::DoubledText => *text = text.repeat(2),
        // A word alone on a line of blanks is a title.
        Slip::Garbled("ab") if is_blank => return None,
        Slip::Garbled(garble) => *text = garble.into(),
        // These printers take their headings from the first row, and need the others to match.
        Slip::DoubledCell if print.printer.name == "pandas print" => return None,
        Slip::DoubledCell => {
            let cell = values[row][col].clone();
            values[row].insert(col, cell);
        }
        Slip::Lost(symbols) => {
            let mut text = print.text();
            let places: Vec<_> =
                text.match_indices(|symbol| symbols.contains(symbol)).map(|(at, _)| at).collect();
            text.remove(*(!places.is_empty()).then(|| place.get(&places))?);
            return Some(text);
        }
    }
    Some((print.printer.print)(&values))
}

#[test]
fn a_print_in_mid_game_reads_back_as_itself() {
    const CASES: u32 = 20_000;
    let refused = Cell::new(0);
    seeded::check(CASES, prints(), |print| {
        let text = print.text();
        match parse(&text, None) {
            Ok(parsed) => prop_assert_eq!(parsed.board, print.board, "\n{}", text),
            Err(_) => refused.set(refused.get() + 1),
        }
        Ok(())
    });
    println!("{} of {CASES} were refused", refused.get());
    assert!(refused.get() * 100 <= 2 * CASES, "{} of {CASES} were refused", refused.get());
}

#[test]
fn a_print_with_one_slip_is_refused_or_read_right() {
    let slipped = (prints(), slips(), any::<Index>())
        .prop_filter_map("the slip must apply", |(print, slip, place)| {
            Some((with_slip(&print, &slip, place)?, print))
        });
    seeded::check(40_000, slipped, |(text, print)| {
        if let Ok(parsed) = parse(&text, None) {
            prop_assert_eq!(parsed.board, print.board, "\n{}", text);
        }
        Ok(())
    });
}
