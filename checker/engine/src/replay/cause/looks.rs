//! A look is one turn of a loop, or one call, in which the program decides about a square or a piece.

use super::clue::Clue;
use super::inquiry::{Finding, Inquiry, Observation};
use crate::replay::divergence::Kind;
use crate::replay::question::Question;
use crate::replay::recording::Role;
use blockstep::internal::Cell;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// How much a touch of this cell says that a look is about the question.
fn worth_of(cell: Cell, question: &Question) -> isize {
    if question.group.contains(&cell) {
        3
    } else if question.gaps.contains(&cell) {
        2
    } else if question.concerns(cell) {
        0
    } else {
        -2
    }
}

impl Inquiry<'_> {
    /// Why what should have gone was turned down, in the look that came nearest to it.
    pub fn examine_closest_look(&mut self) {
        let trace = self.trace;
        // A whole round is no look, though on a small board it touches just the right cells.
        let is_start = |&step: &usize| {
            let turns = trace.ancestors(step).chain([step]).filter(|&other| trace.is_turn(other));
            (trace.is_turn(step) || trace.role(step) == Role::Function) && turns.count() >= 2
        };
        let looks = self.round.clone().rev().filter(is_start).filter_map(|start| {
            let choice = trace.body(start).rev().find(|&step| trace.is_choice(step))?;
            Some(Observation { steps: trace.body(start), test: trace.decided_at(choice) })
        });
        let closeness = |look: &Observation| self.closeness_of(look.steps.clone());
        let closest =
            looks.max_by_key(|look| (closeness(look), Reverse(look.steps.clone().count())));
        if let Some(look) = closest.filter(|look| closeness(look) > 0) {
            self.examine(look);
        }
    }

    fn closeness_of(&self, steps: RangeInclusive<usize>) -> isize {
        let Some(question) = &self.question else { return 0 };
        self.trace.cells_touched(steps).into_iter().map(|cell| worth_of(cell, question)).sum()
    }

    /// Of the round's runs of this step's statement, the one whose turn or call came nearest to the cell.
    pub fn closest_run_of(&self, step: usize) -> Option<usize> {
        let trace = self.trace;
        let is_alike = |run: &usize| {
            self.round.contains(run) && trace.acts[*run].lines == trace.acts[step].lines
        };
        let closeness = |&run: &usize| {
            let is_start =
                |&other: &usize| trace.is_turn(other) || trace.role(other) == Role::Function;
            trace
                .ancestors(run)
                .find(is_start)
                .map_or(0, |start| self.closeness_of(trace.body(start)))
        };
        let runs = trace.runs_of(step).into_iter().filter(is_alike);
        runs.max_by_key(closeness).filter(|run| closeness(run) > 0)
    }

    /// Whether it started from an end of the square or the piece, and kept to what concerns that.
    pub fn is_on_target(&self, look: &Observation) -> bool {
        let Some(question) = &self.question else { return false };
        let touches = self.trace.touches(look.steps.clone());
        let ends = [question.group.iter().min(), question.group.iter().max()];
        touches.first().is_some_and(|first| ends.contains(&Some(&first.cell())))
            && touches.iter().all(|touch| question.concerns(touch.cell()))
    }

    /// A test with a comprehension of its own rests on that alone, whatever else the look read.
    pub fn steps_that_decided(
        &self,
        test: usize,
        look: &RangeInclusive<usize>,
    ) -> RangeInclusive<usize> {
        let trace = self.trace;
        let is_own_element = |&step: &usize| {
            trace.role(step) == Role::Element && trace.span(test).contains(trace.span(step))
        };
        let start = (0..test).rev().take_while(is_own_element).last();
        let own = start.map(|start| start.saturating_sub(1)..=test);
        own.filter(|own| !trace.touches(own.clone()).is_empty()).unwrap_or(look.clone())
    }

    pub fn examine(&mut self, look: Observation) {
        let trace = self.trace;
        let Some(question) = self.question.clone() else { return };
        let Observation { steps, test } = look.clone();
        let is_left_whole = self.divergence.kind == Kind::MissedRemoval && !self.has_begun_to_go();
        if is_left_whole && self.is_on_target(&look) {
            self.note(Clue::Refused, [test]);
            if trace.cells_touched(steps.clone()).len() == 1 && self.goes_another_way_on_probe(test)
            {
                self.note(Clue::RefusedAtOnce, [test]);
            }
        }
        self.look = Some(look);
        self.note(Clue::Decided, [test]);
        if let [_, .., line] = trace.acts[test].lines[..]
            && test <= self.divergence.step
        {
            self.findings.push(Finding { clue: Clue::Settled, step: test, line });
        }
        self.note_sources(test);

        let is_jump = |&step: &usize| {
            let text = trace.run.source.text(trace.span(step));
            ["break", "continue", "return"].iter().any(|word| text.starts_with(word))
        };
        self.note(Clue::Jumped, (test + 1..trace.acts.len()).take(2).filter(is_jump));
        let touched = trace.cells_touched(self.steps_that_decided(test, &steps));
        if !touched.is_empty() && question.obstacle.is_some_and(|cell| !touched.contains(&cell)) {
            self.note(Clue::DecidedBlind, [test]);
        }
        let strays = |&step: &usize| {
            let is_outside = trace.survey.overruns.iter().any(|overrun| overrun.step == step);
            is_outside
                || trace.cells_touched(step..=step).iter().any(|&cell| !question.concerns(cell))
        };
        self.note(Clue::Strayed, steps.clone().find(strays));
        self.note(Clue::InLook, steps.rev().filter(|&step| !trace.role(step).is_loop()));
    }
}
