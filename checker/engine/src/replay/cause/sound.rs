//! Work that came out right speaks for every line that it was made from.

use super::clue::Clue;
use super::inquiry::Inquiry;
use crate::replay::container::Container;
use crate::replay::memory::Memory;
use crate::replay::recording::Recording;
use crate::replay::run::Effects;
use crate::sort::distinct;
use blockstep::internal::Cell;
use std::collections::{BTreeMap, BTreeSet};

/// In order, and each once.
type Cells = Vec<Cell>;

/// The most cells that a collection ever held, or all that a statement touched, and in which steps.
#[derive(Default)]
struct Gathering {
    cells: Cells,
    steps: Vec<usize>,
}

impl Inquiry<'_> {
    pub fn note_sound_work(&mut self) {
        let copied = self.trace.track.and_then(|track| track.since);
        self.note_all_behind(Clue::MadeTheBoard, Vec::from_iter(copied));

        let Some(question) = &self.question else { return };
        let figures =
            [&question.group[..], &question.gaps, &[&question.group[..], &question.gaps].concat()]
                .map(|cells| distinct(cells.iter().copied()));
        let is_a_figure = |cells: &Cells| {
            let transposed = distinct(cells.iter().map(|&(row, col)| (col, row)));
            cells.len() > 1 && (figures.contains(cells) || figures.contains(&transposed))
        };
        let listings = self.collections().into_values().filter(|one| is_a_figure(&one.cells));
        self.note_all_behind(Clue::FoundTheFigure, listings.flat_map(|one| one.steps).collect());

        let board = &self.trace.run.board.grid;
        let is_whole = |one: &Gathering| one.cells.len() == board.cells.len();
        let scans = self.scans().into_values().filter(is_whole);
        self.note_all_behind(Clue::ScannedAll, scans.flat_map(|one| one.steps).collect());
    }

    /// By container.
    fn collections(&self) -> BTreeMap<u32, Gathering> {
        let run = self.trace.run;
        let mut memory = Memory::new(&run.recording);
        let mut effects = Effects::default();
        let mut collections = BTreeMap::<u32, Gathering>::new();
        for step in 0..=*self.round.end() {
            run.play(step, &mut memory, &mut effects, |_, _| {});
            for id in distinct(effects.edits.iter().map(|&(id, _)| id)) {
                let collection = collections.entry(id).or_default();
                collection.steps.push(step);
                let cells = memory.container(id).map(|found| cells_in(found, &run.recording));
                if let Some(cells) = cells.filter(|cells| cells.len() > collection.cells.len()) {
                    collection.cells = cells;
                }
            }
        }
        collections
    }

    /// By statement.
    fn scans(&self) -> BTreeMap<u32, Gathering> {
        let mut scans = BTreeMap::<u32, Gathering>::new();
        for step in self.round.clone() {
            let scan = scans.entry(self.trace.run.steps[step].site).or_default();
            scan.cells.extend(self.trace.cells_touched(step..=step));
            scan.steps.push(step);
        }
        for scan in scans.values_mut() {
            scan.cells = distinct(scan.cells.drain(..));
        }
        scans
    }

    /// These steps, and all that gave them a value, however indirectly.
    fn note_all_behind(&mut self, clue: Clue, mut waiting: Vec<usize>) {
        let mut seen = BTreeSet::new();
        while let Some(step) = waiting.pop() {
            if seen.insert(step) {
                waiting.extend(&self.trace.acts[step].sources);
            }
        }
        self.note(clue, seen);
    }
}

fn cells_in(container: &Container, recording: &Recording) -> Cells {
    let cell_of = |numbers: Vec<i32>| match numbers[..] {
        [row, col] => Some((row as usize, col as usize)),
        _ => None,
    };
    distinct(container.members(recording).into_iter().filter_map(cell_of))
}
