//! Boards as people paste them.
#![cfg(not(target_arch = "wasm32"))]

mod seeded;

use blockstep::{Board, ErrorCode, Puzzle, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cell::Cell;

/// The board with `/` between rows and then its notes' codes, or the error's code and place.
fn read(text: &str) -> String {
    match parse(text, None) {
        Ok(parsed) => {
            let rows = match parsed.board {
                Board::Friends4(rows) => rows,
                Board::BlockGame(rows) => rows
                    .iter()
                    .map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
                    .collect(),
                _ => unreachable!(),
            };
            parsed.notes.iter().fold(rows.join("/"), |text, note| format!("{text} {}", note.code))
        }
        Err(error) => [error.row(), error.col()]
            .iter()
            .flatten()
            .fold(error.code().as_str().into(), |text, index| format!("{text} {index}")),
    }
}

/// `spellings.txt` has a line `== result` and then, until the next, texts split by lines `--`.
#[test]
fn every_spelling_gives_its_result() {
    let mut failures = Vec::new();
    let all =
        include_str!("spellings.txt").replace("\r\n", "\n").replace('⇥', "\t").replace('␍', "\r");
    for group in all.split("\n== ").skip(1) {
        let (expected, texts) = group.split_once('\n').unwrap();
        for text in texts.split("\n--\n").filter(|text| read(text) != expected) {
            failures.push(format!("{text}\n  gave {}, not {expected}", read(text)));
        }
    }
    assert!(all.matches("\n--\n").count() > 100);
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn a_given_puzzle_picks_among_boards_and_is_held_to() {
    let both = "['AAB', 'AAC']\n[[1,0,0],[1,1,1]]";
    assert_eq!(
        parse(both, Some(Puzzle::BlockGame)).unwrap().board,
        Board::BlockGame(vec![vec![1, 0, 0], vec![1, 1, 1]])
    );
    assert_eq!(parse("AAB/AAC", Some(Puzzle::BlockGame)).unwrap_err().code(), ErrorCode::BadId);
    assert_eq!(parse("100/111", Some(Puzzle::Friends4)).unwrap_err().code(), ErrorCode::BadTile);
}

#[test]
fn text_past_the_limits_is_refused() {
    for text in [
        " ".repeat((4 << 20) + 1),
        "[".repeat(100_000),
        "AB\n".repeat(513),
        format!("{0}\n{0}", "A".repeat(513)),
        "0,".repeat(1_000_000),
        "[0,0],".repeat(500_000),
        "v1:f:99999999999999999999x2:0".into(),
    ] {
        assert_eq!(parse(&text, None).unwrap_err().code(), ErrorCode::TooLarge, "{}", &text[..20]);
    }
}

#[test]
fn a_board_is_found_in_a_great_deal_of_other_text() {
    for filler in ["\n", " ", "// a remark on line 12\n", "그냥 글입니다 "] {
        let filler = filler.repeat((1 << 20) / filler.len());
        let note = if filler.trim().is_empty() { "" } else { " skipped" };
        assert_eq!(read(&format!("{filler}\nAAB\nAAC\n{filler}")), format!("AAB/AAC{note}"));
    }
}

#[test]
fn the_largest_boards_are_read() {
    let row = format!("[\n{}],\n", "  0,\n".repeat(512));
    assert_eq!(
        parse(&format!("[{}]", row.repeat(512)), None).unwrap().board,
        Board::BlockGame(vec![vec![0; 512]; 512])
    );
}

#[test]
fn no_text_panics() {
    let scraps: Vec<_> = "[ ] { } ( ) \" ' ` \"\"\" /* */ // # , ; | : = / \\ < > <br> \n \n \t A AB AAB x ab 0 1 12 111 -1 1. . - _ m n 가 “ 😀 None v1: f: b: 2x2: board".split(' ').chain([" "]).collect();
    let samples: Vec<_> = include_str!("spellings.txt").split("\n--\n").collect();
    let edit = (any::<Index>(), 0..2usize, select(scraps));
    let texts =
        prop_oneof![(select(samples), vec(edit.clone(), 1..4)), (Just(""), vec(edit, 1..24))];
    let accepted = Cell::new(0);
    seeded::check(60_000, texts, |(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, removed, scrap) in edits {
            let at = place.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), scrap.chars());
        }
        accepted.set(accepted.get() + usize::from(parse(&String::from_iter(text), None).is_ok()));
        Ok(())
    });
    assert!(accepted.get() > 5000, "the texts should reach every step, but {accepted:?} were read");
}

#[test]
fn a_bad_shape_points_at_the_slip() {
    let refusal = |text: &str| parse(text, None).unwrap_err().to_string();
    let example = "......4.../.....44.../....3.4.../...23...55/122233...5/111......5";
    let slipped = format!("{}{}", "........../".repeat(4), example.replace("1222", "1232"));
    assert_eq!(
        refusal(&slipped),
        "Row 8, column 2: This 3 belongs to no piece. With 2 here, the board is valid."
    );
    assert_eq!(
        refusal("1000/1110/0000/1000/1110"),
        "Row 0, column 0: Id 1 is used for two pieces, here and at [3][0]. Give each its own."
    );
    assert_eq!(
        refusal("100/119"),
        "Row 1, column 2: This 9 belongs to no piece. With 1 here, the board is valid."
    );
    // Either end of the row could be the slip.
    assert_eq!(
        refusal("0100/1111"),
        "Row 0, column 1: The cells of id 1 are not one J, L or T piece."
    );
    assert!(refusal("1e1 0 0\n10 10 10").contains("“1e1” has an exponent"));
}
