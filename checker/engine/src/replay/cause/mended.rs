//! The line that a repair changes, by the run of it that bears most on the wrong cell.

use super::inquiry::{Finding, Inquiry};
use crate::replay::divergence::Kind;
use crate::replay::line_cause::LineRemark;
use crate::replay::recording::Role;
use serde::Deserialize;

#[derive(Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mending {
    pub lines: Vec<u32>,
    /// Whether it puts a new statement after them.
    pub is_addition: bool,
}

impl Inquiry<'_> {
    pub fn line_mended(&self, edit: &Mending, walked: Option<&Finding>) -> Option<Finding> {
        let known = walked.filter(|walked| edit.lines.contains(&walked.line)).cloned();
        let first = *edit.lines.first()?;
        let finding = known
            .or_else(|| self.closest_run(&edit.lines))
            .unwrap_or_else(|| self.never_run(first));
        Some(if edit.is_addition { finding.with(LineRemark::MissingAfter) } else { finding })
    }

    /// Of several lines, such as each use of a mark, a test is the one that decided.
    fn closest_run(&self, lines: &[u32]) -> Option<Finding> {
        let trace = &self.trace;
        let run = trace.run;
        let line_in = |step: usize| {
            let own = run.source.lines(trace.span(step));
            let line = lines.iter().copied().find(|line| own.contains(line));
            line.filter(|_| trace.ends_statement(step))
        };
        let worth = |&(step, line): &(usize, u32)| {
            let is_crash = step == self.divergence.step
                && matches!(self.divergence.kind, Kind::Threw | Kind::BadIndex);
            let is_in_time = step <= self.divergence.step;
            let is_own = run.steps[step].line == line || trace.acts[step].line == line;
            let is_over = trace.runs_out(step);
            let is_near = (self.round.contains(&step), self.closeness_of(step));
            // A loop's head tells its whole range, and `total += 0` tells nothing.
            let tells =
                (is_over, trace.role(step) == Role::Choice, self.amount_added_by(step) != Some(0));
            let lateness = if is_in_time { step } else { run.last_step() - step };
            (is_own, is_crash, is_in_time, is_near, tells, lateness)
        };
        let runs = (0..=run.last_step()).filter_map(|step| Some((step, line_in(step)?)));
        let (step, line) = runs.max_by_key(worth)?;
        Some(Finding { line, step, remark: None })
    }

    /// It is shown at the test that kept it out or, if it ran as the file was loaded, at the divergence.
    fn never_run(&self, line: u32) -> Finding {
        let visit = self.replay.visit(line, *self.round.start());
        let keeper = visit.as_ref().and_then(|visit| visit.step);
        let kept_out_by = keeper.map(|step| self.trace.run.steps[step].line);
        let remark = visit.map(|_| LineRemark::NeverRan { kept_out_by });
        Finding { line, step: keeper.unwrap_or(self.divergence.step), remark }
    }
}
