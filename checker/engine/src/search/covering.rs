//! A few small boards that between them catch every known mistake, for typing into the judge.

use super::shrink::size;
use super::trials::{Case, Mistake, Trials};
use blockstep::internal::{Puzzle, with_rules};

const DOZEN: usize = 12;
const MOST_CELLS: usize = 36;

/// A board, and the mistakes that it catches, by their places in the puzzle's list.
pub type Catcher = (Case, Vec<usize>);

/// The most telling first.
pub fn covering_cases(puzzle: Puzzle, cases: &[Case]) -> (Vec<Catcher>, Vec<Mistake>) {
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
            caught.iter().for_each(|&index| catches[index] += 1);
            chosen.push((case.clone(), caught));
        }
    }
    (by_news(chosen, &mistakes), mistakes)
}

/// Each is the one that catches the most named mistakes that none before it does, and then the most variants.
fn by_news(mut rest: Vec<Catcher>, mistakes: &[Mistake]) -> Vec<Catcher> {
    let mut ordered: Vec<Catcher> = Vec::new();
    while !rest.is_empty() {
        let old = || ordered.iter().flat_map(|(_, caught)| caught);
        let news = |(case, caught): &Catcher| {
            let mut codes: Vec<_> =
                caught.iter().filter_map(|&index| mistakes[index].code()).collect();
            codes.retain(|&code| old().all(|&index| mistakes[index].code() != Some(code)));
            codes.dedup();
            let is_new = |index: usize| old().all(|&other| other != index);
            let variants =
                caught.iter().filter(|&&index| mistakes[index].hint.is_some() && is_new(index));
            (codes.len(), variants.count(), std::cmp::Reverse(size(&case.grid)))
        };
        let best = (0..rest.len()).max_by_key(|&index| news(&rest[index])).unwrap_or(0);
        ordered.push(rest.remove(best));
    }
    ordered
}
