//! Names the known mistakes that give the same wrong numbers as the solution.

use super::{Case, Mistake, Trials};
use crate::note::Note;
use crate::puzzle::{Puzzle, with_rules};

/// Boards on which a suspect is wrong, and boards taken without regard to it.
const PROBES_FOR_EACH_SUSPECT: usize = 10;
const GENERAL_PROBES: usize = 80;
const LARGEST_PROBE: usize = 400;
const LEAST_MATCHES: usize = 4;
/// Real programs differ a little from our model of their mistake.
const LEAST_AGREEMENT_PERCENT: usize = 80;

struct Suspect {
    mistake: Mistake,
    /// Of the boards on which it or the solution is wrong, where they gave the same number.
    matches: usize,
    differences: usize,
}

pub struct Diagnosis {
    suspects: Vec<Suspect>,
    probes: Vec<Case>,
}

impl Diagnosis {
    pub fn new(puzzle: Puzzle, failing: &Case, got: Option<f64>, cases: &[Case]) -> Self {
        let mut mistakes = with_rules!(puzzle, R => R::mistakes());
        mistakes.retain(|mistake| Some((mistake.answer)(&failing.grid) as f64) == got);
        let small: Vec<_> =
            cases.iter().filter(|case| case.grid.cells.len() <= LARGEST_PROBE).collect();
        let mut probes = spread(&small, if mistakes.is_empty() { 0 } else { GENERAL_PROBES });
        for mistake in &mistakes {
            let wrong = small.iter().filter(|case| (mistake.answer)(&case.grid) != case.answer);
            for case in spread(&wrong.copied().collect::<Vec<_>>(), PROBES_FOR_EACH_SUSPECT) {
                if !probes.contains(&case) {
                    probes.push(case);
                }
            }
        }
        probes.retain(|case| case != failing);
        let suspect = |mistake| Suspect { mistake, matches: 1, differences: 0 };
        Self { suspects: mistakes.into_iter().map(suspect).collect(), probes }
    }

    pub fn next_case(&mut self) -> Option<Case> {
        self.probes.pop()
    }

    pub fn observe(&mut self, case: &Case, got: Option<f64>) {
        for suspect in &mut self.suspects {
            let predicted = (suspect.mistake.answer)(&case.grid);
            if Some(predicted as f64) != got {
                suspect.differences += 1;
            } else if predicted != case.answer {
                suspect.matches += 1;
            }
        }
    }

    /// The suspects that fit best, if they fit well enough.
    pub fn likely(&self) -> Vec<Note> {
        let agreement =
            |suspect: &Suspect| suspect.matches * 100 / (suspect.matches + suspect.differences);
        let proven = || self.suspects.iter().filter(|suspect| suspect.matches >= LEAST_MATCHES);
        let bar = proven().map(agreement).fold(LEAST_AGREEMENT_PERCENT, usize::max);
        let best = proven().filter(|suspect| agreement(suspect) >= bar);
        let mut notes: Vec<_> = best.map(|suspect| suspect.mistake.note.clone()).collect();
        notes.dedup();
        notes
    }
}

/// Up to `count` of the cases, evenly spaced.
fn spread(cases: &[&Case], count: usize) -> Vec<Case> {
    let count = count.min(cases.len());
    (0..count).map(|index| cases[index * cases.len() / count].clone()).collect()
}
