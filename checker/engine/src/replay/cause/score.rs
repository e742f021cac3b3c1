//! Follows the number that is returned back through the lines that changed it.

use super::clue::Clue;
use super::inquiry::Inquiry;
use super::trace::Trace;
use crate::replay::recording::Role;
use crate::sort::distinct;
use std::collections::HashSet;

impl Inquiry<'_> {
    pub fn follow_score(&mut self, last_step: usize) {
        let trace = self.trace;
        self.note(Clue::Returned, [last_step]);
        self.note_sources(last_step);
        let counting = self.counting_steps(last_step);
        for &step in &counting {
            let is_start = trace.acts[step].sources.is_empty();
            match trace.number_set_by(step) {
                Some((_, ..=0)) if is_start => {}
                Some(_) if is_start => self.note(Clue::StartedAboveZero, [step]),
                _ if self.only_passes_on(step) => {}
                _ => {
                    self.note(Clue::Counted, [step]);
                    self.note(Clue::Allowed, trace.tests_before(step));
                }
            }
        }
        self.note(Clue::Allowed, self.tests_over(&counting, last_step));
        for &step in &trace.acts[last_step].sources {
            if self.overwrites(step) {
                self.note(Clue::Overwrote, [step]);
            }
        }
    }

    /// The last run of each choice whose body adds to one of the score's numbers, even if it never did.
    fn tests_over(&self, counting: &[usize], last_step: usize) -> Vec<usize> {
        let Trace { run, .. } = self.trace;
        let variables = counting.iter().filter_map(|&step| self.trace.number_set_by(step));
        let names: Vec<_> = variables
            .map(|(variable, _)| run.recording.variables[variable].name.as_str())
            .collect();
        let counts_in_body = |&choice: &usize| {
            let extent = run.site_of(choice).extent();
            let mut lines = run.source.line(extent)..=run.source.last_line(extent);
            lines.any(|line| names.iter().any(|name| self.script.adds_to(name, line)))
        };
        let mut sites = HashSet::new();
        let choices = (0..last_step).rev().filter(|&step| self.trace.is_choice(step));
        choices.filter(|&step| sites.insert(run.steps[step].site)).filter(counts_in_body).collect()
    }

    /// The first run of each statement that passed a number on towards this step.
    fn counting_steps(&self, last_step: usize) -> Vec<usize> {
        let trace = self.trace;
        let depth_at = |step: usize| trace.run.steps[step].depth;
        let mut seen = HashSet::new();
        let mut waiting = vec![last_step];
        while let Some(step) = waiting.pop() {
            let gives_a_number = |&source: &usize| {
                let is_returned = depth_at(source) > depth_at(step);
                trace.role(source) == Role::Statement
                    && (is_returned || trace.number_set_by(source).is_some())
            };
            let sources = trace.acts[step].sources.iter().copied().filter(gives_a_number);
            waiting.extend(sources.filter(|&source| seen.insert(source)));
        }
        let mut counting = distinct(seen);
        let mut sites = HashSet::new();
        counting.retain(|&step| sites.insert(trace.run.steps[step].site));
        counting
    }

    /// As `answer = play(board)` does.
    fn only_passes_on(&self, step: usize) -> bool {
        let run = self.trace.run;
        let is_after_call = step > 0 && run.steps[step - 1].depth > run.steps[step].depth;
        is_after_call && !run.source.text(self.trace.span(step)).contains(['+', '-', '*'])
    }

    /// As `answer = count` does in its second round.
    fn overwrites(&self, step: usize) -> bool {
        let trace = self.trace;
        let Some((variable, _)) = trace.number_set_by(step) else { return false };
        let site = trace.run.steps[step].site;
        let name = &trace.run.recording.variables[variable].name;
        let has_run_before = trace.run.steps[..step].iter().any(|other| other.site == site);
        has_run_before && trace.setters_of(name, step).is_empty()
    }
}
