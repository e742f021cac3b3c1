//! Runs that gave no number: the index that left its list, the loop that never ended, the lost result.

use super::inquiry::{Finding, Inquiry};
use crate::replay::line_cause::LineRemark;
use crate::replay::recording::Role;
use crate::sort::distinct;

impl Inquiry<'_> {
    /// The one loop that the index comes from, if no test of its counter stood in between.
    pub fn loop_gone_too_far(&self) -> Option<Finding> {
        let trace = &self.trace;
        let (crash, overrun) = (self.divergence.step, self.divergence.overrun.as_ref()?);
        let setters = trace.setters_within(overrun.index_span, crash);
        let [turn] = setters[..] else { return None };
        let (counter, _) = trace.number_set_by(turn).filter(|_| trace.is_turn(turn))?;
        // A test of a cell names the counter too, but only to index by it.
        let tests_it = |step: usize| {
            let site = trace.run.site_of(step);
            trace.is_choice(step)
                && trace.run.variables_named(&site.reads, site).contains(&counter)
                && trace.touches(step..=step).is_empty()
        };
        (!(turn + 1..crash).any(tests_it)).then(|| self.finding(turn))
    }

    /// The one test that could have ended a loop which no longer writes to the board.
    pub fn only_way_out(&self) -> Option<Finding> {
        let trace = &self.trace;
        let is_head = |&step: &usize| {
            trace.is_turn(step) && Some(trace.run.steps[step].line) == self.divergence.line
        };
        // The last turn was cut short.
        let turn = self.round.clone().rev().filter(is_head).nth(1)?;
        let is_way_out = |&step: &usize| {
            let is_own_test = trace.acts[step].parent == Some(turn) && trace.is_choice(step);
            // `while True` has nothing to tell.
            is_own_test && trace.leaves(step)
                || step == turn && !trace.acts[turn].sources.is_empty()
        };
        let does_nothing = trace.body(turn).all(|step| trace.acts[step].entered.is_empty())
            && !trace.touches(trace.body(turn)).iter().any(|touch| trace.is_write(touch));
        let ways_out: Vec<_> = trace.body(turn).filter(is_way_out).collect();
        // One that asks a function only passes its answer on.
        let asks = |&test: &usize| trace.decided_at(test) != test;
        Some(self.finding(self.sole(&ways_out).filter(|test| does_nothing && !asks(test))?))
    }

    /// The line that printed most often.
    pub fn busiest_print(&self) -> Option<Finding> {
        let Self { trace, .. } = self;
        let steps = distinct(trace.survey.prints.iter().map(|&(step, _)| step));
        let line_of = |step: usize| trace.run.steps[step].line;
        let runs = |step: &&usize| {
            steps.iter().filter(|&&other| line_of(other) == line_of(**step)).count()
        };
        Some(self.finding(*steps.iter().rev().max_by_key(runs)?))
    }

    /// The last statement, if it printed, or dropped the result of a call.
    pub fn result_dropped(&self) -> Option<Finding> {
        let run = self.trace.run;
        let last = run.last_own_step();
        let prints = self.trace.survey.prints.iter().any(|&(step, _)| step == last);
        let called = (last..=run.last_step())
            .chain(last.checked_sub(1))
            .rfind(|&step| run.steps[step].depth > run.steps[last].depth);
        let drops = called.is_some_and(|step| run.site_of(step).result().is_some())
            && run.site_of(last).sets.is_empty();
        let finding = (self.trace.role(last) == Role::Statement).then(|| self.finding(last))?;
        if drops {
            Some(finding.with(LineRemark::ResultDropped))
        } else {
            prints.then_some(finding)
        }
    }
}
