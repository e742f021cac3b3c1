//! One candidate's board, moment by moment. It follows the variable's value, whatever holds it.

use super::arrangement::Content;
use super::candidates::Candidate;
use super::memory::Memory;
use super::recording::Edit;
use super::run::{Effects, Run};
use crate::grid::{Cell, EMPTY, Grid};

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub step: usize,
    pub cell: Cell,
    pub content: Content,
}

pub struct Track {
    pub candidate: Candidate,
    /// The step at which the variable first was the whole board.
    pub since: Option<usize>,
    pub changes: Vec<Change>,
    /// The container's length then, and its first row's.
    pub size: (usize, usize),
    /// The container that is being followed, if the variable still holds one of that length.
    pub container: Option<u32>,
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
        Self {
            candidate,
            since: None,
            changes: Vec::new(),
            size: (0, 0),
            container: None,
            contents: contents_of(start),
        }
    }

    /// Catches up with a step that has just been played.
    pub fn follow(&mut self, step: usize, run: &Run, memory: &Memory, effects: &Effects) {
        let Candidate { variable, arrangement, is_superseded } = self.candidate;
        if !effects.touch(variable, memory) {
            return;
        }
        let Run { board, recording, .. } = run;
        let id = memory.holding(variable);
        let was_following = self.container.take().is_some_and(|followed| Some(followed) == id);
        let Some(container) = memory.held_by(variable) else { return };
        if self.since.is_none() && arrangement.shows(container, board, recording) {
            self.since = Some(step);
            self.size = (container.items.len(), container.row_length(0, recording).unwrap_or(0));
            self.container = id;
        }
        // A board that is being built a row at a time is not looked at until it has them all.
        if self.since.is_none()
            || container.items.len() != self.size.0
            || is_superseded && !was_following
        {
            return;
        }
        self.container = id;
        let own_edits = || effects.edits.iter().filter(|&&(edited, _)| Some(edited) == id);
        let edited_cell = |&(_, edit): &(u32, Edit)| match edit {
            Edit::Cell { indices, .. } => {
                Some(board.cell_at(arrangement.place(indices, &board.grid)))
            }
            _ => None,
        };
        let cells: Vec<Cell> = match own_edits().map(edited_cell).collect::<Option<Vec<_>>>() {
            Some(cells) if was_following => cells.into_iter().flatten().collect(),
            _ => board.grid.positions().collect(),
        };
        for cell in cells {
            let content = arrangement.content(container, cell, board, recording);
            if std::mem::replace(&mut self.contents[cell.0 * board.grid.width + cell.1], content)
                != content
            {
                self.changes.push(Change { step, cell, content });
            }
        }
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
        let cells = self.contents_at(step, start).into_iter().map(Content::tile).collect();
        Grid { cells, ..*start }
    }

    /// Whether any tile ever left its cell. Filling in black blocks moves none.
    pub fn moves_tiles(&self, start: &Grid) -> bool {
        self.changes.iter().any(|change| change.content.tile() != start[change.cell])
    }

    pub fn last_change_of(&self, cell: Cell, by_step: usize) -> Option<usize> {
        let earlier = self.changes.iter().take_while(|change| change.step <= by_step);
        earlier.filter(|change| change.cell == cell).last().map(|change| change.step)
    }
}
