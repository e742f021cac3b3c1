//! Why the code did that. Walking back from a divergence leaves clues on the lines that bear on it.
//! The lines with the weightiest clues are its causes, each told as a fact about one of its steps.

// What each step depended on.
mod relations;
mod trace;
// The walk back, and its clues.
mod clue;
mod habits;
mod inquiry;
mod looks;
mod loops;
mod score;
mod sound;
mod tables;
mod text;
// What is said.
mod fact;
mod remark;

use super::choice::Studied;
use super::divergence::{Kind, Referee};
use super::line_cause::LineCause;
use super::model::Replay;
use super::question::Question;
use crate::sort::Sort;
use clue::Clue;
use inquiry::{Finding, Inquiry};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use text::Script;
use trace::Trace;

const MOST_CAUSES: usize = 3;
/// A counterexample takes a few thousand.
const MOST_STEPS: usize = 50_000;
/// A line that weighs this much less than the first is not worth reading.
const FAR_BEHIND: i32 = 55;

/// All that was noted about one line.
struct Suspect {
    /// The most telling, whose step is the one to show.
    finding: Finding,
    clues: Vec<Clue>,
    weight: i32,
}

impl Suspect {
    fn note(&mut self, clue: Clue) {
        if !self.clues.contains(&clue) {
            self.clues.push(clue);
        }
    }
}

/// The likeliest first, and the question that they answer if the divergence has a cell.
pub fn causes_of<R: Referee>(
    replay: &Replay,
    probe: &Studied,
) -> (Vec<LineCause>, Option<Question>) {
    let is_short = replay.run.steps.len() <= MOST_STEPS;
    let Some(divergence) = replay.summary.divergence.as_ref().filter(|_| is_short) else {
        return (Vec::new(), None);
    };
    let trace = Trace::of(&replay.run, &replay.survey, replay.track(), &replay.namings);
    let on_probe = (probe.run.steps.len() <= MOST_STEPS).then(|| {
        let track = replay.shown.map(|index| &probe.survey.tracks[index]);
        Trace::of(&probe.run, &probe.survey, track, &[])
    });
    let script = Script::new(&replay.run.source.whole(), R::FIGURE);
    let is_right_on_probe = probe.run.answered(probe.answer);
    let mut inquiry = Inquiry::new::<R>(
        replay,
        divergence,
        &trace,
        on_probe.as_ref(),
        is_right_on_probe,
        &script,
    );
    inquiry.pursue();

    let mut suspects = suspects_among(&inquiry.findings, &script);
    if divergence.kind == Kind::WrongCount {
        for suspect in suspects.iter_mut().filter(|suspect| suspect.finding.clue > Clue::GaveValue)
        {
            suspect.note(Clue::OffTheScore);
        }
    }
    weigh(&mut suspects);
    // With nothing found by the walk, the text alone would be a guess.
    if suspects.iter().all(|suspect| suspect.finding.clue >= Clue::Ran) {
        suspects.clear();
    }
    suspects.order_by(|suspect| (Reverse(suspect.weight), suspect.finding.clue));
    let least = suspects.first().map_or(0, |first| first.weight) - FAR_BEHIND;
    let likeliest = suspects.iter().take(MOST_CAUSES).filter(|suspect| suspect.weight >= least);
    let mut causes: Vec<LineCause> = Vec::new();
    for suspect in likeliest {
        let mut cause = inquiry.cause(suspect.finding);
        // The lines of one condition would each end alike.
        if causes.iter().any(|other| other.step == cause.step) {
            cause.remark = None;
        }
        causes.push(cause);
    }
    let is_asked = divergence.overrun.is_none() && divergence.cell.is_some();
    (causes, inquiry.question.filter(|_| is_asked))
}

/// An oddity that several lines share is more likely the author's habit than a slip.
fn weigh(suspects: &mut [Suspect]) {
    let mut lines_with = BTreeMap::<Clue, i32>::new();
    for &clue in suspects.iter().flat_map(|suspect| &suspect.clues) {
        *lines_with.entry(clue).or_default() += 1;
    }
    let weight_of = |clue: &Clue| match clue.is_oddity() {
        true => clue.weight() * 3 / (2 + lines_with[clue]),
        false => clue.weight(),
    };
    for suspect in suspects {
        suspect.weight = suspect.clues.iter().map(weight_of).sum();
    }
}

fn suspects_among(findings: &[Finding], script: &Script) -> Vec<Suspect> {
    let mut suspects = BTreeMap::new();
    for &finding in findings.iter().filter(|finding| script.says_something(finding.line)) {
        let new = || Suspect { finding, clues: script.clues_on(finding.line), weight: 0 };
        let suspect = suspects.entry(finding.line).or_insert_with(new);
        suspect.note(finding.clue);
        if finding.clue < suspect.finding.clue {
            suspect.finding = finding;
        }
    }
    suspects.into_values().collect()
}
