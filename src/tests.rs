//! Properties of the private parts: the generator, the explanations and the writers.

use crate::alphabet::Alphabet;
use crate::blockgame::rules::Field;
use crate::explain::Explain;
use crate::friends4::rules::Stacks;
use crate::generate::{Recipe, generate};
use crate::grid::Grid;
use crate::parse::{compact, lenient::read, plain};
use crate::puzzle::{Puzzle, Rules};
use crate::timeline::Timeline;
use crate::with_rules;
use crate::write;
use proptest::prelude::*;
use proptest::sample::select;

#[path = "../tests/seeded/mod.rs"]
pub mod seeded;

/// Generated boards of many sizes, at their start or at their end, which has empty cells.
pub fn any_board() -> impl Strategy<Value = (Puzzle, Grid)> {
    let recipes = (1..=16usize, 1..=16usize, 1..=30usize)
        .prop_map(|(height, width, count)| Recipe { height, width, count, long_chain: false });
    (select(&Puzzle::ALL[..]), recipes, 0..1000u64, any::<bool>()).prop_map(
        |(puzzle, recipe, seed, is_over)| {
            let start = generate(puzzle, recipe, seed).unwrap();
            let end =
                || with_rules!(puzzle, R => R::new(start.clone()).unwrap().play_out().1.grid());
            (puzzle, if is_over { end() } else { start })
        },
    )
}

fn outcome(puzzle: Puzzle, recipe: Recipe, seed: u64) -> (usize, Grid) {
    let grid = generate(puzzle, recipe, seed).unwrap();
    assert_eq!(generate(puzzle, recipe, seed).unwrap(), grid);
    with_rules!(puzzle, R => {
        let (rounds, end) = R::new(grid).unwrap().play_out();
        (rounds, end.grid())
    })
}

#[test]
fn generated_boards_last_several_rounds_and_leave_something() {
    for (seed, puzzle) in (0..12).flat_map(|seed| Puzzle::ALL.map(|puzzle| (seed, puzzle))) {
        for (side, count) in [(4, 3), (5, 3), (6, 4), (10, 12), (30, 26), (50, 200)] {
            let (rounds, end) = outcome(
                puzzle,
                Recipe { height: side, width: side, count, long_chain: false },
                seed,
            );
            assert!(
                rounds > 1 && end.cells.iter().any(|&cell| cell != 0),
                "{puzzle:?} {side} {seed}"
            );
        }
    }
}

#[test]
fn long_chains_are_long() {
    for (puzzle, side, count, least) in [
        (Puzzle::Friends4, 8, 4, 8),
        (Puzzle::Friends4, 30, 2, 15),
        (Puzzle::Friends4, 30, 26, 50),
        (Puzzle::BlockGame, 10, 12, 6),
        (Puzzle::BlockGame, 50, 60, 30),
    ] {
        let (rounds, _) =
            outcome(puzzle, Recipe { height: side, width: side, count, long_chain: true }, 1);
        assert!(rounds >= least, "{puzzle:?} {side}: {rounds}");
    }
}

/// A game that only counts down, and so can be longer than any board of a handy size.
#[derive(Clone)]
struct Countdown(u32);

impl Rules for Countdown {
    type Round = ();
    const PUZZLE: Puzzle = Puzzle::BlockGame;
    const NAME: &str = "";
    const ALPHABET: Alphabet = Alphabet::Ids;
    const OFFICIAL: &str = "";
    const TAKES_SIZE: bool = false;

    fn new(grid: Grid) -> crate::error::Result<Self> {
        Ok(Self(grid.cells[0]))
    }
    fn is_official(_: &Grid) -> bool {
        false
    }
    fn find(&self, (): &mut ()) -> bool {
        self.0 > 0
    }
    fn apply(&mut self, (): &()) -> usize {
        self.0 -= 1;
        2
    }
    fn grid(&self) -> Grid {
        Grid::from_fn(1, 1, |_| self.0)
    }
}

#[test]
fn seeking_survives_the_checkpoints_being_thinned() {
    for rounds in [511, 512, 513, 1024, 5000] {
        let mut timeline = Timeline::new(Countdown(rounds as u32));
        for round in (0..=rounds).rev() {
            timeline.seek(round).unwrap();
            assert_eq!(
                (timeline.position().0 as usize, timeline.score()),
                (rounds - round, 2 * round)
            );
        }
    }
}

#[test]
fn every_form_we_write_reads_back_the_same() {
    seeded::check(800, any_board(), |(puzzle, grid)| {
        let [link, packed] = [write::spellings::link(puzzle, &grid), compact::write(puzzle, &grid)]
            .map(Result::unwrap);
        let spaced = write::plain(puzzle, &grid);
        let sources = write::spellings::sources(puzzle, &grid, 7);
        for text in [&link, &packed, &spaced] {
            assert_eq!(plain::read(text, None), Ok((puzzle, grid.clone())), "{text}");
        }
        let fields: Vec<_> = sources.programmers.into_iter().map(|(_, value)| value).collect();
        for text in [
            link,
            packed,
            spaced,
            sources.python,
            sources.java,
            sources.cpp,
            sources.javascript,
            fields.join("\t"),
        ] {
            let reading = read(&text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!((reading.puzzle, &reading.grid), (puzzle, &grid), "{text}");
            assert!(
                reading
                    .notes
                    .iter()
                    .all(|note| ["unofficial", "puzzle_assumed"].contains(&note.code)),
                "{text}"
            );
        }
        Ok(())
    });
}

#[test]
fn the_fates_of_all_tiles_add_up_to_the_game() {
    let boards = any_board().prop_filter("of tiles", |(puzzle, _)| *puzzle == Puzzle::Friends4);
    seeded::check(120, boards, |(_, grid)| {
        let start = Stacks::new(grid.clone()).unwrap();
        let mut game = crate::Friends4::from_grid(grid.clone()).unwrap();
        let steps: Vec<_> = std::iter::from_fn(|| game.next_step()).collect();
        let mut cleared = vec![Vec::new(); steps.len()];
        let mut end = Grid::blank(grid.height, grid.width);
        for (cell, fate) in grid.positions().filter_map(|cell| Some((cell, start.fate(cell)?))) {
            match fate.goes_in {
                Some(round) => cleared[round - 1].push(fate.ends_at),
                None => end[fate.ends_at] = grid[cell],
            }
        }
        cleared.iter_mut().for_each(|cells| cells.sort());
        assert_eq!(cleared, steps.into_iter().map(|step| step.cleared).collect::<Vec<_>>());
        assert_eq!(end, start.play_out().1.grid());
        Ok(())
    });
}

#[test]
fn a_piece_names_what_holds_it() {
    // 2 can go, and frees 1. 4 has its gaps beneath it, and covers 5 for ever.
    let rows = "....444./.....4../......5./....3555/12..333./1222..../11......";
    let field = Field::new(plain::read(rows, None).unwrap().1).unwrap();
    let why = |cell| {
        let fate = field.fate(cell).unwrap();
        (
            fate.goes_in,
            fate.obstacle.map(|obstacle| (obstacle.gap, obstacle.cover.map(|(id, _)| id))),
        )
    };
    assert_eq!(why((5, 2)), (Some(1), None));
    assert_eq!(why((6, 0)), (Some(2), Some(((5, 1), Some(2)))));
    assert_eq!(why((0, 4)), (None, Some(((1, 4), None))));
    assert_eq!(why((2, 6)), (None, Some(((2, 5), Some(4)))));
    assert_eq!(field.fate((0, 0)), None);
}
