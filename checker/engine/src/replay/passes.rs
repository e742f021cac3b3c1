//! The program's loops and functions, and what each pass through some lines did. Figures are made of these.

use super::model::Replay;
use super::recording::Role;
use super::terms::shortened;
use crate::sort::{Sort, distinct};
use blockstep::internal::Cell;
use serde::Serialize;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const LONGEST_RESULT: usize = 24;

/// A loop or a function that ran, by its first line and its last.
#[derive(Debug, Serialize, tsify::Tsify)]
pub struct Block {
    pub first: u32,
    pub last: u32,
}

/// One time through some lines, from one step to another. What they call is part of it.
#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pass {
    pub from: usize,
    pub to: usize,
    /// Its last step on the lines themselves.
    pub last_own: usize,
    /// How many different ones of the lines ran.
    pub lines_run: usize,
}

/// The cells of the board that some steps read, and those that they changed.
#[derive(Debug, Default, Serialize, tsify::Tsify)]
pub struct Touched {
    pub reads: Vec<Cell>,
    pub writes: Vec<Cell>,
}

impl Replay {
    /// In the order of the text.
    pub fn blocks(&self) -> Vec<Block> {
        let run = &self.run;
        let sites = distinct(run.steps.iter().map(|step| step.site));
        let mut blocks: Vec<_> = sites
            .into_iter()
            .map(|site| run.site(site))
            .filter(|site| site.role == Role::Function || site.role.is_loop())
            .filter_map(|site| {
                let (first, last) = run.source.lines(site.extent()).into_inner();
                // A function of one line is nearly always a callback within some statement.
                (site.role.is_loop() || first < last).then_some(Block { first, last })
            })
            .collect();
        blocks.order_by(|block| (block.first, !block.last));
        blocks.dedup_by_key(|block| block.first);
        blocks
    }

    pub fn passes(&self, lines: RangeInclusive<u32>) -> Vec<Pass> {
        let mut passes: Vec<Pass> = Vec::new();
        let mut depth_of_pass = None;
        let mut lines_run = BTreeSet::new();
        for (index, step) in self.run.steps.iter().enumerate() {
            let is_own = lines.contains(&step.line);
            let is_called = depth_of_pass.is_some_and(|depth| step.depth > depth);
            if !is_own && !is_called {
                depth_of_pass = None;
                continue;
            }
            if depth_of_pass.is_none() {
                depth_of_pass = Some(step.depth);
                lines_run.clear();
                passes.push(Pass { from: index, to: index, last_own: index, lines_run: 0 });
            }
            let pass = passes.last_mut().expect("a pass is open");
            pass.to = index;
            if is_own {
                lines_run.insert(step.line);
                (pass.last_own, pass.lines_run) = (index, lines_run.len());
            }
        }
        passes
    }

    pub fn touched(&self, steps: RangeInclusive<usize>) -> Touched {
        let Some(track) = self.track() else { return Touched::default() };
        let touches = self.survey.touches_in(steps.clone()).iter();
        let reads = touches
            .filter(|touch| !self.run.writes_at(touch.site))
            .filter(|&&touch| self.is_on_board(touch, track))
            .map(|touch| touch.cell());
        let first = track.changes.partition_point(|change| change.step < *steps.start());
        let changes =
            track.changes[first..].iter().take_while(|change| change.step <= *steps.end());
        Touched { reads: distinct(reads), writes: distinct(changes.map(|change| change.cell)) }
    }

    /// What the step returns, if it is a `return` and that is known.
    pub fn returned(&self, step: usize) -> Option<String> {
        let run = &self.run;
        let step = step.min(run.last_step());
        let is_wrapping = |symbol: char| symbol.is_whitespace() || "()".contains(symbol);
        let bare = |text: &str| text.trim_matches(is_wrapping).to_string();
        let expression = bare(&run.source.text(run.site_of(step).result()?));
        let memory = self.memory_after(step);
        let mut results = memory.running().results.iter();
        let whole = results
            .rfind(|result| bare(&run.source.text(run.site(result.site).span)) == expression);
        let is_literal = expression.parse::<i64>().is_ok()
            || ["True", "False", "true", "false", "None", "null"].contains(&expression.as_str());
        let value = whole.map(|result| run.recording.token(result.token));
        value.or(is_literal.then_some(&expression)).map(|value| shortened(value, LONGEST_RESULT))
    }
}
