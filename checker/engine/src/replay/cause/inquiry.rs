//! Walks back from a divergence, and notes each step that bears on it.

use super::clue::Clue;
use super::text::Script;
use super::trace::Trace;
use crate::replay::divergence::Referee;
use crate::replay::divergence::{Divergence, Kind};
use crate::replay::line::Line;
use crate::replay::model::Replay;
use crate::replay::question::Question;
use crate::replay::run::Ending;
use crate::replay::terms::shortened;
use blockstep::internal::Cell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Finding {
    pub clue: Clue,
    pub step: usize,
    /// One of the step's own, or that of a table which it used.
    pub line: u32,
}

pub struct Inquiry<'a> {
    pub replay: &'a Replay,
    pub divergence: &'a Divergence,
    pub trace: &'a Trace<'a>,
    pub on_probe: Option<&'a Trace<'a>>,
    pub is_right_on_probe: bool,
    pub script: &'a Script,
    /// Where only the number is wrong, it is about the cell that most likely made it so.
    pub question: Option<Question>,
    /// From the last time that the board was right, to the divergence.
    pub round: RangeInclusive<usize>,
    pub has_gravity: bool,
    pub look: Option<Observation>,
    pub findings: Vec<Finding>,
}

impl<'a> Inquiry<'a> {
    pub fn new<R: Referee>(
        replay: &'a Replay,
        divergence: &'a Divergence,
        trace: &'a Trace<'a>,
        on_probe: Option<&'a Trace<'a>>,
        is_right_on_probe: bool,
        script: &'a Script,
    ) -> Self {
        let Replay { run, summary, .. } = replay;
        let start = &run.board.grid;
        let wrong_cell = divergence.cell.and_then(|place| run.board.cell_at(place));
        let is_before = |&&milestone: &&usize| wrong_cell.is_some() && milestone < divergence.step;
        let last_right = summary.milestones.iter().rfind(is_before);
        let before = match (trace.track, last_right) {
            (Some(track), Some(&step)) => track.grid_at(step, start),
            _ => start.clone(),
        };
        let is_too_high = matches!(run.ending, Ending::Returned { number: Some(number) } if number > summary.answer as f64);
        let cell = wrong_cell.or_else(|| R::cell_in_doubt(start, is_too_high));
        Self {
            replay,
            divergence,
            trace,
            on_probe,
            is_right_on_probe,
            script,
            question: cell.map(|cell| R::question(divergence, cell, &before, start)),
            round: last_right.map_or(0, |step| step + 1)..=divergence.step,
            has_gravity: R::HAS_GRAVITY,
            look: None,
            findings: Vec::new(),
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        self.question.as_ref().map(|question| question.cell)
    }

    pub fn group(&self) -> &[Cell] {
        self.question.as_ref().map_or(&[], |question| &question.group)
    }

    pub fn note(&mut self, clue: Clue, steps: impl IntoIterator<Item = usize>) {
        for step in steps {
            // What came after the divergence did not cause it.
            if step > self.divergence.step {
                continue;
            }
            let lines = self.trace.acts[step].lines.iter();
            self.findings.extend(lines.map(|&line| Finding { clue, step, line }));
        }
    }

    pub fn pursue(&mut self) {
        let step = self.divergence.step;
        match self.divergence.kind {
            Kind::BadIndex | Kind::Threw => return self.why_outside(step),
            Kind::Endless | Kind::Slow => return self.why_going_on(),
            Kind::WrongRemoval => self.why_removed(step),
            Kind::MissedRemoval => self.why_left(),
            Kind::WrongFall => self.why_misplaced(),
            Kind::WrongCount => self.follow_score(step),
            Kind::Unknown => {
                self.follow_score(step);
                self.examine_closest_look();
            }
        }
        self.note_loops();
        self.note_tables();
        self.note_habits();
        self.note_sound_work();
    }

    /// A change to the board, what let it be made, and where its values came from.
    fn walk_back(&mut self, change: usize) {
        self.note(Clue::Changed, [change]);
        self.note(Clue::Allowed, self.trace.tests_before(change));
        self.note_sources(change);
    }

    /// Each statement is followed at the nearest of its runs, and again only if it had other sources.
    pub fn note_sources(&mut self, step: usize) {
        let Trace { run, acts, .. } = self.trace;
        let tests = acts[step].sources.iter().flat_map(|&source| self.trace.tests_before(source));
        self.note(Clue::Allowed, tests.collect::<Vec<_>>());
        let mut seen = HashSet::new();
        let mut is_new =
            |&source: &usize| seen.insert((run.steps[source].site, acts[source].sources.len()));
        let mut steps = vec![step];
        while !steps.is_empty() {
            let sources = steps.iter().flat_map(|&step| acts[step].sources.iter().rev());
            steps = sources.copied().filter(&mut is_new).collect();
            self.note(Clue::GaveValue, steps.clone());
        }
    }

    /// The steps of the round that listed or flagged any of these cells as matched. A piece's cells
    /// are listed to find its shape, which says nothing of its fate.
    fn entries_of(&self, cells: &[Cell]) -> Vec<usize> {
        let enters =
            |&step: &usize| self.trace.acts[step].entered.iter().any(|cell| cells.contains(cell));
        self.round.clone().filter(|step| self.has_gravity && enters(step)).collect()
    }

    pub fn has_begun_to_go(&self) -> bool {
        !self.entries_of(self.group()).is_empty()
            || self.changes().any(|(_, cell)| self.group().contains(&cell))
    }

    /// One of the square that nothing listed or flagged.
    pub fn cell_left_out(&self) -> Option<Cell> {
        let mut cells = self.cell().into_iter().chain(self.group().iter().copied());
        cells.find(|&cell| self.entries_of(&[cell]).is_empty())
    }

    fn why_removed(&mut self, removal: usize) {
        let trace = self.trace;
        self.walk_back(removal);
        let entry = self.entries_of(self.cell().as_slice()).first().copied();
        self.note(Clue::Entered, entry);
        let Some(choice) = trace.guard_of(entry.unwrap_or(removal)) else { return };
        let Some(turn) = trace.ancestors(choice).find(|&step| trace.is_turn(step)) else { return };
        self.examine(Observation { steps: trace.body(turn), test: trace.decided_at(choice) });
    }

    fn why_left(&mut self) {
        let trace = self.trace;
        let clue = if self.cell_left_out().is_some() { Clue::EnteredOthers } else { Clue::Entered };
        self.note(clue, self.entries_of(self.group()));
        let changes = self.changes().filter(|(_, cell)| self.group().contains(cell));
        for (step, _) in changes.collect::<Vec<_>>() {
            self.walk_back(step);
        }
        let last_test = self.round.clone().rev().find(|&step| trace.acts[step].decision.is_some());
        if let Some(ending) = last_test
            && self.divergence.step == trace.run.last_step()
        {
            self.note(Clue::LedToEnd, trace.acts[ending].sources.iter().copied().chain([ending]));
            let touched = trace.cells_touched(self.round.clone());
            let is_unseen = !self.group().iter().all(|cell| touched.contains(cell));
            // A `for` that runs out decides nothing.
            let is_a_for = trace.run.source.text(trace.span(ending)).starts_with("for");
            if *self.round.start() > 0 && is_unseen && !is_a_for {
                self.note(Clue::EndedUnseen, [ending]);
            }
        }
        self.examine_closest_look();
        self.note_what_came_too_late();
    }

    fn note_what_came_too_late(&mut self) {
        let Some(falling) = self.falling().filter(|_| self.has_gravity) else { return };
        let steps = &self.trace.run.steps;
        let earlier: HashSet<_> = steps[..*falling.start()].iter().map(|step| step.line).collect();
        let is_new = |&step: &usize| !earlier.contains(&steps[step].line);
        self.note(Clue::AfterClearing, falling.filter(is_new));
    }

    fn why_misplaced(&mut self) {
        let Some(cell) = self.cell() else { return };
        let last_write = self.changes().filter(|&(_, other)| other == cell).last();
        if let Some((step, _)) = last_write
            && self.divergence.has_moved
        {
            self.walk_back(step);
            self.note(Clue::MovedIt, self.trace.tests_before(step));
        }
        for step in self.falling().into_iter().flatten() {
            self.note(Clue::InFall, [step]);
            if self.trace.cells_touched(step..=step).contains(&cell) {
                self.note(Clue::TouchedCell, [step]);
            }
        }
    }

    /// From the last of the round's clearing to the divergence.
    pub fn falling(&self) -> Option<RangeInclusive<usize>> {
        let moments = self.trace.track?.moments();
        let moments = moments.filter(|changes| self.round.contains(&changes[0].step));
        let clearing = moments.take_while(|changes| changes.iter().all(|change| change.tile == 0));
        let cleared = clearing.last().map(|changes| changes[0].step + 1);
        let start = cleared.or(self.changes().next().map(|(step, _)| step))?;
        Some(start.min(*self.round.end())..=*self.round.end())
    }

    fn why_outside(&mut self, step: usize) {
        let Some(overrun) = &self.divergence.overrun else { return };
        self.note(Clue::GaveIndex, self.trace.setters_of(&overrun.index, step));
    }

    fn why_going_on(&mut self) {
        let trace = self.trace;
        if self.divergence.loop_lines.is_none() {
            return;
        }
        let is_head = |&step: &usize| {
            trace.is_turn(step) && Some(trace.run.steps[step].line) == self.divergence.line
        };
        // The last turn was cut short.
        let Some(turn) = self.round.clone().rev().filter(is_head).nth(1) else { return };
        let is_way_out = |&step: &usize| {
            trace.acts[step].parent == Some(turn) && trace.is_choice(step) && trace.leaves(step)
        };
        self.note(Clue::KeptGoing, trace.body(turn).filter(is_way_out));
        // `while True` has nothing to tell.
        if !trace.acts[turn].sources.is_empty() {
            self.note(Clue::KeptGoing, [turn]);
        }
    }

    /// The steps of the round that change the board, each with its cell.
    fn changes(&self) -> impl Iterator<Item = (usize, Cell)> {
        let changes = self.trace.track.into_iter().flat_map(|track| &track.changes);
        changes
            .map(|change| (change.step, change.cell))
            .filter(|(step, _)| self.round.contains(step))
    }
}

#[derive(Clone)]
pub struct Observation {
    pub steps: RangeInclusive<usize>,
    /// Where it was decided.
    pub test: usize,
}

const LONGEST_STATEMENT: usize = 120;

/// The statement with values in place of its parts.
pub fn worked_out(shown: &Line) -> String {
    let worked: String = shown.terms.iter().map(|term| term.worked.as_str()).collect();
    shortened(worked.trim_end_matches([';', ':', '{', ' ']), LONGEST_STATEMENT)
}
