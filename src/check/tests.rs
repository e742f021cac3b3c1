use super::*;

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

/// This tries the search on the models. `tests/e2e/search.spec.js` tries the models on real programs.
#[test]
fn the_search_catches_each_model_on_a_small_board_and_tells_it_from_the_others() {
    for puzzle in Puzzle::ALL {
        // Most of the list is variants for each letter, and a sample of those is enough.
        let mistakes = with_rules!(puzzle, R => R::mistakes()).into_iter().enumerate();
        for (index, mistake) in mistakes.filter(|(index, _)| *index < 26 || index % 7 == 0) {
            let (search, _) = search(puzzle, index as u64, &mistake.answer);
            let (case, _) =
                search.failure.as_ref().unwrap_or_else(|| panic!("{:?} is missed", mistake.note));
            assert!(case.grid.cells.len() <= 25, "{:?} {case:?}", mistake.note);
            assert!(
                search.mistakes().contains(&mistake.note),
                "{:?} {:?}",
                mistake.note,
                search.mistakes()
            );
        }
    }
}

#[test]
fn an_unknown_mistake_is_not_named() {
    for puzzle in Puzzle::ALL {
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
            assert_eq!((search.failure.is_some(), search.mistakes()), (true, &[][..]));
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
    for puzzle in Puzzle::ALL {
        let covering = covering_cases(puzzle, &cases(puzzle, 1));
        assert!((10..=14).contains(&covering.len()), "{}", covering.len());
        for mistake in with_rules!(puzzle, R => R::mistakes()) {
            assert!(
                covering.iter().any(|case| (mistake.answer)(&case.grid) != case.answer),
                "{:?}",
                mistake.note
            );
        }
    }
}
