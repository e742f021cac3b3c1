//! Loops whose range leaves out the cell, or that pass over the board only once.

use super::inquiry::{Finding, Inquiry};
use super::trace::Trace;
use crate::replay::divergence::Kind;
use crate::replay::line_cause::LineRemark;
use crate::replay::recording::Span;
use crate::sort::distinct;
use blockstep::internal::{Cell, EMPTY};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// With fewer, a count of sweeps may pass for a row.
const FEWEST_COUNTS: usize = 3;

/// What a loop's counter means on the board, learnt from its turns here and on the probe.
struct Counting {
    is_of_rows: bool,
    /// The least and the greatest index that a turn touches, less its counter.
    reach: (i64, i64),
}

/// The program's own index of a cell's row, or of its column.
fn index_of((row, col): Cell, is_of_rows: bool, trace: &Trace) -> Option<i64> {
    let (rows, cols) = trace.track?.candidate.arrangement.rulers(&trace.run.board.grid);
    Some(if is_of_rows { rows[row] } else { cols[col] }.into())
}

/// Each turn's counter, with the cells that it touched, in the order in which it did.
fn turns_of(head: Span, trace: &Trace, steps: RangeInclusive<usize>) -> Vec<(i64, Vec<Cell>)> {
    let turn = |step: usize| {
        let cells = trace.touches(trace.body(step)).iter().map(|touch| touch.cell());
        Some((trace.number_set_by(step)?.1, cells.collect()))
    };
    steps.filter(|&step| trace.is_turn(step) && trace.span(step) == head).filter_map(turn).collect()
}

impl Inquiry<'_> {
    /// None unless each turn starts at its counter's row, or each at its column, and not both.
    fn counting_of(&self, head: Span) -> Option<Counting> {
        let along = |is_of_rows: bool| {
            let (mut offsets, mut counters) = (Vec::new(), Vec::new());
            for trace in [&self.trace].into_iter().chain(&self.on_probe) {
                for (counter, cells) in turns_of(head, trace, 0..=trace.run.last_step()) {
                    let offset = |&cell: &Cell| Some(index_of(cell, is_of_rows, trace)? - counter);
                    let own: Vec<_> = cells.iter().map(offset).collect::<Option<_>>()?;
                    if own.first().is_some_and(|first| first.abs() > 1) {
                        return None;
                    }
                    counters.extend(own.first().map(|_| counter));
                    offsets.extend(own);
                }
            }
            if distinct(counters).len() < FEWEST_COUNTS {
                return None;
            }
            Some(Counting { is_of_rows, reach: (*offsets.iter().min()?, *offsets.iter().max()?) })
        };
        along(true).xor(along(false))
    }

    /// The cells that this loop had to come to, one of them at least, if its work bears on the fault.
    fn owed_by(&self, head: usize, counting: &Counting) -> Option<Vec<Cell>> {
        let question = self.question?;
        let run = self.trace.run;
        let lines = run.source.lines(run.site_of(head).extent());
        let writes =
            |is_placing| self.lines_that_write(is_placing).iter().any(|line| lines.contains(line));
        let is_other_turn = |&source: &usize| {
            self.trace.is_turn(source) && self.trace.span(source) != self.trace.span(head)
        };
        let is_round_a_cell = self.trace.acts[head].sources.iter().any(is_other_turn);
        let has_begun = !self.takings().is_empty();
        match (self.divergence.kind, self.replay.has_gravity, counting.reach) {
            // A scan, from a square's first cell or from its last.
            (Kind::MissedRemoval, true, (0, 1) | (-1, 0)) if !writes(true) && !is_round_a_cell => {
                let index = |cell: &&Cell| index_of(**cell, counting.is_of_rows, &self.trace);
                let is_from_first = counting.reach.0 == 0;
                let cells = question.group.iter();
                let anchor =
                    if is_from_first { cells.min_by_key(index) } else { cells.max_by_key(index) };
                Some(vec![*anchor?])
            }
            (Kind::MissedRemoval, _, (0, 0)) if has_begun && writes(false) => {
                Some(vec![question.cell])
            }
            (Kind::MissedRemoval, false, _) if !has_begun && counting.reach != (0, 0) => {
                Some(question.group.clone())
            }
            (Kind::WrongRemoval, false, (0, 0)) if counting.is_of_rows && !writes(false) => {
                Some(vec![question.obstacle?])
            }
            (Kind::WrongFall, true, reach) if writes(true) && !self.divergence.has_moved => {
                (counting.is_of_rows || reach == (0, 0)).then(|| question.group.clone())
            }
            _ => None,
        }
    }

    /// The one loop that ran out with its counter never at the row or the column in question.
    pub fn loop_left_out_the_cell(&self) -> Option<Finding> {
        let trace = &self.trace;
        let steps = match self.divergence.kind {
            Kind::WrongRemoval => self.look_before(self.divergence.step)?,
            // Tiles may be left afloat by loops that run after the last one lands.
            Kind::WrongFall => *self.round.start()..=trace.run.last_step(),
            _ if !self.replay.has_gravity && self.divergence.has_moved => 0..=*self.round.end(),
            _ => self.round.clone(),
        };
        let mut sites = HashSet::new();
        let is_first_end =
            |&step: &usize| trace.runs_out(step) && sites.insert(trace.run.steps[step].site);
        let ends: Vec<_> = steps.clone().filter(is_first_end).collect();
        let short = |end: usize| {
            // One that walks a list of cells leaves out only what the list does.
            let turn = self.replay.line(end).loops.pop()?;
            if trace.run.site_of(end).sets.len() != 1 || turn.total > 0 && turn.counter.is_none() {
                return None;
            }
            let counting = self.counting_of(trace.span(end))?;
            let cells = self.owed_by(end, &counting)?;
            let turns = turns_of(trace.span(end), trace, steps.clone());
            let mut counters: Vec<_> = turns.into_iter().map(|(counter, _)| counter).collect();
            // It may have been under way as the round began.
            let own = turn.counter.map(|own| own.first.min(own.last)..=own.first.max(own.last));
            counters.extend(own.into_iter().flatten().map(i64::from));
            let index = |&cell: &Cell| index_of(cell, counting.is_of_rows, trace);
            if cells.iter().filter_map(index).any(|index| counters.contains(&index)) {
                return None;
            }
            let cell = *cells.first()?;
            let remark =
                LineRemark::NeverCameTo { cell, is_row: counting.is_of_rows, index: index(&cell)? };
            Some(self.finding(end).with(remark))
        };
        let mut found = ends.into_iter().filter_map(short);
        found.next().filter(|_| found.next().is_none())
    }

    /// The outermost loop round the last removal, if it went once through its range.
    pub fn only_pass(&self) -> Option<Finding> {
        let trace = &self.trace;
        let removal = trace.changes().iter().rfind(|change| change.tile == EMPTY)?.step;
        let outermost = trace.ancestors(removal).filter(|&step| trace.is_turn(step)).last()?;
        let is_its_end =
            |&step: &usize| trace.span(step) == trace.span(outermost) && trace.runs_out(step);
        let has_counter = !trace.run.site_of(outermost).sets.is_empty();
        let end = (outermost..=trace.run.last_step()).find(is_its_end).filter(|_| has_counter)?;
        Some(self.finding(end).with(LineRemark::NotRepeated))
    }
}
