//! Names the known mistakes that give the same wrong numbers as the solution.

use super::hint::Hint;
use super::trials::{Case, Mistake, Trials};
use blockstep::internal::{Puzzle, with_rules};

/// Boards on which a suspect is wrong, and boards taken without regard to it.
const PROBES_FOR_EACH_SUSPECT: usize = 10;
/// Boards on which two suspects differ.
const PROBES_FOR_EACH_PAIR: usize = 8;
const GENERAL_PROBES: usize = 80;
const LARGEST_PROBE: usize = 400;
const LEAST_MATCHES: usize = 4;

/// How nearly a solution's numbers are a mistake's, in percent.
struct Fit {
    /// Of the solution's wrong numbers, those that the mistake gives too.
    explained: usize,
    /// Of the mistake's wrong numbers, those that the solution gives too.
    shared: usize,
}

/// Enough by itself.
const SURE: Fit = Fit { explained: 90, shared: 90 };
/// Enough if a replay bears it out. A real program may make a mistake in only some of the places
/// where our model of it does.
const NEAR: Fit = Fit { explained: 90, shared: 30 };

struct Suspect {
    mistake: Mistake,
    /// The boards on which it is wrong, and those of them on which the solution says the same.
    wrong: usize,
    matches: usize,
}

#[derive(Clone, Debug, Default, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Likely {
    pub hints: Vec<Hint>,
    /// If not, other faults may give the same numbers, and only a replay can tell which this is.
    pub is_sure: bool,
}

pub struct Diagnosis {
    suspects: Vec<Suspect>,
    probes: Vec<Case>,
    /// The boards on which the solution is wrong.
    wrong: usize,
}

impl Diagnosis {
    pub fn new(puzzle: Puzzle, failing: &Case, got: Option<f64>, cases: &[Case]) -> Self {
        let mut mistakes = with_rules!(puzzle, R => R::mistakes());
        mistakes.retain(|mistake| Some((mistake.answer)(&failing.grid) as f64) == got);
        if mistakes.iter().all(|mistake| mistake.hint.is_none()) {
            mistakes.clear();
        }
        let mut probes = probes_for(&mistakes, cases);
        probes.retain(|case| case != failing);
        let suspect = |mistake| Suspect { mistake, wrong: 1, matches: 1 };
        Self { suspects: mistakes.into_iter().map(suspect).collect(), probes, wrong: 1 }
    }

    pub fn next_case(&mut self) -> Option<Case> {
        self.probes.pop()
    }

    pub fn observe(&mut self, case: &Case, got: Option<f64>) {
        self.wrong += usize::from(got != Some(case.answer as f64));
        for suspect in &mut self.suspects {
            let predicted = (suspect.mistake.answer)(&case.grid);
            if predicted != case.answer {
                suspect.wrong += 1;
                suspect.matches += usize::from(got == Some(predicted as f64));
            }
        }
    }

    /// The mistakes that come nearest, if they fit well enough. A runner-up is never named.
    pub fn likely(&self) -> Likely {
        let explained = |suspect: &Suspect| suspect.matches * 100 / self.wrong;
        let shared = |suspect: &Suspect| suspect.matches * 100 / suspect.wrong;
        let nearness = |suspect: &Suspect| explained(suspect) + shared(suspect);
        let fits = |suspect: &Suspect, fit: &Fit| {
            suspect.matches >= LEAST_MATCHES
                && explained(suspect) >= fit.explained
                && shared(suspect) >= fit.shared
        };
        let nearest = self.suspects.iter().map(nearness).max();
        let best = || self.suspects.iter().filter(|suspect| Some(nearness(suspect)) == nearest);
        let mut hints: Vec<_> =
            best().map(|suspect| suspect.mistake.hint.filter(|_| fits(suspect, &NEAR))).collect();
        hints.dedup();
        let is_sure = hints.len() == 1 && best().all(|suspect| fits(suspect, &SURE));
        Likely { is_sure, hints: hints.into_iter().flatten().collect() }
    }
}

fn probes_for(suspects: &[Mistake], cases: &[Case]) -> Vec<Case> {
    let small: Vec<_> =
        cases.iter().filter(|case| case.grid.cells.len() <= LARGEST_PROBE).collect();
    let right: Vec<_> = small.iter().map(|case| case.answer).collect();
    let answers_of =
        |suspect: &Mistake| small.iter().map(|case| (suspect.answer)(&case.grid)).collect();
    let answers: Vec<Vec<usize>> = suspects.iter().map(answers_of).collect();
    let mut probes = spread(&small, if suspects.is_empty() { 0 } else { GENERAL_PROBES });
    let mut tell_apart = |one: &[usize], other: &[usize], count| {
        let differing = (0..small.len()).filter(|&index| one[index] != other[index]);
        for case in spread(&differing.map(|index| small[index]).collect::<Vec<_>>(), count) {
            if !probes.contains(&case) {
                probes.push(case);
            }
        }
    };
    for (index, suspect) in suspects.iter().enumerate() {
        tell_apart(&answers[index], &right, PROBES_FOR_EACH_SUSPECT);
        for other in (0..index).filter(|&other| suspects[other].hint != suspect.hint) {
            tell_apart(&answers[index], &answers[other], PROBES_FOR_EACH_PAIR);
        }
    }
    probes
}

/// Up to `count` of the cases, evenly spaced.
fn spread(cases: &[&Case], count: usize) -> Vec<Case> {
    let count = count.min(cases.len());
    (0..count).map(|index| cases[index * cases.len() / count].clone()).collect()
}
