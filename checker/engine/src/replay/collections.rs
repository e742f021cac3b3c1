//! The containers that say something about cells: sets and lists of them, and grids of flags.

use super::arrangement::Arrangement;
use super::candidates::Candidate;
use super::container::{Atom, Container};
use super::event::Indices;
use super::memory::Memory;
use super::recording::Recording;
use super::run::{Effects, Run};
use super::storage::Lookup;
use blockstep::internal::Cell;

const MOST_SIGHTINGS: usize = 200;
const UNSET: [&str; 9] = ["0", "False", "false", "None", "null", "undefined", "''", "' '", "'.'"];

/// How an item of a container may stand for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Pair,
    /// As `(x, y)` is for `board[y][x]`.
    ReversedPair,
    /// As `i * n + j`.
    Number,
}

impl Naming {
    pub const ALL: [Self; 3] = [Self::Number, Self::ReversedPair, Self::Pair];

    /// Single numbers are a count or an id far more often than they are a cell.
    pub fn least_percent(self) -> usize {
        if self == Self::Number { 90 } else { 60 }
    }

    pub fn cell(self, numbers: &[i32], arrangement: &Arrangement, run: &Run) -> Option<Cell> {
        let grid = &run.board.grid;
        let inner = arrangement.line(grid);
        let indices: Indices = match (self, numbers) {
            (Self::Pair, &[first, second] | &[first, second, _]) => [first, second],
            (Self::ReversedPair, &[second, first] | &[second, first, _]) => [first, second],
            (Self::Number, &[number]) => [number / inner, number % inner],
            _ => return None,
        };
        run.board.cell_at(arrangement.place(indices, grid))
    }

    pub fn cells(self, container: &Container, arrangement: &Arrangement, run: &Run) -> Vec<Cell> {
        let members = container.members(&run.recording);
        members.iter().filter_map(|numbers| self.cell(numbers, arrangement, run)).collect()
    }
}

/// A step that changed a container, and the numbers in its newest member then.
pub type Sighting = (usize, Vec<i32>);

/// For each variable but the boards, its first sightings.
pub struct Sightings(Vec<Option<Vec<Sighting>>>);

impl Sightings {
    pub fn new(recording: &Recording, boards: &[Candidate]) -> Self {
        let is_board = |variable| boards.iter().any(|board| board.variable == variable);
        Self(
            (0..recording.variables.len())
                .map(|variable| (!is_board(variable)).then(Vec::new))
                .collect(),
        )
    }

    pub fn of(&self, variable: usize) -> &[Sighting] {
        self.0.get(variable).and_then(Option::as_deref).unwrap_or(&[])
    }

    pub fn note(&mut self, step: usize, recording: &Recording, memory: &Memory, effects: &Effects) {
        if effects.edits.is_empty() {
            return;
        }
        for (variable, seen) in self.0.iter_mut().enumerate() {
            if let Some(seen) = seen.as_mut().filter(|seen| seen.len() < MOST_SIGHTINGS)
                && effects.touch(variable, memory)
                && let Some(container) = memory.held_by(variable)
                && let Some(newest) = container
                    .newest(|numbers| seen.iter().any(|(_, other)| other == numbers), recording)
            {
                seen.push((step, newest));
            }
        }
    }

    /// Whether the container has grown an item at a time, as a list of pairs does and a grid does not.
    pub fn could_list_cells(&self, id: u32, memory: &Memory) -> bool {
        let is_varied = |seen: &Vec<Sighting>| {
            seen.iter().any(|(_, numbers)| numbers.iter().any(|&number| number > 1))
        };
        let mut holders =
            self.0.iter().enumerate().filter(|&(variable, _)| memory.holding(variable) == Some(id));
        holders.any(|(_, seen)| seen.as_ref().is_some_and(is_varied))
    }
}

/// A set that one function filled and returned is the same set under its caller's name.
pub fn naming_of_container(namings: &[Option<Naming>], id: u32, memory: &Memory) -> Option<Naming> {
    let holds_it = |&variable: &usize| memory.holding(variable) == Some(id);
    (0..namings.len()).filter(holds_it).find_map(|variable| namings[variable])
}

/// The cells that are set, if the container is a grid of this size with only flags or counts in it.
pub fn flagged(
    container: &Container,
    size: (usize, usize),
    arrangement: &Arrangement,
    run: &Run,
) -> Option<Vec<Cell>> {
    let Run { board, recording, .. } = run;
    if container.size(recording) != size {
        return None;
    }
    let lookup = Lookup::new(container, arrangement.storage, recording);
    let mut cells = Vec::new();
    for cell in board.grid.positions() {
        let Atom::Token(token) = arrangement.atom(&lookup, cell, &board.grid)? else {
            return None;
        };
        match recording.token(token) {
            flag if UNSET.contains(&flag) => {}
            "True" | "true" | "1" | "2" | "3" | "4" => cells.push(cell),
            _ => return None,
        }
    }
    Some(cells)
}
