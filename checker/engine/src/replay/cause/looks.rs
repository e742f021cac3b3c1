//! A look is one turn of a loop, or one call, in which the program decides about a square or a piece.

use super::inquiry::{Finding, Inquiry};
use crate::replay::line_cause::LineRemark;
use crate::replay::question::Question;
use crate::replay::recording::Role;
use crate::sort::distinct;
use blockstep::internal::{Cell, is_square, square_at};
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
    /// How near the turn or the call that a step is in came to the cell in question.
    pub fn closeness_of(&self, step: usize) -> isize {
        let (Some(question), Some(look)) = (self.question, self.look_around(step)) else {
            return 0;
        };
        self.trace.cells_touched(look).into_iter().map(|cell| worth_of(cell, question)).sum()
    }

    fn look_around(&self, step: usize) -> Option<RangeInclusive<usize>> {
        let trace = &self.trace;
        let is_start = |&other: &usize| trace.is_turn(other) || trace.role(other) == Role::Function;
        trace.ancestors(step).find(is_start).map(|start| trace.body(start))
    }

    /// The turn in which a step was decided on: that of the nearest choice which let it run.
    pub fn look_before(&self, step: usize) -> Option<RangeInclusive<usize>> {
        let trace = &self.trace;
        let turn = trace.ancestors(trace.guard_of(step)?).find(|&other| trace.is_turn(other))?;
        Some(turn..=step)
    }

    /// The board's cells that these steps read. None if they read another grid too.
    fn board_read_in(&self, steps: RangeInclusive<usize>) -> Option<Vec<Cell>> {
        let trace = &self.trace;
        let reads = || trace.touches(steps.clone()).iter().filter(|touch| !trace.is_write(touch));
        let is_board_alone =
            reads().all(|touch| trace.is_board(touch.container, touch.step as usize));
        is_board_alone.then(|| distinct(reads().map(|touch| touch.cell())))
    }

    /// A test that was given the square's own four cells, and nothing else, and turned it down.
    pub fn test_refused_the_square(&self) -> Option<Finding> {
        let trace = &self.trace;
        if !self.replay.has_gravity || !self.takings().is_empty() {
            return None;
        }
        let square = distinct(self.group().iter().copied());
        let refusal = |turn: usize| {
            let look = trace.body(turn);
            let test = trace.decided_at(look.clone().rev().find(|&step| trace.is_choice(step))?);
            let reads_the_square = self.board_read_in(look)? == square;
            (reads_the_square && !trace.touches(test..=test).is_empty()).then_some(test)
        };
        let turns = self.round.clone().rev().filter(|&step| trace.is_turn(step));
        let tests: Vec<_> = turns.filter_map(refusal).collect();
        Some(self.finding(self.sole(&tests)?))
    }

    /// The step that first listed or flagged the cell that wrongly went, or else the one that took it.
    fn decision_to_take(&self) -> Option<usize> {
        let entry = self.entries_of(&[self.question?.cell]).first().copied();
        self.replay.has_gravity.then_some(entry.unwrap_or(self.divergence.step))
    }

    fn is_square(&self, cells: &[Cell]) -> bool {
        let run = self.trace.run;
        let Some(track) = self.trace.track else { return false };
        let before = track.grid_at(*self.round.start(), &run.board.grid);
        cells
            .first()
            .is_some_and(|&corner| cells == square_at(corner) && is_square(&before, corner))
    }

    /// The one test that compared cells, in a look that let go what is no square.
    pub fn test_accepted_no_square(&self) -> Option<Finding> {
        let trace = &self.trace;
        let taking = self.decision_to_take()?;
        let look = self.look_before(taking)?;
        let deciding = *look.start()..=trace.guard_of(taking)?;
        let read = self.board_read_in(deciding.clone()).filter(|read| !self.is_square(read))?;
        let cell = self.question?.cell;
        let is_beside =
            |other: &Cell| other.0.abs_diff(cell.0) <= 1 && other.1.abs_diff(cell.1) <= 1;
        let compares = |&step: &usize| {
            let cols = distinct(trace.cells_touched(step..=step).into_iter().map(|cell| cell.1));
            trace.is_choice(step) && cols.len() > 1
        };
        // A test that is run for each of several cells leaves its loop in doubt too.
        let [test] = deciding.filter(compares).collect::<Vec<_>>()[..] else { return None };
        let turn = trace.ancestors(test).find(|&step| trace.is_turn(step));
        if turn != Some(*look.start()) || !read.iter().all(is_beside) {
            return None;
        }
        let finding = self.finding(test);
        let unread = self.question?.obstacle.filter(|cell| !read.contains(cell));
        Some(Finding { remark: unread.map(|cell| LineRemark::NeverRead { cell }), ..finding })
    }

    /// A line that took a cell which is not of the square that its look had rightly found.
    pub fn took_a_cell_too_many(&self) -> Option<Finding> {
        let taking = self.decision_to_take()?;
        let look = self.look_before(taking)?;
        let read = self.board_read_in(*look.start()..=self.trace.guard_of(taking)?)?;
        (self.is_square(&read) && !read.contains(&self.question?.cell))
            .then(|| self.finding(taking))
    }
}
