mod extremes;
mod other_boards;

use super::*;
use blockstep::internal::Rules;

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
        for (index, mistake) in mistakes.filter(|(index, _)| *index < 37 || index % 7 == 0) {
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
fn each_board_for_the_judge_tests_what_it_says_and_no_known_mistake_passes_all() {
    for puzzle in PUZZLES {
        let (boards, mistakes) = with_rules!(puzzle, R => (R::for_the_judge(), R::mistakes()));
        let catches = |grid: &Grid, mistake: &Mistake| {
            (mistake.answer)(grid) != Case::new(puzzle, grid.clone()).unwrap().answer
        };
        assert_eq!(boards.len(), 12);
        for (tests, grid) in &boards {
            let is_tested =
                |mistake: &&Mistake| mistake.hint.is_some_and(|hint| hint.code == *tests);
            let mut variants = mistakes.iter().filter(is_tested);
            assert!(variants.any(|mistake| catches(grid, mistake)), "{tests:?}");
        }
        for mistake in &mistakes {
            let first = boards.iter().position(|(_, grid)| catches(grid, mistake));
            let letter = mistake.hint.and_then(|hint| hint.letter);
            let latest = if letter.is_some_and(|letter| "XOZA".contains(letter)) { 0 } else { 11 };
            assert!(first.is_some_and(|first| first <= latest), "{:?}", mistake.hint);
        }
    }
}

#[test]
fn every_small_size_and_every_side_is_tried_with_a_score() {
    let sizes_of = |puzzle| -> Vec<_> {
        let scoring = new_cases(puzzle, 1).into_iter().filter(|case| case.answer > 0);
        scoring.map(|case| (case.grid.height, case.grid.width)).collect()
    };
    let sizes = sizes_of(Puzzle::Friends4);
    assert!((2..=10).all(|height| (2..=10).all(|width| sizes.contains(&(height, width)))));
    assert!((2..=30).all(|side| sizes.iter().any(|size| size.0 == side)));
    assert!((2..=30).all(|side| sizes.iter().any(|size| size.1 == side)));
    let sizes = sizes_of(Puzzle::BlockGame);
    assert!((4..=50).all(|side| sizes.contains(&(side, side))));
}

#[test]
fn a_solution_that_gives_up_late_is_caught() {
    let most = |puzzle, side, measures: &[extremes::Measure]| -> Vec<_> {
        measures
            .iter()
            .map(|&(_, measure)| measure(&extremes::ours(puzzle, side, measure)))
            .collect()
    };
    assert_eq!(most(Puzzle::Friends4, 30, &extremes::OF_FRIENDS4), [224, 900, 28, 28, 14]);
    assert_eq!(
        most(Puzzle::BlockGame, 50, &extremes::OF_BLOCK_GAME),
        [49, 25, 25, 49, 48, 48, 48, 200, 200]
    );
}
