//! One pass over a run: each candidate's board, the cells that were read and written, and
//! checkpoints from which any step can be reached quickly.

use super::arrangement::{Arrangement, Place};
use super::candidates::Candidate;
use super::collections::Sightings;
use super::memory::Memory;
use super::recording::{Event, Indices, Step, Token};
use super::run::{Effects, Run};
use super::track::Track;
use crate::grid::Cell;
use serde::Serialize;

/// In numbers of the recording, so that a seek is as quick through heavy lines as through light.
const BETWEEN_CHECKPOINTS: usize = 100_000;

/// A read or a write of a cell. There may be millions.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub step: u32,
    pub site: u32,
    row: u16,
    col: u16,
}

impl Touch {
    pub fn cell(self) -> Cell {
        (self.row.into(), self.col.into())
    }
}

/// An index that is outside its container.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Overrun {
    #[serde(skip)]
    pub step: usize,
    /// Such as `board[i + 1][j]`, the `i + 1` in it, and its value.
    pub expression: String,
    pub index: String,
    pub value: i32,
    /// How many items there are along that index, and whether they are the board's rows.
    pub length: usize,
    pub counts_rows: bool,
    pub cell: Place,
    /// The cell that a negative index leads to instead, in a language where it does.
    pub wraps_to: Option<Place>,
}

pub struct Survey {
    pub tracks: Vec<Track>,
    pub touches: Vec<Touch>,
    pub overruns: Vec<Overrun>,
    /// Whether the run's last event was the last of those.
    pub ends_on_overrun: bool,
    pub prints: Vec<(usize, Token)>,
    pub sightings: Sightings,
    /// The memory just before some steps.
    checkpoints: Vec<(usize, Memory)>,
}

/// A program that probes past the edge for every cell would list more than anyone could look at.
const MOST_OVERRUNS: usize = 20_000;

impl Survey {
    pub fn of(run: &Run, candidates: &[Candidate]) -> Self {
        let mut memory = Memory::new(&run.recording);
        let mut effects = Effects::default();
        let mut survey = Self {
            tracks: candidates
                .iter()
                .map(|&candidate| Track::new(candidate, &run.board.grid))
                .collect(),
            touches: Vec::new(),
            overruns: Vec::new(),
            ends_on_overrun: false,
            prints: Vec::new(),
            sightings: Sightings::new(&run.recording, candidates),
            checkpoints: Vec::new(),
        };
        for (step, &Step { start, .. }) in run.steps.iter().enumerate() {
            if start >= survey.checkpoints.len() * BETWEEN_CHECKPOINTS {
                survey.checkpoints.push((step, memory.clone()));
            }
            run.play(step, &mut memory, &mut effects, |event, memory| {
                survey.see(step, event, run, memory)
            });
            survey.tracks.iter_mut().for_each(|track| track.follow(step, run, &memory, &effects));
            survey.sightings.note(step, &run.recording, &memory, &effects);
        }
        survey
    }

    /// The memory just before this step.
    pub fn memory_before(&self, step: usize, run: &Run) -> Memory {
        let (from, memory) =
            &self.checkpoints[self.checkpoints.partition_point(|&(at, _)| at <= step) - 1];
        let mut memory = memory.clone();
        let mut effects = Effects::default();
        (*from..step).for_each(|step| run.play(step, &mut memory, &mut effects, |_, _| {}));
        memory
    }

    pub fn touches_in(&self, steps: std::ops::RangeInclusive<usize>) -> &[Touch] {
        let before =
            |step: usize| self.touches.partition_point(|touch| (touch.step as usize) < step);
        &self.touches[before(*steps.start())..before(steps.end() + 1)]
    }

    fn see(&mut self, step: usize, event: Event, run: &Run, memory: &Memory) {
        match event {
            Event::Access { site, container, indices } if site < run.recording.sites.len() => {
                self.ends_on_overrun = false;
                self.access(step, site, container, indices, run, memory);
            }
            Event::Print(token) => self.prints.push((step, token)),
            Event::Line(_) => self.ends_on_overrun = false,
            _ => {}
        }
    }

    /// A board's own arrangement, or that of a board of the same size, for a grid of flags.
    fn arrangement_of(&self, id: u32, run: &Run, memory: &Memory) -> Option<Arrangement> {
        let container = memory.container(id)?;
        let size = (container.items.len(), container.row_length(0, &run.recording)?);
        let is_list_of_cells = || self.sightings.could_list_cells(id, memory);
        let own = self.tracks.iter().find(|track| track.container == Some(id));
        let alike = || {
            self.tracks
                .iter()
                .rfind(|track| track.since.is_some() && track.size == size)
                .filter(|_| !is_list_of_cells())
        };
        Some(own.or_else(alike)?.candidate.arrangement)
    }

    fn access(
        &mut self,
        step: usize,
        site: usize,
        id: u32,
        indices: Indices,
        run: &Run,
        memory: &Memory,
    ) -> Option<()> {
        let Run { board, recording, .. } = run;
        let arrangement = self.arrangement_of(id, run, memory)?;
        let container = memory.container(id)?;
        let wrapped = |index: i32, length: usize| {
            if recording.wraps && index < 0 { index + length as i32 } else { index }
        };
        let first = wrapped(indices[0], container.items.len());
        let row_length = container.row_length(first, recording);
        let reached = [first, wrapped(indices[1], row_length.unwrap_or(0))];
        let exists = row_length.is_some_and(|length| (0..length as i32).contains(&reached[1]));
        let place = arrangement.place(reached, &board.grid);
        if let Some((row, col)) = board.cell_at(place).filter(|_| exists) {
            self.touches.push(Touch {
                step: step as u32,
                site: site as u32,
                row: row as u16,
                col: col as u16,
            });
        }
        if exists && reached == indices {
            return Some(());
        }
        let is_second = row_length.is_some() && (!exists || first == indices[0]);
        let axis = usize::from(is_second);
        let site = &recording.sites[site];
        self.overruns.truncate(MOST_OVERRUNS);
        self.overruns.push(Overrun {
            step,
            expression: site.text.clone(),
            index: site.indices[axis].clone(),
            value: indices[axis],
            length: row_length.filter(|_| is_second).unwrap_or(container.items.len()),
            counts_rows: is_second == arrangement.is_transposed,
            cell: arrangement.place(indices, &board.grid),
            wraps_to: exists.then_some(place),
        });
        self.ends_on_overrun = !exists;
        Some(())
    }
}
