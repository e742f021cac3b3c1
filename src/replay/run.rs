//! One recorded run on one board, and how it ended.

use super::arrangement::Board;
use super::memory::Memory;
use super::recording::{Edit, Event, Recording, Step};
use crate::grid::Grid;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Ending {
    /// With the number, if that is what it returned.
    Returned {
        number: Option<f64>,
    },
    Threw {
        line: Option<u32>,
    },
    /// It was stopped, and never would have ended in time.
    Endless,
}

pub struct Run {
    pub board: Board,
    pub recording: Recording,
    pub steps: Vec<Step>,
    pub ending: Ending,
}

/// What one step did to the variables and the containers.
#[derive(Default)]
pub struct Effects<'a> {
    pub assigned: Vec<usize>,
    pub edits: Vec<(u32, Edit<'a>)>,
}

impl Effects<'_> {
    /// Whether the variable now holds another value, or a container that has changed.
    pub fn touch(&self, variable: usize, memory: &Memory) -> bool {
        let held = memory.holding(variable);
        self.assigned.contains(&variable) || self.edits.iter().any(|&(id, _)| Some(id) == held)
    }
}

impl Run {
    pub fn new(grid: Grid, mut recording: Recording, ending: Ending) -> Self {
        let steps = recording.steps();
        Self { board: Board::new(grid), recording, steps, ending }
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn answered(&self, answer: usize) -> bool {
        self.ending == Ending::Returned { number: Some(answer as f64) }
    }

    /// Whether the recording goes all the way to the `return`.
    pub fn is_whole(&self) -> bool {
        matches!(self.ending, Ending::Returned { .. }) && !self.recording.is_cut
    }

    /// Brings the memory through one step. `visit` sees each event just before it is applied.
    pub fn play<'a>(
        &'a self,
        step: usize,
        memory: &mut Memory,
        effects: &mut Effects<'a>,
        mut visit: impl FnMut(Event<'a>, &Memory),
    ) {
        effects.assigned.clear();
        effects.edits.clear();
        for event in self.recording.events_of(&self.steps, step) {
            visit(event, memory);
            memory.apply(event, &self.recording);
            match event {
                Event::Set { variable, .. } | Event::Bind { variable, .. } => {
                    effects.assigned.push(variable)
                }
                Event::Edit { container, edit } => effects.edits.push((container, edit)),
                _ => {}
            }
        }
    }
}
