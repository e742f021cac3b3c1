//! One pass over a run: each candidate's board, the cells that were read and written, and
//! checkpoints from which any step can be reached quickly.

use super::access::{Access, Overrun, Touch, overrun_of_list};
use super::arrangement::Arrangement;
use super::candidates::Candidate;
use super::collections::Sightings;
use super::event::Event;
use super::memory::Memory;
use super::recording::Token;
use super::run::Run;
use super::steps::Step;
use super::storage::Storage;
use super::track::Track;

/// In numbers of the recording, so that a seek is as quick through heavy lines as through light.
const BETWEEN_CHECKPOINTS: usize = 100_000;

pub struct Survey {
    pub tracks: Vec<Track>,
    pub touches: Vec<Touch>,
    pub overruns: Vec<Overrun>,
    /// An index outside any list, if that is the last that the run did.
    pub last_overrun: Option<Overrun>,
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
        let mut survey = Self {
            tracks: candidates
                .iter()
                .map(|&candidate| Track::new(candidate, &run.board.grid))
                .collect(),
            touches: Vec::new(),
            overruns: Vec::new(),
            last_overrun: None,
            prints: Vec::new(),
            sightings: Sightings::new(&run.recording, candidates),
            checkpoints: Vec::new(),
        };
        for (step, &Step { start, .. }) in run.steps.iter().enumerate() {
            if start >= survey.checkpoints.len() * BETWEEN_CHECKPOINTS {
                survey.checkpoints.push((step, memory.clone()));
            }
            let see = |event, memory: &Memory| survey.see(step, event, run, memory);
            let effects = run.play(step, &mut memory, see);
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
        (*from..step).for_each(|step| run.advance(step, &mut memory));
        memory
    }

    pub fn touches_in(&self, steps: std::ops::RangeInclusive<usize>) -> &[Touch] {
        let before =
            |step: usize| self.touches.partition_point(|touch| (touch.step as usize) < step);
        &self.touches[before(*steps.start())..before(steps.end() + 1)]
    }

    fn see(&mut self, step: usize, event: Event, run: &Run, memory: &Memory) {
        match event {
            Event::Access { site, container: id, reach } => {
                self.last_overrun = None;
                let Some(container) = memory.container(id) else { return };
                let Some(arrangement) = self.arrangement_of(id, run, memory) else {
                    self.last_overrun = overrun_of_list(run, step, site, container, reach);
                    return;
                };
                let access = Access { run, step, site, id, container, arrangement };
                let overrun = access.resolve(reach, &mut self.touches);
                self.last_overrun = overrun.clone().filter(|overrun| overrun.wraps_to.is_none());
                if let Some(overrun) = overrun {
                    self.overruns.truncate(MOST_OVERRUNS);
                    self.overruns.push(overrun);
                }
            }
            Event::Print(token) => self.prints.push((step, token)),
            Event::Step { .. } => self.last_overrun = None,
            _ => {}
        }
    }

    /// A board's own arrangement, that of one being built, or that of a board of the same size, for
    /// a grid of flags.
    fn arrangement_of(&self, id: u32, run: &Run, memory: &Memory) -> Option<Arrangement> {
        let size = memory.container(id)?.size(&run.recording);
        let is_building = |track: &&Track| {
            let Candidate { variable, is_superseded, .. } = track.candidate;
            track.since.is_none() && !is_superseded && memory.holding(variable) == Some(id)
        };
        let is_alike = |track: &&Track| {
            let storage = track.candidate.arrangement.storage;
            let is_same_size =
                track.size == size || storage != Storage::Rows && track.size.0 == size.0;
            track.since.is_some() && is_same_size && !self.sightings.could_list_cells(id, memory)
        };
        let tracks = || self.tracks.iter();
        let own = tracks().find(|track| track.container() == Some(id));
        let track =
            own.or_else(|| tracks().find(is_building)).or_else(|| tracks().rfind(is_alike))?;
        Some(track.candidate.arrangement)
    }
}
