//! What each step depended on: the steps that gave it its values, and the head that it ran under.

use crate::replay::access::Touch;
use crate::replay::collections::{Naming, naming_of_container};
use crate::replay::container::numbers_in;
use crate::replay::event::Edit;
use crate::replay::memory::Memory;
use crate::replay::recording::{Role, Span, Token};
use crate::replay::run::{Effects, Run};
use crate::replay::survey::Survey;
use crate::replay::track::{Change, Track};
use crate::sort::distinct;
use blockstep::internal::Cell;
use std::collections::HashMap;
use std::ops::RangeInclusive;

pub struct Act {
    /// The turn of a loop, the choice or the call that it ran under.
    pub parent: Option<usize>,
    /// The last step that ran under it.
    pub end: usize,
    /// The nearest step that let it run: a choice before it that could have left, or else its parent.
    pub guard: Option<usize>,
    pub sources: Vec<usize>,
    pub decision: Option<bool>,
    /// Its first or, of a condition, that of the last term that was worked out.
    pub line: u32,
    /// The cells that it put in a set or a list, or flagged in a grid that is not the board.
    pub entered: Vec<Cell>,
}

pub struct Trace<'a> {
    pub run: &'a Run,
    pub survey: &'a Survey,
    pub track: Option<&'a Track>,
    namings: &'a [Option<Naming>],
    pub acts: Vec<Act>,
}

/// The steps that last wrote each variable and, for each container, the last of each statement.
#[derive(Default)]
struct Writers {
    of_variable: HashMap<usize, usize>,
    of_container: HashMap<u32, HashMap<u32, usize>>,
}

impl<'a> Trace<'a> {
    pub fn of(
        run: &'a Run,
        survey: &'a Survey,
        track: Option<&'a Track>,
        namings: &'a [Option<Naming>],
    ) -> Self {
        let mut trace = Self { run, survey, track, namings, acts: Vec::new() };
        let mut memory = Memory::new(&run.recording);
        let mut writers = Writers::default();
        let mut named = HashMap::new();
        let mut ways_out = HashMap::new();
        for step in 0..run.steps.len() {
            let site = run.steps[step].site;
            let variables = named
                .entry(site)
                .or_insert_with(|| run.variables_named(&run.site(site).reads, run.site(site)));
            let sources = trace.sources_of(step, variables, &memory, &writers);
            let effects = run.play(step, &mut memory, |_, _| {});
            writers.of_variable.extend(effects.assigned.iter().map(|&variable| (variable, step)));
            for &(container, _) in &effects.edits {
                writers.of_container.entry(container).or_default().insert(site, step);
            }
            let is_element = trace.role(step) == Role::Element;
            let parent = trace.parent_of(step);
            trace.acts.push(Act {
                parent,
                guard: ways_out.get(&parent).copied().or(parent),
                end: step,
                line: trace.line_of(step, &memory),
                sources,
                decision: memory.running().decision.filter(|_| !is_element),
                entered: trace.entered_by(step, &memory, &effects),
            });
            if trace.is_choice(step) && trace.leaves(step) {
                ways_out.insert(parent, step);
            }
        }
        for step in (0..trace.acts.len()).rev() {
            if let Act { parent: Some(parent), end, .. } = trace.acts[step] {
                trace.acts[parent].end = trace.acts[parent].end.max(end);
            }
        }
        trace
    }

    fn line_of(&self, step: usize, memory: &Memory) -> u32 {
        let run = self.run;
        let mut worked = memory.running().results.iter().map(|result| run.site(result.site));
        let term = worked
            .rfind(|site| site.role != Role::Logic)
            .filter(|_| self.role(step) == Role::Choice);
        term.map_or(run.steps[step].line, |term| run.source.line(term.span))
    }

    fn parent_of(&self, step: usize) -> Option<usize> {
        let here = self.run.steps[step];
        let before = step.checked_sub(1)?;
        let is_over_it = |&other: &usize| {
            let there = self.run.steps[other];
            let has_body = !self.role(other).is_simple();
            let is_around =
                has_body && self.run.site(there.site).extent().contains(self.span(step));
            there.depth < here.depth
                || there.depth == here.depth && there.site != here.site && is_around
        };
        std::iter::once(before).chain(self.ancestors(before)).find(is_over_it)
    }

    fn sources_of(
        &self,
        step: usize,
        variables: &[usize],
        memory: &Memory,
        writers: &Writers,
    ) -> Vec<usize> {
        let mut sources = Vec::new();
        for &variable in variables {
            let container = memory.holding(variable);
            if container.is_some_and(|id| self.is_board(id, step)) {
                continue;
            }
            sources.extend(writers.of_variable.get(&variable));
            let edits = container.and_then(|id| writers.of_container.get(&id));
            sources.extend(edits.into_iter().flat_map(HashMap::values));
        }
        if let Some(track) = self.track {
            let reads = self.touches(step..=step).iter().filter(|touch| !self.is_write(touch));
            let reads = reads.filter(|touch| track.is_board(touch.container, step));
            sources.extend(
                reads.filter_map(|touch| track.last_change_of(touch.cell(), step.checked_sub(1)?)),
            );
        }
        // A function gets its arguments from the step before, and its caller the result.
        if step > 0 && self.run.steps[step - 1].depth != self.run.steps[step].depth {
            sources.push(step - 1);
        }
        distinct(sources)
    }

    fn entered_by(&self, step: usize, memory: &Memory, effects: &Effects) -> Vec<Cell> {
        let Some(track) = self.track else { return Vec::new() };
        let is_flag =
            |touch: &&Touch| self.is_write(touch) && !track.is_board(touch.container, step);
        let flagged = self.touches(step..=step).iter().filter(is_flag);
        let mut cells: Vec<_> = flagged.map(|touch| touch.cell()).collect();
        for &(container, edit) in &effects.edits {
            let tokens = match edit {
                Edit::Item { token, .. } | Edit::Key { token, .. } => vec![token],
                Edit::Row { tokens, .. } => tokens.iter().map(|&token| token as Token).collect(),
                _ => continue,
            };
            let numbers = numbers_in(&tokens, &self.run.recording);
            let naming = naming_of_container(self.namings, container, memory);
            let arrangement = &track.candidate.arrangement;
            cells.extend(naming.and_then(|naming| naming.cell(&numbers, arrangement, self.run)));
        }
        cells
    }

    pub fn is_board(&self, container: u32, step: usize) -> bool {
        self.track.is_some_and(|track| track.is_board(container, step))
    }

    pub fn is_write(&self, touch: &Touch) -> bool {
        self.run.writes_at(touch.site)
    }

    /// Of the board, in order.
    pub fn changes(&self) -> &'a [Change] {
        self.track.map_or(&[], |track| &track.changes)
    }

    pub fn role(&self, step: usize) -> Role {
        self.run.site_of(step).role
    }

    pub fn span(&self, step: usize) -> Span {
        self.run.site_of(step).span
    }

    /// Innermost first.
    pub fn ancestors(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.acts[step].parent, |&step| self.acts[step].parent)
    }

    /// The step, and all that ran under it.
    pub fn body(&self, step: usize) -> RangeInclusive<usize> {
        step..=self.acts[step].end
    }

    pub fn touches(&self, steps: RangeInclusive<usize>) -> &'a [Touch] {
        self.survey.touches_in(steps)
    }

    /// Each once, in order.
    pub fn cells_touched(&self, steps: RangeInclusive<usize>) -> Vec<Cell> {
        distinct(self.touches(steps).iter().map(|touch| touch.cell()))
    }

    /// Whether it is an `if` that has gone one way or the other.
    pub fn is_choice(&self, step: usize) -> bool {
        self.role(step) == Role::Choice && self.acts[step].decision.is_some()
    }

    /// Whether it starts a turn of a loop.
    pub fn is_turn(&self, step: usize) -> bool {
        self.role(step).is_loop() && self.acts[step].decision == Some(true)
    }

    /// Whether it is a loop's head that allows no further turn.
    pub fn runs_out(&self, step: usize) -> bool {
        self.role(step).is_loop() && self.acts[step].decision == Some(false)
    }

    /// Whether a choice has a way out of the body that it is in.
    pub fn leaves(&self, choice: usize) -> bool {
        self.run.has_way_out(self.run.site_of(choice))
    }
}
