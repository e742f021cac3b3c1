use super::*;
use blockstep::internal::{Field, Piece};
use blockstep::internal::{Rules, Stacks, Timeline};

const PUZZLES: [Puzzle; 2] = [Puzzle::Friends4, Puzzle::BlockGame];

fn search(puzzle: Puzzle, seed: u64, solution: &dyn Fn(&Grid) -> usize) -> (Search, usize) {
    let mut search = Search::new(puzzle, seed);
    let mut tried = 0;
    while let Some(case) = search.next_case() {
        assert!(with_rules!(puzzle, R => R::is_official(&case.grid)));
        let got = solution(&case.grid);
        search.report(Some(got as f64));
        tried += 1;
    }
    (search, tried)
}

#[test]
fn shrinking_that_is_stopped_goes_on_to_the_diagnosis_and_keeps_its_board() {
    let mut search = Search::new(Puzzle::Friends4, 1);
    assert!(!search.stop_shrinking());
    search.next_case();
    assert!(search.report(Some(0.0)));
    assert!(search.stop_shrinking());
    while search.next_case().is_some() {
        assert!(!search.report(Some(0.0)));
    }
    assert!(!search.stop_shrinking());
}

/// This tries the search on the models. `tests/e2e/search.spec.js` tries the models on real programs.
#[test]
fn the_search_catches_each_model_on_a_small_board_and_tells_it_from_the_others() {
    for puzzle in PUZZLES {
        // Most of the list is variants for each letter, and a sample of those is enough.
        let mistakes = with_rules!(puzzle, R => R::mistakes()).into_iter().enumerate();
        for (index, mistake) in mistakes.filter(|(index, _)| *index < 36 || index % 7 == 0) {
            let (search, _) = search(puzzle, index as u64, &mistake.answer);
            let (case, _) =
                search.failure.as_ref().unwrap_or_else(|| panic!("{:?} is missed", mistake.hint));
            assert!(case.grid.cells.len() <= 25, "{:?} {case:?}", mistake.hint);
            let Likely { hints, is_sure } = search.mistakes();
            match &mistake.hint {
                Some(hint) => assert!(hints.contains(hint), "{hint:?} {hints:?}"),
                None => assert!(hints.is_empty() || !is_sure, "{puzzle:?} {index} {hints:?}"),
            }
        }
    }
}

#[test]
fn an_unknown_mistake_is_not_named() {
    for puzzle in PUZZLES {
        let right = |grid: &Grid| Case::new(puzzle, grid.clone()).unwrap().answer;
        let solutions: [&dyn Fn(&Grid) -> usize; 5] = [
            // Large values alone, which is not the same as ids with gaps.
            &|grid| right(grid) * usize::from(grid.cells.iter().all(|&cell| cell < 10)),
            &|_| 0,
            &|_| 1,
            &|grid| right(grid) + 1,
            &|grid| right(grid).min(7),
        ];
        for solution in solutions {
            let (search, _) = search(puzzle, 1, solution);
            assert_eq!((search.failure.is_some(), search.mistakes().hints), (true, vec![]));
        }
    }
}

#[test]
fn a_mistake_that_needs_the_largest_board_is_found_in_few_tries() {
    for (puzzle, side) in [(Puzzle::Friends4, 30), (Puzzle::BlockGame, 50)] {
        let solution = |grid: &Grid| {
            Case::new(puzzle, grid.clone()).unwrap().answer
                + usize::from(grid.height == side && grid.width == side)
        };
        let (search, tried) = search(puzzle, 1, &solution);
        assert!(search.failure.is_some() && tried < 2000, "{tried}");
    }
}

#[test]
fn about_a_dozen_small_boards_catch_every_known_mistake() {
    for puzzle in PUZZLES {
        let (covering, mistakes) = covering_cases(puzzle, &cases(puzzle, 1));
        assert!((10..=14).contains(&covering.len()), "{}", covering.len());
        let first: Vec<_> = covering[..4].iter().flat_map(|(_, caught)| caught).collect();
        for mistake in &mistakes {
            let is_caught_early =
                first.iter().any(|&&index| mistakes[index].code() == mistake.code());
            assert!(is_caught_early, "the first four miss {:?}", mistake.hint);
            assert!(
                covering.iter().any(|(case, _)| (mistake.answer)(&case.grid) != case.answer),
                "{:?}",
                mistake.hint
            );
        }
    }
}

#[test]
fn a_solution_that_gives_up_late_is_caught() {
    let rounds = |grid: Grid| Timeline::new(Stacks::new(grid).unwrap()).rounds();
    assert_eq!(
        cases(Puzzle::Friends4, 1).into_iter().map(|case| rounds(case.grid)).max(),
        Some(224)
    );

    type Order = fn(&Piece) -> (isize, isize);
    let orders: [Order; 6] = [
        |piece| (piece.cells()[0].0 as isize, piece.cells()[0].1 as isize),
        |piece| (-(piece.corner.0 as isize), piece.corner.1 as isize),
        |piece| (piece.corner.1 as isize, piece.corner.0 as isize),
        |piece| (-(piece.corner.1 as isize), piece.corner.0 as isize),
        |piece| (piece.id as isize, 0),
        |piece| (-(piece.id as isize), 0),
    ];
    for order in orders {
        let passes = |case: Case| {
            let mut grid = case.grid;
            let mut pieces = Field::new(grid.clone()).unwrap().pieces.list.clone();
            pieces.sort_by_key(order);
            let mut sweep = || {
                let before = pieces.len();
                pieces.retain(|piece| {
                    let is_open = |(row, col)| (0..=row).all(|above| grid[(above, col)] == 0);
                    let goes = piece.gaps().into_iter().all(is_open);
                    if goes {
                        piece.cells().into_iter().for_each(|cell| grid[cell] = 0);
                    }
                    !goes
                });
                pieces.len() < before
            };
            (0..).take_while(|_| sweep()).count()
        };
        assert!(cases(Puzzle::BlockGame, 1).into_iter().map(passes).max() > Some(15));
    }
}
