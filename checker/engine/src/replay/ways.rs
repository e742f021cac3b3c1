//! Ways of getting from one step to another: by a line, or over a call.

use super::model::Replay;
use super::recording::{Role, Site, Span};
use super::run::Run;
use serde::Serialize;

/// Where a click on a line leads.
#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub has_run: bool,
    /// Its next run or, if it has none, that of the condition that kept it out.
    pub step: Option<usize>,
}

impl Replay {
    /// None for a line with no statement, or one that ran as the file was loaded.
    pub fn visit(&self, line: u32, from: usize) -> Option<Visit> {
        let run = &self.run;
        if let Some(step) = self.next_step(from, |step| run.steps[step].line == line) {
            return Some(Visit { has_run: true, step: Some(step) });
        }
        let sites = || run.recording.sites.iter();
        let statement =
            sites().find(|site| site.role.is_step() && run.source.line(site.span) == line)?;
        if run.recording.is_cut || run.function_around(statement.span).is_none() {
            return None;
        }
        let step = run.keeper_of(statement.span, &run.sites_run()).and_then(|keeper| {
            let decides =
                |step: usize| run.steps[step].site == keeper && run.branch_at(step).is_some();
            self.next_step(from.saturating_sub(1), decides)
        });
        Some(Visit { has_run: false, step })
    }

    /// It goes round to the start.
    fn next_step(&self, from: usize, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let last = self.run.last_step();
        (from.saturating_add(1)..=last).chain(0..=from.min(last)).find(|&step| is_wanted(step))
    }

    /// The next step that is in no call made from this one.
    pub fn step_over(&self, step: usize) -> usize {
        let steps = &self.run.steps;
        let last = self.run.last_step();
        let depth = steps[step.min(last)].depth;
        (step.saturating_add(1)..=last).find(|&next| steps[next].depth <= depth).unwrap_or(last)
    }
}

impl Run {
    /// The innermost.
    pub fn function_around(&self, place: Span) -> Option<&Site> {
        let functions = self.recording.sites.iter().filter(|site| site.role == Role::Function);
        functions.filter(|site| site.extent().contains(place)).max_by_key(|site| site.span.0)
    }

    /// For each site, whether it has a step.
    fn sites_run(&self) -> Vec<bool> {
        let mut has_run = vec![false; self.recording.sites.len()];
        for step in &self.steps {
            has_run[step.site as usize] = true;
        }
        has_run
    }

    /// The last head before a statement that ran, and either has it in its body or left before it.
    fn keeper_of(&self, statement: Span, has_run: &[bool]) -> Option<u32> {
        let function = self.function_around(statement)?.extent();
        let keeps_out = |site: &Site| {
            let parts_them = |choice: &Site| match choice.inner[..] {
                [whole, if_true] if choice.role == Role::Choice => {
                    if_true.contains(site.span)
                        && whole.contains(statement)
                        && !if_true.contains(statement)
                }
                _ => false,
            };
            let is_other_branch = self.recording.sites.iter().any(parts_them);
            let has_left = site.role == Role::Choice && self.has_way_out(site) && !is_other_branch;
            site.extent().contains(statement) || has_left
        };
        let heads = (0..).zip(&self.recording.sites).filter(|&(index, site)| {
            let is_head = site.role == Role::Choice || site.role.is_loop();
            let is_before = function.contains(site.span) && site.span.0 < statement.0;
            is_head && is_before && has_run[index as usize] && keeps_out(site)
        });
        heads.max_by_key(|(_, site)| site.span.0).map(|(index, _)| index)
    }
}
