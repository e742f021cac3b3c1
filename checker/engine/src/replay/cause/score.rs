//! Follows the number that is returned back to the lines that added to it.

use super::inquiry::{Finding, Inquiry};
use crate::replay::line_cause::LineRemark;
use crate::replay::recording::Role;
use crate::replay::run::Ending;
use crate::sort::distinct;
use std::collections::HashSet;

impl Inquiry<'_> {
    /// The one line that did all the counting, or the one without which the count would be right.
    pub fn miscounted(&self) -> Option<Finding> {
        let run = self.trace.run;
        let Ending::Returned { number: Some(got) } = run.ending else { return None };
        let (got, answer) = (got as i64, self.replay.summary.answer as i64);
        let additions = self.first_additions();
        let site_of = |step: usize| run.steps[step].site;
        let runs_of = |site| additions.iter().filter(move |&&(step, _)| site_of(step) == site);
        let total_of = |site| runs_of(site).map(|&(_, amount)| amount).sum::<i64>();
        let sites = distinct(additions.iter().map(|&(step, _)| site_of(step)));
        // Otherwise the number went wrong as it was passed on.
        if sites.iter().map(|&site| total_of(site)).sum::<i64>() != got {
            return None;
        }
        let mut guilty =
            sites.iter().filter(|&&site| sites.len() == 1 || total_of(site) == got - answer);
        let site = *guilty.next().filter(|_| guilty.next().is_none())?;
        let &(step, _) = runs_of(site).next_back()?;
        let in_all = LineRemark::AddedInAll { total: total_of(site), answer };
        Some(Finding { remark: self.amount_added_by(step).map(|_| in_all), ..self.finding(step) })
    }

    /// The line that gave the result its value, if it did so several times, with parts of the answer.
    pub fn overwrote_the_score(&self) -> Option<Finding> {
        let trace = &self.trace;
        let [last] = trace.acts[trace.run.last_step()].sources[..] else { return None };
        let is_same = |&step: &usize| trace.run.steps[step].site == trace.run.steps[last].site;
        let parts: Vec<_> =
            (0..=last).filter(is_same).filter_map(|step| trace.number_set_by(step)).collect();
        let adds_up =
            parts.iter().map(|&(_, part)| part).sum::<i64>() == self.replay.summary.answer as i64;
        let overwrites = parts.len() > 1 && adds_up && self.amount_added_by(last).is_none();
        overwrites.then(|| self.finding(last).with(LineRemark::Overwrote))
    }

    /// In order, the steps that added to the result something that no other line had added up.
    fn first_additions(&self) -> Vec<(usize, i64)> {
        let trace = &self.trace;
        let depth_at = |step: usize| trace.run.steps[step].depth;
        let carriers_of = |step: usize| {
            let carries = move |&source: &usize| {
                let is_returned =
                    trace.role(source) == Role::Return && depth_at(source) > depth_at(step);
                is_returned
                    || trace.role(source) == Role::Statement
                        && trace.number_set_by(source).is_some()
            };
            trace.acts[step].sources.iter().copied().filter(carries)
        };
        let mut seen = HashSet::new();
        let mut waiting = vec![trace.run.last_step()];
        while let Some(step) = waiting.pop() {
            waiting.extend(carriers_of(step).filter(|&source| seen.insert(source)));
        }
        // A count that starts above zero has been added to as well.
        let start_of = |step: usize| {
            let (_, number) = trace.number_set_by(step)?;
            (number != 0 && trace.acts[step].sources.is_empty()).then_some(number)
        };
        let additions = distinct(seen).into_iter().filter_map(|step| {
            Some((step, self.amount_added_by(step).or_else(|| start_of(step))?))
        });
        let additions: Vec<_> = additions.collect();
        let variable_of = |step: usize| trace.number_set_by(step).map(|(variable, _)| variable);
        let passes_on =
            |step: usize| carriers_of(step).any(|source| variable_of(source) != variable_of(step));
        additions.into_iter().filter(|&(step, _)| !passes_on(step)).collect()
    }

    /// If the step changes a number by adding to it.
    pub fn amount_added_by(&self, step: usize) -> Option<i64> {
        let trace = &self.trace;
        let (variable, now) = trace.number_set_by(step)?;
        let before =
            trace.acts[step].sources.iter().rev().filter_map(|&source| trace.number_set_by(source));
        now.checked_sub(before.into_iter().find(|&(other, _)| other == variable)?.1)
    }
}
