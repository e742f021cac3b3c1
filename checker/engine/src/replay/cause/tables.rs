//! Tables of shapes and offsets. Many are made as the file loads and have no step of their own, so a
//! table's line is known by its numbers, or else by the table's name.

use super::clue::Clue;
use super::inquiry::{Finding, Inquiry};
use super::text::Table;
use super::trace::{Trace, is_named_in, variables_read_by};
use crate::replay::container::{Container, Item};
use crate::replay::event::{Event, Reach};
use crate::replay::memory::Memory;
use crate::replay::recording::Recording;
use crate::replay::run::Effects;
use crate::replay::source::numbers_of;
use std::collections::HashSet;

/// In one shape or one list of directions.
const FEWEST_NUMBERS: usize = 3;
const MOST_NUMBERS: usize = 16;

impl Inquiry<'_> {
    pub fn note_tables(&mut self) {
        let run = self.trace.run;
        // One that nothing names is a board to try the solution on.
        let named = |table| Some((table, self.last_reader_of(table)?));
        let (tables, readers): (Vec<_>, Vec<_>) =
            self.script.tables.iter().filter_map(named).unzip();
        if tables.is_empty() {
            return;
        }
        let mut memory = Memory::new(&run.recording);
        let mut seen = HashSet::new();
        for step in 0..=*self.round.end() {
            let is_in_look = self.look.as_ref().is_some_and(|look| look.steps.contains(&step));
            for (id, row) in self.parts_used_by(step, &mut memory) {
                if !seen.insert((id, row, is_in_look)) {
                    continue;
                }
                let Some(container) = memory.container(id) else { continue };
                let used = numbers_in(container, row, &run.recording);
                for table in tables.iter().filter(|table| are_one_entry(&table.numbers, &used)) {
                    let finding = |clue| Finding { clue, step, line: table.line };
                    self.findings.push(finding(Clue::TableUsed));
                    if is_in_look {
                        self.findings.push(finding(Clue::TableInLook));
                    }
                }
            }
        }
        for (table, step) in tables.into_iter().zip(readers) {
            self.findings.push(Finding { clue: Clue::TableNamed, step, line: table.line });
        }
    }

    /// The last step that names it. A table within a statement is read by that.
    fn last_reader_of(&self, table: &Table) -> Option<usize> {
        let Trace { run, track, acts, .. } = self.trace;
        let is_the_table = |variable: usize| {
            let is_the_board = track.is_some_and(|track| track.candidate.variable == variable);
            is_named_in(&table.name, variable, run) && !is_the_board
        };
        let reads_it = |&step: &usize| {
            acts[step].lines.contains(&table.line)
                || variables_read_by(run.steps[step].site, run).into_iter().any(is_the_table)
        };
        let mut sites = HashSet::new();
        let steps = (0..=*self.round.end()).rev();
        steps.filter(|&step| sites.insert(run.steps[step].site)).find(reads_it)
    }

    /// The containers but the board that a step names, and the rows that it reaches into. It brings
    /// the memory through the step.
    fn parts_used_by(&self, step: usize, memory: &mut Memory) -> Vec<(u32, Option<i32>)> {
        let run = self.trace.run;
        let named = variables_read_by(run.steps[step].site, run);
        let held = named.into_iter().filter_map(|variable| memory.holding(variable));
        let mut parts: Vec<_> = held.map(|id| (id, None)).collect();
        run.play(step, memory, &mut Effects::default(), |event, _| {
            if let Event::Access { container, reach, .. } = event
                && let Reach::Cell([row, _]) | Reach::Item(row) | Reach::InRow { row, .. } = reach
            {
                parts.push((container, Some(row)));
            }
        });
        parts.retain(|&(id, _)| !self.trace.is_board(id, step));
        parts
    }
}

/// Those of one row, or of all.
fn numbers_in(container: &Container, row: Option<i32>, recording: &Recording) -> Vec<i32> {
    let items: Vec<&Item> = match row {
        Some(row) => container.item(row, recording).into_iter().collect(),
        None => container.items.iter().collect(),
    };
    let tokens = items.into_iter().flat_map(Item::tokens);
    tokens.flat_map(|&token| numbers_of(recording.token(token))).collect()
}

/// A line may hold several entries, and an entry may take several lines.
fn are_one_entry(on_line: &[i32], used: &[i32]) -> bool {
    let is_within = |part: &[i32], whole: &[i32]| whole.windows(part.len()).any(|run| run == part);
    let is_varied = |numbers: &[i32]| numbers.iter().any(|&number| number != numbers[0]);
    (FEWEST_NUMBERS..=MOST_NUMBERS).contains(&used.len())
        && is_varied(used)
        && is_varied(on_line)
        && (is_within(used, on_line) || is_within(on_line, used))
}
