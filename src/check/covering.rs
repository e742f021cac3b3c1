//! A few small boards that between them catch every known mistake, for typing into the judge.

use super::shrink::size;
use super::{Case, Trials};
use crate::puzzle::Puzzle;
use crate::registry::with_rules;

const DOZEN: usize = 12;
const MOST_CELLS: usize = 36;

pub fn covering_cases(puzzle: Puzzle, cases: &[Case]) -> Vec<Case> {
    let mistakes = with_rules!(puzzle, R => R::mistakes());
    let caught_by = |case: &Case| -> Vec<usize> {
        (0..mistakes.len())
            .filter(|&index| (mistakes[index].answer)(&case.grid) != case.answer)
            .collect()
    };
    let small = cases.iter().rev().filter(|case| case.grid.cells.len() <= MOST_CELLS);
    let mut candidates: Vec<_> = small.map(|case| (case, caught_by(case))).collect();
    let mut chosen = Vec::new();
    let mut catches = vec![0; mistakes.len()];
    // Once all are caught, the rest of the dozen catch them again, as real programs vary.
    for times in 0..DOZEN {
        while times == 0 || chosen.len() < DOZEN {
            let worth = |(case, caught): &(&Case, Vec<usize>)| {
                let wanted = caught.iter().filter(|&&index| catches[index] <= times);
                // A mistake with many variants, such as one for each letter, would fill the dozen alone.
                let codes: Vec<_> = wanted.map(|&index| mistakes[index].code()).collect();
                let count = if times == 0 {
                    codes.len()
                } else {
                    codes.chunk_by(|a, b| a == b).skip(1).count()
                };
                count * 1000 / (case.grid.cells.len() + MOST_CELLS)
            };
            let best = (0..candidates.len()).max_by_key(|&index| worth(&candidates[index]));
            let Some(best) = best.filter(|&best| worth(&candidates[best]) > 0) else { break };
            let (case, caught) = candidates.remove(best);
            caught.into_iter().for_each(|index| catches[index] += 1);
            chosen.push(case.clone());
        }
    }
    chosen.sort_by_cached_key(|case| size(&case.grid));
    chosen
}
