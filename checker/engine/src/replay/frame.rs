//! All that one step shows.

use super::access::{Overrun, Touch};
use super::arrangement::Content;
use super::call::Value;
use super::collections::{flagged, naming_of_container};
use super::container::{Atom, string_in};
use super::line::Line;
use super::memory::Memory;
use super::model::Replay;
use super::recording::Role;
use super::storage::Lookup;
use super::track::Track;
use crate::sort::{Sort, distinct};
use blockstep::internal::{Alphabet, Cell, EMPTY};
use serde::Serialize;

/// The stage draws this as a black block.
const BLACK: u32 = u32::MAX;
const LONGEST_LABEL: usize = 5;
/// These would say no more than the empty cell does.
const PLAINLY_EMPTY: [&str; 4] = ["", ".", "null", "None"];

#[derive(Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub line: Line,
    /// The program's board, upright and row by row, once the line has run. Empty if none was found.
    pub cells: Vec<u32>,
    /// Whether that is the input, as the program has yet to make its own board.
    pub is_input: bool,
    /// What the program has put in cells that hold no tile.
    pub labels: Vec<(Cell, String)>,
    pub reads: Vec<Cell>,
    pub writes: Vec<Cell>,
    /// The cells that it reads or writes in other grids than the board.
    pub elsewhere: Vec<NamedCells>,
    pub overruns: Vec<Overrun>,
    pub sets: Vec<NamedCells>,
    pub variables: Vec<Shown>,
    pub printed: String,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct NamedCells {
    pub name: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct Shown {
    pub name: String,
    pub text: String,
    pub changed: bool,
}

/// A step that read or wrote some cell.
#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Moment {
    pub step: usize,
    pub writes: bool,
    /// The grid that it did so in, unless that is the board.
    pub elsewhere: Option<String>,
}

impl Replay {
    pub fn frame(&self, step: usize) -> Frame {
        let Self { run, survey, .. } = self;
        let step = step.min(run.last_step());
        let place = run.site_of(step).span;
        let mut memory = survey.memory_before(step, run);
        let before = memory.visible(place, &run.recording);
        let effects = run.play(step, &mut memory, |_, _| {});

        let prints = survey.prints.iter().take_while(|&&(at, _)| at <= step);
        let overruns = survey.overruns.iter().filter(|overrun| overrun.step == step);
        let mut frame = Frame {
            line: self.line_with(step, &memory),
            overruns: overruns.cloned().collect(),
            printed: prints.map(|&(_, token)| run.recording.token(token)).collect(),
            ..Frame::default()
        };
        if let Some(track) = self.track() {
            self.show_board(step, track, &memory, &mut frame);
            self.show_touches(step, track, &memory, &mut frame);
        }
        for (variable, value) in memory.visible(place, &run.recording) {
            let name = &run.recording.variables[variable].name;
            let is_new = !before.contains(&(variable, value));
            let is_edited = effects.edits.iter().any(|&(id, _)| value == Value::Container(id));
            let text = memory.text_of(value, &run.recording);
            frame.variables.push(Shown { name: name.clone(), text, changed: is_new || is_edited });
            let cells = self.cells_named_by(variable, value, &memory).unwrap_or_default();
            if !cells.is_empty() {
                frame.sets.push(NamedCells { name: name.clone(), cells });
            }
        }
        frame
    }

    /// The container that is to be the board, while the program is still filling it.
    fn under_construction(&self, step: usize, track: &Track, memory: &Memory) -> Option<u32> {
        if track.since.is_some_and(|since| since <= step) {
            return None;
        }
        let is_a_board =
            |id| self.survey.tracks.iter().any(|other| other.container_at(step) == Some(id));
        memory.holding(track.candidate.variable).filter(|&id| !is_a_board(id))
    }

    fn show_board(&self, step: usize, track: &Track, memory: &Memory, frame: &mut Frame) {
        let (board, recording) = (&self.run.board, &self.run.recording);
        let arrangement = track.candidate.arrangement;
        let building = self.under_construction(step, track, memory);
        frame.is_input = building.is_none() && track.since.is_none_or(|since| step < since);
        let contents = match building.and_then(|id| memory.container(id)) {
            Some(container) => {
                let lookup = Lookup::new(container, arrangement.storage, recording);
                board
                    .grid
                    .positions()
                    .map(|cell| arrangement.content(&lookup, cell, board))
                    .collect()
            }
            None => track.contents_at(step, &board.grid),
        };
        let tiles = track.grid_at(step, &board.grid);
        for (cell, content) in board.grid.positions().zip(contents) {
            let tile = if building.is_some() { content.tile() } else { tiles[cell] };
            let label = match content {
                Content::Other(Atom::Char(symbol)) => symbol.to_string(),
                Content::Other(Atom::Token(token)) => {
                    string_in(recording.token(token)).unwrap_or(recording.token(token)).into()
                }
                Content::Tile(_) | Content::Nothing => String::new(),
            };
            let is_black = self.alphabet == Alphabet::Ids && tile == EMPTY && !label.is_empty();
            frame.cells.push(if is_black { BLACK } else { tile });
            if !PLAINLY_EMPTY.contains(&label.trim()) {
                frame.labels.push((cell, label.chars().take(LONGEST_LABEL).collect()));
            }
        }
    }

    fn show_touches(&self, step: usize, track: &Track, memory: &Memory, frame: &mut Frame) {
        let building = self.under_construction(step, track, memory);
        for &touch in self.survey.touches_in(step..=step) {
            let is_drawn = match building {
                Some(id) => id == touch.container,
                None => self.is_on_board(touch, track),
            };
            let cells = match self.run.site(touch.site).role {
                _ if !is_drawn => cells_under(self.base_of(touch), &mut frame.elsewhere),
                Role::Write => &mut frame.writes,
                _ => &mut frame.reads,
            };
            cells.push(touch.cell());
        }
        let changes = track.changes.iter().filter(|change| change.step == step);
        frame.writes.extend(changes.map(|change| change.cell));
        let elsewhere = frame.elsewhere.iter_mut().map(|named| &mut named.cells);
        for cells in elsewhere.chain([&mut frame.reads, &mut frame.writes]) {
            *cells = distinct(cells.drain(..));
        }
    }

    /// Until the program has a board of its own, the input stands for it.
    pub(super) fn is_on_board(&self, touch: Touch, track: &Track) -> bool {
        let step = touch.step as usize;
        let holds_it = |track: &Track| track.is_board(touch.container, step);
        let is_input = track.since.is_none_or(|since| step < since);
        if is_input { self.survey.tracks.iter().any(holds_it) } else { holds_it(track) }
    }

    /// What the code calls the grid that it touched.
    fn base_of(&self, touch: Touch) -> String {
        self.run.source.text(self.run.site(touch.site).base())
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
        match self.namings[variable].or_else(|| naming_of_container(&self.namings, id, memory)) {
            _ if is_board => None,
            Some(naming) => Some(naming.cells(container, arrangement, &self.run)),
            None => flagged(container, track.size, arrangement, &self.run),
        }
    }

    /// The steps that read or wrote the cell, in order.
    pub fn moments(&self, cell: Cell) -> Vec<Moment> {
        let Some(track) = self.track() else { return Vec::new() };
        let touches = self.survey.touches.iter().filter(|touch| touch.cell() == cell);
        let touched = touches.map(|&touch| {
            let step = touch.step as usize;
            let is_board = track.is_board(touch.container, step);
            Moment {
                step,
                writes: self.run.writes_at(touch.site),
                elsewhere: (!is_board).then(|| self.base_of(touch)),
            }
        });
        let changes = track.changes.iter().filter(|change| change.cell == cell);
        let changed =
            changes.map(|change| Moment { step: change.step, writes: true, elsewhere: None });
        let mut moments: Vec<_> = touched.chain(changed).collect();
        moments.order_by(|moment| (moment.step, !moment.writes, moment.elsewhere.is_some()));
        moments.dedup_by_key(|moment| moment.step);
        moments
    }
}

fn cells_under(name: String, all: &mut Vec<NamedCells>) -> &mut Vec<Cell> {
    let index = all.iter().position(|named| named.name == name).unwrap_or(all.len());
    if index == all.len() {
        all.push(NamedCells { name, cells: Vec::new() });
    }
    &mut all[index].cells
}
