//! The containers that say something about cells: sets and lists of them, and grids of flags.

use super::arrangement::Arrangement;
use super::candidates::Candidate;
use super::memory::{Atom, Container, Item, Memory};
use super::recording::{Indices, Recording};
use super::run::{Effects, Run};
use super::survey::Touch;
use crate::grid::Cell;
use std::collections::HashSet;

const MOST_SIGHTINGS: usize = 200;
/// A cell is listed within this many steps of being read or written. A direction is not.
const NEAR: u32 = 16;
const FEWEST_DIFFERENT: usize = 3;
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
    const ALL: [Self; 3] = [Self::Number, Self::ReversedPair, Self::Pair];

    /// Single numbers are a count or an id far more often than they are a cell.
    fn least_percent(self) -> usize {
        if self == Self::Number { 90 } else { 60 }
    }

    fn cell(self, numbers: &[i32], arrangement: &Arrangement, run: &Run) -> Option<Cell> {
        let grid = &run.board.grid;
        let inner = if arrangement.is_transposed { grid.height } else { grid.width } as i32;
        let indices: Indices = match (self, numbers) {
            (Self::Pair, &[first, second] | &[first, second, _]) => [first, second],
            (Self::ReversedPair, &[second, first] | &[second, first, _]) => [first, second],
            (Self::Number, &[number]) => [number / inner, number % inner],
            _ => return None,
        };
        run.board.cell_at(arrangement.place(indices, grid))
    }

    pub fn cells(self, container: &Container, arrangement: &Arrangement, run: &Run) -> Vec<Cell> {
        let cell = |item| self.cell(&numbers_in(item, &run.recording), arrangement, run);
        container.items.iter().filter_map(cell).collect()
    }
}

/// The whole numbers in `3`, `(1, 2)`, `'1,2'` or `{r: 1, c: 2}`. A long row is no cell.
fn numbers_in(item: &Item, recording: &Recording) -> Vec<i32> {
    let tokens = match item {
        Item::One(token) => std::slice::from_ref(token),
        Item::Row(tokens) if tokens.len() <= 3 => tokens,
        Item::Row(_) => &[],
    };
    let words = tokens
        .iter()
        .flat_map(|&token| recording.token(token).split(|c: char| !c.is_ascii_digit() && c != '-'));
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A step that changed a container, and the numbers in its last item then.
type Sighting = (u32, Vec<i32>);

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

    pub fn note(&mut self, step: usize, recording: &Recording, memory: &Memory, effects: &Effects) {
        if effects.edits.is_empty() {
            return;
        }
        for (variable, seen) in self.0.iter_mut().enumerate() {
            if let Some(seen) = seen.as_mut().filter(|seen| seen.len() < MOST_SIGHTINGS)
                && effects.touch(variable, memory)
                && let Some(last) =
                    memory.held_by(variable).and_then(|container| container.items.last())
            {
                seen.push((step as u32, numbers_in(last, recording)));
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

/// One run's evidence of what its containers' items are.
pub struct Evidence<'a> {
    pub run: &'a Run,
    pub sightings: &'a Sightings,
    pub touches: &'a [Touch],
}

impl Evidence<'_> {
    fn of(&self, variable: usize) -> &[Sighting] {
        self.sightings.0.get(variable).and_then(Option::as_deref).unwrap_or(&[])
    }

    fn hits(&self, variable: usize, naming: Naming, arrangement: &Arrangement) -> usize {
        let is_hit = |(step, numbers): &&Sighting| {
            let from = self.touches.partition_point(|touch| touch.step + NEAR < *step);
            let mut near =
                self.touches[from..].iter().take_while(|touch| touch.step <= step + NEAR);
            naming
                .cell(numbers, arrangement, self.run)
                .is_some_and(|cell| near.any(|touch| touch.cell() == cell))
        };
        self.of(variable).iter().filter(is_hit).count()
    }
}

/// How a variable's items name cells, if they keep naming those that the program is looking at.
pub fn naming_of(variable: usize, runs: &[Evidence], arrangement: &Arrangement) -> Option<Naming> {
    let sightings = || runs.iter().flat_map(|run| run.of(variable));
    let different: HashSet<_> = sightings().map(|(_, numbers)| numbers).collect();
    (different.len() >= FEWEST_DIFFERENT).then_some(())?;
    let hits =
        |naming| runs.iter().map(|run| run.hits(variable, naming, arrangement)).sum::<usize>();
    let (hits, best) = Naming::ALL
        .into_iter()
        .map(|naming| (hits(naming), naming))
        .max_by_key(|&(hits, _)| hits)?;
    (100 * hits >= best.least_percent() * sightings().count()).then_some(best)
}

/// The cells that are set, if the container is a grid of this size with only flags or counts in it.
pub fn flagged(
    container: &Container,
    size: (usize, usize),
    arrangement: &Arrangement,
    run: &Run,
) -> Option<Vec<Cell>> {
    let Run { board, recording, .. } = run;
    ((container.items.len(), container.row_length(0, recording)?) == size).then_some(())?;
    let mut cells = Vec::new();
    for cell in board.grid.positions() {
        let Atom::Token(token) =
            container.atom(arrangement.indices(cell, &board.grid), recording)?
        else {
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
