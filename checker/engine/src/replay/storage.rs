//! The three ways in which programs keep a grid, each read here by two indices.

use super::container::{Atom, Container, Item, numbers_in};
use super::event::Indices;
use super::recording::{Recording, Token};
use serde::Serialize;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Storage {
    /// `grid[i][j]`
    #[default]
    Rows,
    /// `grid[i * stride + j]`, where the stride is longer than a line of the board by the margin.
    Flat { margin: i32 },
    /// `grid[i, j]`, in a map that may leave out its empty cells.
    Keyed,
}

const WIDEST_MARGIN: i32 = 2;

impl Storage {
    /// Those that are worth trying for a board of this many cells.
    pub fn possible(container: &Container, cells: usize, recording: &Recording) -> Vec<Self> {
        let first_key = container.keys.iter().flatten().next();
        if first_key.is_some_and(|&key| indices_in(key, recording).is_some()) {
            return vec![Self::Keyed];
        }
        let has_rows = container.row_length(0, recording).is_some_and(|length| length > 1);
        if has_rows || container.items.len() < cells {
            return vec![Self::Rows];
        }
        (0..=WIDEST_MARGIN).map(|margin| Self::Flat { margin }).collect()
    }
}

pub fn indices_in(key: Token, recording: &Recording) -> Option<Indices> {
    numbers_in(&[key], recording).try_into().ok()
}

/// A container, read as a grid.
pub struct Lookup<'a> {
    container: &'a Container,
    pub recording: &'a Recording,
    by_key: HashMap<Indices, &'a Item>,
}

impl<'a> Lookup<'a> {
    pub fn new(container: &'a Container, storage: Storage, recording: &'a Recording) -> Self {
        let mut by_key = HashMap::new();
        if storage == Storage::Keyed {
            let entries = container.keys.iter().flatten().zip(&container.items);
            by_key.extend(
                entries.filter_map(|(&key, item)| Some((indices_in(key, recording)?, item))),
            );
        }
        Self { container, recording, by_key }
    }

    /// `line` is the length of the board along the second index.
    pub fn atom(&self, storage: Storage, indices: Indices, line: i32) -> Option<Atom> {
        let item = match storage {
            Storage::Rows => return self.container.atom(indices, self.recording),
            Storage::Flat { margin } => {
                self.container.item(indices[0] * (line + margin) + indices[1], self.recording)?
            }
            Storage::Keyed => self.by_key.get(&indices)?,
        };
        match item {
            Item::One(token) => Some(Atom::Token(*token)),
            Item::Row { .. } => None,
        }
    }
}
