//! One candidate's board, moment by moment. It follows the variable's value, whatever holds it.

use super::arrangement::Content;
use super::candidates::Candidate;
use super::container::Container;
use super::event::Edit;
use super::memory::Memory;
use super::run::{Effects, Run};
use super::storage::{Lookup, Storage};
use blockstep::internal::{Cell, EMPTY, Grid};

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub step: usize,
    pub cell: Cell,
    pub content: Content,
    /// The tile that is taken to be there.
    pub tile: u32,
}

#[derive(Clone, Default)]
pub struct Track {
    pub candidate: Candidate,
    /// The step at which the variable first was the whole board.
    pub since: Option<usize>,
    /// How deep the call was that had the variable then.
    pub depth: usize,
    pub changes: Vec<Change>,
    /// The container's length then, and its first row's.
    pub size: (usize, usize),
    /// The steps that left a row longer than that. A tile may then lie beyond the board, and not be gone.
    pub overgrown: Vec<usize>,
    /// From each of these steps on, the container that is the board, if the variable holds one.
    followed: Vec<(usize, Option<u32>)>,
    contents: Vec<Content>,
}

fn contents_of(grid: &Grid) -> Vec<Content> {
    grid.cells
        .iter()
        .map(|&tile| if tile == EMPTY { Content::Nothing } else { Content::Tile(tile) })
        .collect()
}

impl Track {
    pub fn new(candidate: Candidate, start: &Grid) -> Self {
        Self { candidate, contents: contents_of(start), ..Self::default() }
    }

    /// The container that is the board once this step has run.
    pub fn container_at(&self, step: usize) -> Option<u32> {
        self.followed[..self.followed.partition_point(|&(from, _)| from <= step)].last()?.1
    }

    /// The same, as far as the run has been followed.
    pub fn container(&self) -> Option<u32> {
        self.followed.last()?.1
    }

    /// How often the variable has been given another container.
    pub fn replacements(&self) -> usize {
        self.followed.len()
    }

    /// Whether the variable was given another container in this step.
    pub fn is_replaced_at(&self, step: usize) -> bool {
        self.followed.iter().any(|&(from, _)| from == step)
    }

    /// Whether it was the board when the step began, or when it ended.
    pub fn is_board(&self, id: u32, step: usize) -> bool {
        [step.saturating_sub(1), step].into_iter().any(|step| self.container_at(step) == Some(id))
    }

    /// Catches up with a step that has just been played.
    pub fn follow(&mut self, step: usize, run: &Run, memory: &Memory, effects: &Effects) {
        let Candidate { variable, arrangement, .. } = self.candidate;
        if !effects.touch(variable, memory) {
            return;
        }
        let id = memory.holding(variable);
        let was_following = id.is_some() && self.container() == id;
        let container =
            memory.held_by(variable).filter(|container| self.takes(container, was_following, run));
        let followed = container.and(id);
        if followed != self.container() {
            self.followed.push((step, followed));
        }
        let Some(container) = container else { return };
        if self.since.is_none() {
            self.since = Some(step);
            self.depth = memory.depth_of(run.recording.variables[variable].scope);
            self.size = container.size(&run.recording);
        }

        let grid = &run.board.grid;
        let edited = if was_following { self.edited_cells(container, run, effects) } else { None };
        let is_too_long = |row| container.row_length(row, &run.recording) > Some(self.size.1);
        if edited.is_none() && (0..self.size.0 as i32).any(is_too_long) {
            self.overgrown.push(step);
        }
        let lookup = Lookup::new(container, arrangement.storage, &run.recording);
        for cell in edited.unwrap_or_else(|| grid.positions().collect()) {
            let content = arrangement.content(&lookup, cell, &run.board);
            if std::mem::replace(&mut self.contents[cell.0 * grid.width + cell.1], content)
                != content
            {
                self.changes.push(Change { step, cell, content, tile: content.tile() });
            }
        }
    }

    /// Whether the variable's container is to be read as the board.
    fn takes(&self, container: &Container, was_following: bool, run: &Run) -> bool {
        let Candidate { arrangement, is_superseded, .. } = self.candidate;
        if self.since.is_none() {
            let lookup = Lookup::new(container, arrangement.storage, &run.recording);
            return arrangement.shows(&lookup, &run.board);
        }
        // A board that is being built a row at a time is not looked at until it has them all.
        // One that is being followed may be given a row more, as a floor.
        let length = container.items.len();
        let is_whole = arrangement.storage == Storage::Keyed
            || length == self.size.0
            || was_following && length > self.size.0;
        is_whole && (was_following || !is_superseded)
    }

    /// The cells that a step's edits are to, unless any edit may be to more than one.
    fn edited_cells(
        &self,
        container: &Container,
        run: &Run,
        effects: &Effects,
    ) -> Option<Vec<Cell>> {
        if container.keys.is_some() {
            return None;
        }
        let (arrangement, grid) = (&self.candidate.arrangement, &run.board.grid);
        let mut cells = Vec::new();
        for (_, edit) in effects.edits.iter().filter(|&&(id, _)| Some(id) == self.container()) {
            let indices = match *edit {
                Edit::Cell { indices, .. } => indices,
                Edit::Item { index, .. } => arrangement.unflattened(index as i32, grid)?,
                _ => return None,
            };
            cells.extend(run.board.cell_at(arrangement.place(indices, grid)));
        }
        Some(cells)
    }

    /// The changes of each step that made any.
    pub fn moments(&self) -> impl Iterator<Item = &[Change]> {
        self.changes.chunk_by(|one, next| one.step == next.step)
    }

    /// Row by row, once this step has run.
    pub fn contents_at(&self, step: usize, start: &Grid) -> Vec<Content> {
        let mut contents = contents_of(start);
        for change in self.changes.iter().take_while(|change| change.step <= step) {
            contents[change.cell.0 * start.width + change.cell.1] = change.content;
        }
        contents
    }

    /// The tiles alone.
    pub fn grid_at(&self, step: usize, start: &Grid) -> Grid {
        let mut grid = start.clone();
        for change in self.changes.iter().take_while(|change| change.step <= step) {
            grid[change.cell] = change.tile;
        }
        grid
    }

    /// As read where a cell keeps its tile until it is emptied, whatever is written over it.
    pub fn with_marks_as_tiles(&self, start: &Grid) -> Self {
        let mut track = self.clone();
        for change in &mut track.changes {
            change.tile =
                if change.content == Content::Nothing { EMPTY } else { start[change.cell] };
        }
        track
    }

    /// Whether any tile ever left its cell. Filling in black blocks moves none.
    pub fn moves_tiles(&self, start: &Grid) -> bool {
        self.changes.iter().any(|change| change.tile != start[change.cell])
    }

    pub fn last_change_of(&self, cell: Cell, by_step: usize) -> Option<usize> {
        let earlier = self.changes.iter().take_while(|change| change.step <= by_step);
        earlier.filter(|change| change.cell == cell).last().map(|change| change.step)
    }
}
