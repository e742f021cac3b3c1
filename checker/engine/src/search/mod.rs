//! The search for a small board on which someone's solution is wrong.
//!
//! It never calls the solution. The caller asks for a board, runs the solution however it must, and
//! reports what came back.

mod diagnosis;
mod hint;
mod shrink;
mod trials;

pub use hint::{Hint, MistakeCode};
pub use shrink::{cut, halvings, replace};
pub use trials::{Case, Mistake, Reduction, Trials, spelled};

use crate::sort::Sort;
use blockstep::internal::{Dice, Grid, Puzzle, with_rules};
use diagnosis::{Diagnosis, Likely};
use shrink::{Shrinker, size};
use std::cell::RefCell;

/// How many smaller boards are tried after shrinking, in case one leads somewhere smaller still.
const SECOND_OPINIONS: usize = 200;
/// A fault that needs a large board could be shrunk for minutes, to little gain.
const MOST_SHRINKS: usize = 3000;

/// A repair is confirmed on the search's own boards and on another seed's.
const SEEDS_KEPT: usize = 2;

type Kept = Vec<((Puzzle, u64), Vec<Case>)>;

/// The search's boards: the official examples, then the rest from small to large.
/// They take longer to make than a right solution takes to pass them, so the latest are kept.
pub fn cases(puzzle: Puzzle, seed: u64) -> Vec<Case> {
    thread_local!(static KEPT: RefCell<Kept> = RefCell::default());
    KEPT.with_borrow_mut(|kept| {
        let known = kept.iter().position(|(key, _)| *key == (puzzle, seed));
        let cases = known.map_or_else(|| new_cases(puzzle, seed), |index| kept.remove(index).1);
        kept.insert(0, ((puzzle, seed), cases.clone()));
        kept.truncate(SEEDS_KEPT);
        cases
    })
}

fn new_cases(puzzle: Puzzle, seed: u64) -> Vec<Case> {
    let (mut grids, mut trials) =
        with_rules!(puzzle, R => (R::official_examples(), R::trials(&mut Dice::new(seed))));
    trials.order_by(size);
    grids.append(&mut trials);
    let mut seen = std::collections::HashSet::new();
    grids.retain(|grid| seen.insert(grid.clone()));
    grids.into_iter().filter_map(|grid| Case::new(puzzle, grid)).collect()
}

enum Phase {
    Trying(std::vec::IntoIter<Case>),
    Shrinking(Shrinker),
    Diagnosing(Diagnosis),
    Done(Likely),
}

pub struct Search {
    puzzle: Puzzle,
    pub cases: Vec<Case>,
    phase: Phase,
    asked: Option<Case>,
    /// The smallest failing case so far, and the number that the solution gave for it.
    failure: Option<(Case, Option<f64>)>,
    second_opinions: usize,
    shrinks: usize,
}

impl Search {
    pub fn new(puzzle: Puzzle, seed: u64) -> Self {
        let cases = cases(puzzle, seed);
        let phase = Phase::Trying(cases.clone().into_iter());
        Self {
            puzzle,
            cases,
            phase,
            asked: None,
            failure: None,
            second_opinions: SECOND_OPINIONS,
            shrinks: 0,
        }
    }

    /// Puts a board ahead of all others, if it is an official one. Only before the search has begun.
    pub fn try_first(&mut self, grid: Grid) {
        let Some(own) = Case::new(self.puzzle, grid) else { return };
        self.cases.retain(|case| *case != own);
        self.cases.insert(0, own);
        self.phase = Phase::Trying(self.cases.clone().into_iter());
    }

    /// The next board to run the solution on, or None when the search is over.
    pub fn next_case(&mut self) -> Option<&Case> {
        while self.asked.is_none() {
            self.asked = match &mut self.phase {
                Phase::Trying(cases) => cases.next(),
                Phase::Shrinking(_) if self.shrinks == MOST_SHRINKS => None,
                Phase::Shrinking(shrinker) => shrinker.next_case().inspect(|_| self.shrinks += 1),
                Phase::Diagnosing(diagnosis) => diagnosis.next_case(),
                Phase::Done(_) => return None,
            };
            if self.asked.is_none() {
                self.phase = self.next_phase();
            }
        }
        self.asked.as_ref()
    }

    fn next_phase(&mut self) -> Phase {
        match (&self.phase, &self.failure) {
            (Phase::Shrinking(_), Some((failing, _))) => {
                let least = size(&failing.grid);
                let smaller = self.cases.iter().filter(|case| size(&case.grid) < least);
                let limit = std::mem::take(&mut self.second_opinions);
                Phase::Trying(smaller.take(limit).cloned().collect::<Vec<_>>().into_iter())
            }
            (Phase::Trying(_), Some((failing, got))) => {
                Phase::Diagnosing(Diagnosis::new(self.puzzle, failing, *got, &self.cases))
            }
            (Phase::Diagnosing(diagnosis), _) => Phase::Done(diagnosis.likely()),
            _ => Phase::Done(Likely::default()),
        }
    }

    /// Takes the solution's number for the last board, or None if it gave none.
    /// Returns whether that board is now the counterexample.
    pub fn report(&mut self, got: Option<f64>) -> bool {
        let Some(case) = self.asked.take() else { return false };
        match &mut self.phase {
            Phase::Diagnosing(diagnosis) => {
                diagnosis.observe(&case, got);
                return false;
            }
            _ if got == Some(case.answer as f64) => return false,
            Phase::Shrinking(shrinker) => shrinker.accept(case.grid.clone()),
            _ => self.phase = Phase::Shrinking(Shrinker::new(self.puzzle, case.grid.clone())),
        }
        self.failure = Some((case, got));
        true
    }

    /// Settles for the smallest failing board so far, and goes on to the diagnosis.
    /// Returns whether it was still shrinking.
    pub fn stop_shrinking(&mut self) -> bool {
        let is_shrinking =
            self.failure.is_some() && matches!(self.phase, Phase::Shrinking(_) | Phase::Trying(_));
        if is_shrinking {
            self.asked = None;
            self.phase = Phase::Trying(Vec::new().into_iter());
        }
        is_shrinking
    }

    /// The likely mistakes, once the search is over.
    pub fn mistakes(&self) -> Likely {
        if let Phase::Done(likely) = &self.phase { likely.clone() } else { Likely::default() }
    }
}

#[cfg(test)]
mod tests;
