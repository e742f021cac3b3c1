//! All that one step shows.

use super::Replay;
use super::arrangement::Content;
use super::collections::flagged;
use super::memory::{Atom, Memory, Value, string_in};
use super::run::Effects;
use super::survey::Overrun;
use crate::alphabet::Alphabet;
use crate::grid::Cell;
use serde::Serialize;

/// The stage draws this as a black block.
const BLACK: u32 = u32::MAX;
const LONGEST_LABEL: usize = 5;
/// These would say no more than the empty cell does.
const PLAINLY_EMPTY: [&str; 4] = ["", ".", "null", "None"];

#[derive(Debug, Default, Serialize)]
pub struct Frame {
    pub line: u32,
    /// The program's board, upright and row by row, once the line has run. Empty if none was found.
    pub cells: Vec<u32>,
    /// What the program has put in cells that hold no tile.
    pub labels: Vec<(Cell, String)>,
    pub reads: Vec<Cell>,
    pub writes: Vec<Cell>,
    pub overruns: Vec<Overrun>,
    pub sets: Vec<NamedCells>,
    pub variables: Vec<Shown>,
    pub printed: String,
}

#[derive(Debug, Serialize)]
pub struct NamedCells {
    /// Its place among the program's variables, which is the same in every frame.
    pub id: usize,
    pub name: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
pub struct Shown {
    pub name: String,
    pub text: String,
    pub changed: bool,
}

/// A step that read or wrote some cell.
#[derive(Debug, PartialEq, Serialize)]
pub struct Moment {
    pub step: usize,
    pub writes: bool,
}

impl Replay {
    pub fn frame(&self, step: usize) -> Frame {
        let Self { run, survey, .. } = self;
        let step = step.min(run.last_step());
        let mut memory = survey.memory_before(step, run);
        let before = memory.visible(&run.recording);
        let mut effects = Effects::default();
        run.play(step, &mut memory, &mut effects, |_, _| {});

        let prints = survey.prints.iter().take_while(|&&(at, _)| at <= step);
        let mut frame = Frame {
            line: run.steps[step].line,
            overruns: survey
                .overruns
                .iter()
                .filter(|overrun| overrun.step == step)
                .cloned()
                .collect(),
            printed: prints.map(|&(_, token)| run.recording.token(token)).collect(),
            ..Frame::default()
        };
        self.show_board(step, &mut frame);
        for (variable, name, value) in memory.visible(&run.recording) {
            let is_new = !before.contains(&(variable, name, value));
            let is_edited = effects.edits.iter().any(|&(id, _)| value == Value::Container(id));
            let text = match value {
                Value::Scalar(token) => run.recording.token(token).into(),
                Value::Container(id) => memory
                    .container(id)
                    .map_or("…".into(), |container| container.text(&run.recording)),
            };
            frame.variables.push(Shown { name: name.into(), text, changed: is_new || is_edited });
            let cells =
                self.cells_named_by(variable, value, &memory).filter(|cells| !cells.is_empty());
            if let Some(cells) =
                cells.filter(|cells| frame.sets.iter().all(|set| set.cells != *cells))
            {
                frame.sets.push(NamedCells { id: variable, name: name.into(), cells });
            }
        }
        frame
    }

    fn show_board(&self, step: usize, frame: &mut Frame) {
        let Some(track) = self.track() else { return };
        let grid = &self.run.board.grid;
        let recording = &self.run.recording;
        for (cell, content) in grid.positions().zip(track.contents_at(step, grid)) {
            let label = match content {
                Content::Other(Atom::Char(symbol)) => symbol.to_string(),
                Content::Other(Atom::Token(token)) => {
                    string_in(recording.token(token)).unwrap_or(recording.token(token)).into()
                }
                Content::Tile(_) | Content::Nothing => String::new(),
            };
            let is_black = self.alphabet == Alphabet::Ids && !label.is_empty();
            frame.cells.push(if is_black { BLACK } else { content.tile() });
            if !PLAINLY_EMPTY.contains(&label.trim()) {
                frame.labels.push((cell, label.chars().take(LONGEST_LABEL).collect()));
            }
        }
        for touch in self.survey.touches_in(step..=step) {
            let list = if recording.sites[touch.site as usize].writes {
                &mut frame.writes
            } else {
                &mut frame.reads
            };
            list.push(touch.cell());
        }
        frame.writes.extend(
            track.changes.iter().filter(|change| change.step == step).map(|change| change.cell),
        );
        for cells in [&mut frame.reads, &mut frame.writes] {
            cells.sort_unstable();
            cells.dedup();
        }
    }

    fn cells_named_by(&self, variable: usize, value: Value, memory: &Memory) -> Option<Vec<Cell>> {
        let Value::Container(id) = value else { return None };
        let container = memory.container(id)?;
        let track = self.track()?;
        let arrangement = &track.candidate.arrangement;
        let is_board = self
            .survey
            .tracks
            .iter()
            .any(|track| memory.holding(track.candidate.variable) == Some(id));
        // A set that one function filled and returned is the same set under its caller's name.
        let mut holders =
            (0..self.namings.len()).filter(|&other| memory.holding(other) == Some(id));
        match self.namings[variable].or_else(|| holders.find_map(|other| self.namings[other])) {
            _ if is_board => None,
            Some(naming) => Some(naming.cells(container, arrangement, &self.run)),
            None => flagged(container, track.size, arrangement, &self.run),
        }
    }

    /// The steps that read or wrote the cell, in order.
    pub fn moments(&self, cell: Cell) -> Vec<Moment> {
        let touches = self.survey.touches.iter().filter(|touch| touch.cell() == cell);
        let touched = touches.map(|touch| Moment {
            step: touch.step as usize,
            writes: self.run.recording.sites[touch.site as usize].writes,
        });
        let changes = self
            .track()
            .into_iter()
            .flat_map(|track| &track.changes)
            .filter(|change| change.cell == cell);
        let mut moments: Vec<_> = touched
            .chain(changes.map(|change| Moment { step: change.step, writes: true }))
            .collect();
        moments.sort_by_key(|moment| (moment.step, !moment.writes));
        moments.dedup_by_key(|moment| moment.step);
        moments
    }
}
