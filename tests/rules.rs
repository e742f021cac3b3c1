//! The simulators, through the native API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "seeded/boards.rs"]
mod boards;
mod model;
mod seeded;

use blockstep::{BlockGame, ErrorCode, Friends4};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn official_example_1_step_by_step() {
    let mut game = Friends4::new(&["CCBDE", "AAADE", "AAABF", "CCBBF"]).unwrap();
    let first = game.next_step().unwrap();
    assert_eq!(first.squares, [(1, 0), (1, 1)]);
    assert_eq!(first.cleared, [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]);
    let falls: Vec<_> = first.falls.iter().map(|fall| (fall.col, fall.from, fall.to)).collect();
    assert_eq!(falls, [(0, 0, 2), (1, 0, 2), (2, 0, 2)]);
    assert_eq!(first.board, ["...DE", "...DE", "CCBBF", "CCBBF"]);
    let second = game.next_step().unwrap();
    assert_eq!((second.round, second.score, second.squares), (2, 14, vec![(2, 0), (2, 2)]));
    assert_eq!(second.board, ["....E", "....E", "...DF", "...DF"]);
    assert_eq!((game.next_step(), game.next_step()), (None, None));
}

#[test]
fn official_example_2_step_by_step() {
    let mut game: Friends4 = "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ".parse().unwrap();
    let first = game.next_step().unwrap();
    assert_eq!((first.score, first.squares), (11, vec![(1, 0), (1, 4), (2, 1)]));
    assert_eq!(first.board, ["...A..", "...A..", "T.TFNT", "TTFRAA", "TTMMMF", "TMMTTJ"]);
    let second = game.next_step().unwrap();
    assert_eq!((second.score, second.squares), (15, vec![(3, 0)]));
    assert_eq!(game.next_step(), None);
}

#[test]
fn official_block_game_step_by_step() {
    let rows = "......4.../.....44.../....3.4.../...23...55/122233...5/111......5";
    let mut game: BlockGame = format!("{}{rows}", "........../".repeat(4)).parse().unwrap();
    let first = game.next_step().unwrap();
    assert_eq!((first.pieces, first.drops), (vec![2], vec![(7, 1), (7, 2)]));
    assert_eq!(first.cleared, [(7, 3), (8, 1), (8, 2), (8, 3)]);
    let second = game.next_step().unwrap();
    assert_eq!((second.pieces, second.drops, second.score), (vec![1], vec![(8, 1), (8, 2)], 2));
    assert_eq!(second.board[8], [0, 0, 0, 0, 3, 3, 0, 0, 0, 5]);
    assert_eq!(game.next_step(), None);
}

/// Mostly small; now and then tall or wide enough to cross the words that the crate packs bits in.
fn sizes() -> impl boards::Sizes {
    prop_oneof![
        16 => (1..10usize, 1..10usize),
        2 => (28..140usize, 1..10usize),
        2 => (1..10usize, 28..140usize),
        1 => (30..45usize, 30..45usize),
    ]
}

#[test]
fn friends4_matches_the_naive_model() {
    let tiles = select(&["AB", "ABZ", "AAAB", "AAB.", "X"][..]);
    seeded::check(2000, tiles.prop_flat_map(|tiles| boards::letters(sizes(), tiles)), |rows| {
        model::check_friends4(&rows);
        Ok(())
    });
}

#[test]
fn block_game_matches_dropping_black_blocks() {
    let kinds = (select(&[5, 7, 12][..]), select(&[1, 7, 700][..]));
    seeded::check(
        500,
        kinds.prop_flat_map(|(kinds, step)| boards::pieces(sizes(), kinds, step)),
        |rows| {
            model::check_block_game(&rows);
            Ok(())
        },
    );
}

#[test]
fn seeking_gives_the_board_that_stepping_does() {
    let nested: Vec<_> =
        (0..512usize).map(|row| ["AA", "BB", "CC"][row.min(511 - row) % 3]).collect();
    let mut game = Friends4::new(&nested).unwrap();
    let mut boards = vec![(game.board(), 0)];
    boards.extend(std::iter::from_fn(|| game.next_step().map(|step| (step.board, step.score))));
    assert_eq!(game.rounds(), 256);
    let mut rng = Rng::with_seed(3);
    for round in (0..300).map(|_| rng.usize(..=256)) {
        game.seek(round).unwrap();
        assert_eq!((game.round(), (game.board(), game.score())), (round, boards[round].clone()));
        assert_eq!(
            game.next_step().map(|step| step.board),
            boards.get(round + 1).map(|next| next.0.clone())
        );
    }
}

#[test]
fn asking_for_the_answer_or_a_bad_round_moves_nothing() {
    let mut game: Friends4 = "AA/BB/BB/AA".parse().unwrap();
    game.next_step();
    assert_eq!((game.answer(), game.rounds()), (8, 2));
    assert_eq!(game.seek(3).unwrap_err().code(), ErrorCode::BadRound);
    assert_eq!((game.round(), game.score()), (1, 4));
}

#[test]
fn a_board_of_empty_cells_has_no_rounds() {
    assert_eq!(Friends4::new(&["..", ".."]).unwrap().rounds(), 0);
    assert_eq!(BlockGame::new(&[[0]]).unwrap().rounds(), 0);
}

#[test]
fn bad_rows_are_refused_with_their_place() {
    use ErrorCode::*;
    let letters = |rows: &[&str]| Friends4::new(rows).unwrap_err();
    let ids = |rows: &[&[u32]]| BlockGame::new(rows).unwrap_err();
    for (error, code, row, col) in [
        (letters(&[]), Empty, None, None),
        (letters(&["", ""]), Empty, None, None),
        (letters(&["AAA", "AA", "AAA"]), Ragged, Some(1), None),
        (letters(&["AA", "AAA", "AAA"]), Ragged, Some(0), None),
        (letters(&["AA", "A가"]), BadTile, Some(1), Some(1)),
        (letters(&["A"; 513]), TooLarge, None, None),
        (ids(&[&[0; 513]]), TooLarge, Some(0), None),
        (ids(&[&[0, 1_000_000]]), BadId, Some(0), Some(1)),
        (ids(&[&[0, 3, 3], &[3, 3, 0]]), BadShape, Some(0), Some(1)),
        (ids(&[&[0, 1, 0, 0], &[1, 1, 1, 1]]), BadShape, Some(0), Some(1)),
        (ids(&[&[0, 0, 5, 0, 0, 0, 5], &[5, 5, 5, 0, 5, 5, 5]]), BadShape, Some(0), Some(2)),
    ] {
        assert_eq!((error.code(), error.row(), error.col()), (code, row, col), "{error}");
    }
}

#[test]
fn only_the_twelve_shapes_are_pieces() {
    let board = |bits: u16| -> Vec<Vec<u32>> {
        (0..4)
            .map(|row| (0..4).map(|col| u32::from(bits >> (row * 4 + col) & 1)).collect())
            .collect()
    };
    let accepted = (1..=u16::MAX).filter(|&bits| BlockGame::new(&board(bits)).is_ok());
    // Each shape has six places on a 4×4 board.
    assert_eq!(accepted.count(), 12 * 6);
}
