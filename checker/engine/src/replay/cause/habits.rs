//! What each line does over the whole run, and over the probe's, which is a fuller game.

use super::clue::Clue;
use super::inquiry::Inquiry;
use super::trace::Trace;
use crate::replay::divergence::Kind;
use crate::replay::recording::{Role, Span};
use std::collections::HashSet;

impl Inquiry<'_> {
    pub fn note_habits(&mut self) {
        let trace = self.trace;
        let end = *self.round.end();
        for overrun in trace.survey.overruns.iter().filter(|overrun| overrun.step <= end) {
            self.note(Clue::WentOutside, [overrun.step]);
            self.note(Clue::LedOutside, trace.setters_of(&overrun.index, overrun.step));
        }
        self.note(Clue::ReadMost, self.tests_that_read_most());

        let mut seen = HashSet::new();
        for step in (0..=end).rev() {
            if !seen.insert((trace.run.steps[step].site, trace.acts[step].lines.last())) {
                continue;
            }
            self.note(Clue::Ran, [step]);
            if let Some(clue) = self.absence_from_probe(step) {
                self.note(clue, [step]);
            }
            let sets_a_constant = trace.role(step) == Role::Statement
                && self.script.sets_a_constant(trace.run.steps[step].line);
            // One that is under no choice only starts the flag off.
            let is_chosen = trace.guard_of(step).is_some();
            if sets_a_constant
                && is_chosen
                && trace.runs_of(step).iter().all(|&run| trace.acts[run].is_idle)
            {
                self.note(Clue::ChangedNothing, [step]);
            }
            let is_most = trace.body(step).count() * 2 > trace.acts.len();
            if trace.is_choice(step) && is_most && trace.runs_of(step).len() == 1 {
                self.note(Clue::HeldTheGame, [step]);
            }
            if trace.is_choice(step) && self.goes_one_way(step) {
                let is_true = trace.acts[step].decision == Some(true);
                self.note(if is_true { Clue::NeverFalse } else { Clue::NeverTrue }, [step]);
            }
        }
    }

    fn absence_from_probe(&self, step: usize) -> Option<Clue> {
        let probe = self.on_probe.filter(|probe| !probe.run.recording.is_cut)?;
        let line = self.trace.run.steps[step].line;
        if probe.run.steps.iter().any(|other| other.line == line) {
            return None;
        }
        Some(if self.is_right_on_probe { Clue::NotOnRightProbe } else { Clue::NotOnWrongProbe })
    }

    fn tests_that_read_most(&self) -> Vec<usize> {
        let trace = self.trace;
        let wrong_way = Some(self.divergence.kind == Kind::WrongRemoval);
        let tests = self
            .round
            .clone()
            .filter(|&step| trace.is_choice(step) && trace.acts[step].decision == wrong_way);
        let read_by = |step: usize| {
            trace
                .cells_touched(step..=step)
                .iter()
                .filter(|cell| self.group().contains(cell))
                .count()
        };
        let most = tests.clone().map(read_by).max().unwrap_or(0);
        tests.filter(|&step| most > 1 && read_by(step) == most).collect()
    }

    fn goes_one_way(&self, choice: usize) -> bool {
        let acts = &self.trace.acts;
        let runs = self.trace.runs_of(choice);
        runs.iter().all(|&run| acts[run].decision == acts[choice].decision)
            && !self.goes_another_way_on_probe(choice)
    }

    /// The probe is recorded with no values, so the way that it went shows only in what ran next.
    pub fn goes_another_way_on_probe(&self, choice: usize) -> bool {
        let Some(probe) = self.on_probe else { return false };
        let place = self.trace.span(choice);
        let mut runs = (0..probe.acts.len()).filter(|&step| probe.span(step) == place);
        runs.any(|run| {
            place_after(run, probe)
                .is_some_and(|next| Some(next) != place_after(choice, self.trace))
        })
    }
}

/// Of the next statement in the same call. Two recordings number their sites apart.
fn place_after(step: usize, trace: &Trace) -> Option<Span> {
    let steps = &trace.run.steps;
    let next = trace.end_of_statement(step) + 1;
    let next = (next..steps.len()).find(|&next| steps[next].depth <= steps[step].depth)?;
    (steps[next].depth == steps[step].depth).then(|| trace.span(next))
}
