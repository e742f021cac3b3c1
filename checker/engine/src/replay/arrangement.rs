//! How a program lays the board out, and what it writes for a tile.

use super::container::{Atom, Container, string_in};
use super::event::Indices;
use super::recording::Recording;
use super::storage::{Lookup, Storage};
use crate::sort::distinct;
use blockstep::internal::{Cell, EMPTY, Grid, Place};

/// The most cells of padding that are looked for before the board.
const MOST_PADDING: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub storage: Storage,
    /// Whether the first index is the column.
    pub is_transposed: bool,
    flips_rows: bool,
    flips_cols: bool,
    padding: Indices,
    /// A tile is text or a number, and this much is added to its code.
    is_text: bool,
    shift: i64,
}

/// What the program has in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Tile(u32),
    /// Beyond the end of a column that has shrunk, or a board's own empty cell.
    Nothing,
    /// Whatever is not one of this board's tiles.
    Other(Atom),
}

impl Content {
    pub fn tile(self) -> u32 {
        if let Self::Tile(tile) = self { tile } else { EMPTY }
    }
}

/// A board, and the tiles that are on it.
pub struct Board {
    pub grid: Grid,
    tiles: Vec<u32>,
}

impl Board {
    pub fn new(grid: Grid) -> Self {
        let tiles = distinct(grid.cells.iter().copied().filter(|&tile| tile != EMPTY));
        Self { grid, tiles }
    }

    pub fn cell_at(&self, (row, col): Place) -> Option<Cell> {
        let cell = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        (cell.0 < self.grid.height && cell.1 < self.grid.width).then_some(cell)
    }
}

/// Whether an atom is text, and its number or its character's code.
fn code(atom: Atom, recording: &Recording) -> Option<(bool, i64)> {
    let of_char = |symbol: char| symbol.to_digit(10).unwrap_or(symbol.into()).into();
    let token = match atom {
        Atom::Char(symbol) => return Some((true, of_char(symbol))),
        Atom::Token(token) => recording.token(token),
    };
    let Some(text) = string_in(token) else {
        return Some((false, token.parse::<i32>().ok()?.into()));
    };
    let single = text.chars().next().filter(|first| first.len_utf8() == text.len());
    Some((true, single.map(of_char).or_else(|| text.parse::<i32>().ok().map(i64::from))?))
}

impl Arrangement {
    /// The first arrangement under which the container is exactly this board.
    pub fn of(container: &Container, board: &Board, recording: &Recording) -> Option<Self> {
        let grid = &board.grid;
        if container.items.len() < grid.height.min(grid.width) {
            return None;
        }
        let storages = Storage::possible(container, grid.cells.len(), recording);
        storages.into_iter().find_map(|storage| {
            let lookup = Lookup::new(container, storage, recording);
            let mut coded =
                Self::placings(storage).filter_map(|placing| placing.coded(&lookup, grid));
            coded.find(|arrangement| arrangement.shows(&lookup, board))
        })
    }

    /// Each padding, with each of the eight flips and turns.
    fn placings(storage: Storage) -> impl Iterator<Item = Self> {
        let paddings = (0..=MOST_PADDING)
            .flat_map(|first| (0..=MOST_PADDING).map(move |second| [first, second]));
        paddings.flat_map(move |padding| {
            (0..8).map(move |bits| Self {
                storage,
                is_transposed: bits & 4 != 0,
                flips_rows: bits & 1 != 0,
                flips_cols: bits & 2 != 0,
                padding,
                ..Self::default()
            })
        })
    }

    /// With tiles written as the board's first one is.
    fn coded(self, lookup: &Lookup, grid: &Grid) -> Option<Self> {
        let sample = grid.positions().find(|&cell| grid[cell] != EMPTY)?;
        let (is_text, code) = code(self.atom(lookup, sample, grid)?, lookup.recording)?;
        Some(Self { is_text, shift: code - i64::from(grid[sample]), ..self })
    }

    /// Whether this is `other` with every tile written as another character.
    pub fn respells(&self, other: &Self) -> bool {
        self.is_text && self.shift != other.shift && *other == Self { shift: other.shift, ..*self }
    }

    /// Whether the container is the whole board, untouched.
    pub fn shows(&self, lookup: &Lookup, board: &Board) -> bool {
        board.grid.positions().all(|cell| {
            let is_there =
                self.storage == Storage::Keyed || self.atom(lookup, cell, &board.grid).is_some();
            is_there && self.content(lookup, cell, board).tile() == board.grid[cell]
        })
    }

    /// The length of the board along the second index.
    pub fn line(&self, grid: &Grid) -> i32 {
        (if self.is_transposed { grid.height } else { grid.width }) as i32
    }

    pub fn atom(&self, lookup: &Lookup, cell: Cell, grid: &Grid) -> Option<Atom> {
        lookup.atom(self.storage, self.indices(cell, grid), self.line(grid))
    }

    /// The two indices that one stands for, in a flat list.
    pub fn unflattened(&self, index: i32, grid: &Grid) -> Option<Indices> {
        let Storage::Flat { margin } = self.storage else { return None };
        let stride = self.line(grid) + margin;
        Some([index.div_euclid(stride), index.rem_euclid(stride)])
    }

    pub fn content(&self, lookup: &Lookup, cell: Cell, board: &Board) -> Content {
        let Some(atom) = self.atom(lookup, cell, &board.grid) else {
            return Content::Nothing;
        };
        match self.tile_spelt(atom, lookup.recording) {
            Some(tile) if board.tiles.binary_search(&tile).is_ok() => Content::Tile(tile),
            Some(EMPTY) => Content::Nothing,
            _ => Content::Other(atom),
        }
    }

    /// The tile that the program would write so, whether or not this board has one.
    pub fn tile_spelt(&self, atom: Atom, recording: &Recording) -> Option<u32> {
        let (_, code) = code(atom, recording).filter(|&(is_text, _)| is_text == self.is_text)?;
        u32::try_from(code - self.shift).ok()
    }

    pub fn indices(&self, (row, col): Cell, grid: &Grid) -> Indices {
        let (row, col) = self.flipped((row as i32, col as i32), grid);
        let [first, second] = if self.is_transposed { [col, row] } else { [row, col] };
        [first + self.padding[0], second + self.padding[1]]
    }

    pub fn place(&self, indices: Indices, grid: &Grid) -> Place {
        let [first, second] = [0, 1].map(|axis| indices[axis].saturating_sub(self.padding[axis]));
        self.flipped(if self.is_transposed { (second, first) } else { (first, second) }, grid)
    }

    fn flipped(&self, (row, col): Place, grid: &Grid) -> Place {
        let flip = |index: i32, size: usize, flips| {
            if flips { (size as i32 - 1).saturating_sub(index) } else { index }
        };
        (flip(row, grid.height, self.flips_rows), flip(col, grid.width, self.flips_cols))
    }

    /// The program's index for each row, and for each column.
    pub fn rulers(&self, grid: &Grid) -> (Vec<i32>, Vec<i32>) {
        let row_axis = usize::from(self.is_transposed);
        let rows = (0..grid.height).map(|row| self.indices((row, 0), grid)[row_axis]);
        let cols = (0..grid.width).map(|col| self.indices((0, col), grid)[1 - row_axis]);
        (rows.collect(), cols.collect())
    }
}
