//! The rules, on columns stored bottom first: a scan and a fall are then a few vectors each.
//! A `level` counts up from the floor, where a `row` counts down from the top. A `chunk` is
//! [`LANES`] levels.

use super::lanes::{LANES, Mask, alike, settle};
use crate::alphabet::Alphabet;
use crate::error::Result;
use crate::grid::{Cell, EMPTY, Grid, MAX_SIDE};
use crate::puzzle::{Puzzle, Rules};

const UNCHANGED: usize = usize::MAX;

#[derive(Clone, Debug)]
pub struct Stacks {
    pub height: usize,
    pub(super) chunks: usize,
    /// Column after column, each padded with empty cells so that whole chunks can be read.
    tiles: Vec<u8>,
    /// For each column, the level above its highest tile.
    pub(super) tops: Vec<usize>,
    /// For each column, the lowest level that the last round changed. No new square lies below it.
    changed: Vec<usize>,
    floating: bool,
}

#[derive(Default)]
pub struct Round {
    /// For each column and chunk, the squares' lower left cells.
    pub(super) squares: Vec<Mask>,
    /// For each column and chunk, the cells that the tiles above fall through.
    pub(super) holes: Vec<Mask>,
    changed: Vec<usize>,
    /// False for the round that only lets floating tiles fall.
    pub clears: bool,
}

/// What a round does to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Clears,
    /// By this many rows, which may be none.
    Falls(usize),
}

impl Stacks {
    pub fn width(&self) -> usize {
        self.tops.len()
    }

    fn stride(&self) -> usize {
        self.chunks * LANES + 1
    }

    pub(super) fn column(&self, col: usize) -> &[u8] {
        &self.tiles[col * self.stride()..][..self.stride()]
    }

    /// Visits the cells whose bits are set: by column, lowest first.
    fn each_marked(&self, masks: &[Mask], visit: &mut dyn FnMut(Cell)) {
        for (index, mut mask) in masks.iter().copied().enumerate() {
            let (col, floor) = (index / self.chunks, index % self.chunks * LANES);
            while mask != 0 {
                visit((self.height - 1 - floor - mask.trailing_zeros() as usize, col));
                mask &= mask - 1;
            }
        }
    }

    /// Visits the squares' top left cells: by column, lowest first.
    pub fn each_square(&self, round: &Round, visit: &mut dyn FnMut(Cell)) {
        self.each_marked(&round.squares, &mut |(row, col)| visit((row - 1, col)));
    }

    pub fn each_hole(&self, round: &Round, visit: &mut dyn FnMut(Cell)) {
        self.each_marked(&round.holes, visit);
    }

    /// The most rows that any tile can fall.
    pub fn deepest(&self, round: &Round) -> u32 {
        let depth = |column: &[Mask]| column.iter().map(|holes| holes.count_ones()).sum();
        round.holes.chunks(self.chunks).map(depth).max().unwrap_or(0)
    }

    /// Visits a column's tiles, lowest first, with each one's row and what `round` does to it.
    pub fn each_tile(&self, round: &Round, col: usize, mut visit: impl FnMut(usize, u8, Change)) {
        let mut depth = 0;
        for (level, &tile) in self.column(col)[..self.tops[col]].iter().enumerate() {
            let holes = round.holes.get(col * self.chunks + level / LANES);
            let is_hole = holes.is_some_and(|holes| holes >> (level % LANES) & 1 == 1);
            depth += usize::from(is_hole);
            if tile != 0 {
                visit(
                    self.height - 1 - level,
                    tile,
                    if is_hole { Change::Clears } else { Change::Falls(depth) },
                );
            }
        }
    }

    /// Marks the squares across `col` and the column to its right that reach `lowest` or above.
    /// Returns the lowest level that they clear.
    #[inline(always)]
    fn scan(&self, col: usize, lowest: usize, round: &mut Round) -> usize {
        let (left, right) = (self.column(col), self.column(col + 1));
        let chunks = lowest.saturating_sub(1) / LANES
            ..self.tops[col].min(self.tops[col + 1]).div_ceil(LANES);
        let mut found = UNCHANGED;
        let mut carried = 0;
        for chunk in chunks {
            let level = chunk * LANES;
            let at = col * self.chunks + chunk;
            let (left, right) = (&left[level..][..=LANES], &right[level..][..=LANES]);
            let squares = alike([left, &left[1..], right, &right[1..]]);
            let cells = squares | squares << 1 | carried;
            round.squares[at] = squares;
            round.holes[at] |= cells;
            round.holes[at + self.chunks] = cells;
            carried = squares >> (LANES - 1);
            found = found.min(if squares == 0 {
                UNCHANGED
            } else {
                level + squares.trailing_zeros() as usize
            });
        }
        found
    }

    fn find_squares(&self, round: &mut Round) {
        for (col, pair) in self.changed.windows(2).enumerate() {
            let lowest = pair[0].min(pair[1]);
            if lowest != UNCHANGED {
                let found = self.scan(col, lowest, round);
                round.changed[col] = round.changed[col].min(found);
                round.changed[col + 1] = found;
            }
        }
    }

    fn find_air(&self, round: &mut Round) {
        for col in 0..self.width() {
            for level in (0..self.tops[col]).filter(|&level| self.column(col)[level] == 0) {
                round.holes[col * self.chunks + level / LANES] |= 1 << (level % LANES);
            }
        }
        // Nothing has been scanned yet, so every column stays changed.
        round.changed.clone_from(&self.changed);
    }
}

impl Rules for Stacks {
    type Round = Round;

    const PUZZLE: Puzzle = Puzzle::Friends4;
    const NAME: &str = "friends4";
    const ALPHABET: Alphabet = Alphabet::Letters;
    const OFFICIAL: &str = "2 to 30 rows and columns, with no empty cell";
    const TAKES_SIZE: bool = true;

    fn new(grid: Grid) -> Result<Self> {
        let Grid { height, width, .. } = grid;
        let chunks = height.div_ceil(LANES);
        let stride = chunks * LANES + 1;
        let mut tiles = vec![0; stride * width];
        // Turning rows into columns is the slow part of a large board, so it takes four at a time.
        let row = |level: usize| grid.rows().nth_back(level).unwrap_or(&[EMPTY; MAX_SIDE][..width]);
        let mut quads = vec![0; width];
        for level in (0..height).step_by(4) {
            let (a, b, c, d) = (row(level), row(level + 1), row(level + 2), row(level + 3));
            for ((quad, (a, b)), (c, d)) in
                quads.iter_mut().zip(a.iter().zip(b)).zip(c.iter().zip(d))
            {
                *quad = a | b << 8 | c << 16 | d << 24;
            }
            for (column, quad) in tiles.chunks_exact_mut(stride).zip(&quads) {
                column[level..level + 4].copy_from_slice(&quad.to_le_bytes());
            }
        }
        let top = |column: &[u8]| column[..height].iter().rposition(|&tile| tile != 0);
        let tops: Vec<_> =
            tiles.chunks_exact(stride).map(|column| top(column).map_or(0, |top| top + 1)).collect();
        let floating =
            tops.iter().sum::<usize>() > grid.cells.iter().filter(|&&tile| tile != EMPTY).count();
        let changed = vec![0; width];
        Ok(Self { height, chunks, tiles, tops, changed, floating })
    }

    fn is_official(grid: &Grid) -> bool {
        let sides = 2..=30;
        sides.contains(&grid.height) && sides.contains(&grid.width) && !grid.cells.contains(&EMPTY)
    }

    fn find(&self, round: &mut Round) -> bool {
        for masks in [&mut round.squares, &mut round.holes] {
            masks.clear();
            masks.resize(self.width() * self.chunks, 0);
        }
        round.changed.clear();
        round.changed.resize(self.width(), UNCHANGED);
        round.clears = !self.floating;
        if self.floating {
            self.find_air(round)
        } else {
            self.find_squares(round)
        }
        round.changed.iter().any(|&lowest| lowest != UNCHANGED)
    }

    fn apply(&mut self, round: &Round) -> usize {
        let stride = self.stride();
        let mut closed = 0;
        for (col, &lowest) in round.changed.iter().enumerate().filter(|&(_, &low)| low != UNCHANGED)
        {
            let column = &mut self.tiles[col * stride..][..stride];
            let mut floor = lowest / LANES * LANES;
            let end = self.tops[col].div_ceil(LANES);
            for chunk in lowest / LANES..end {
                floor =
                    settle(column, chunk * LANES, floor, round.holes[col * self.chunks + chunk]);
            }
            self.tops[col] -= end * LANES - floor;
            closed += end * LANES - floor;
        }
        self.changed.clone_from(&round.changed);
        self.floating = false;
        if round.clears { closed } else { 0 }
    }

    fn grid(&self) -> Grid {
        let tile = |(row, col): Cell| self.column(col)[self.height - 1 - row].into();
        Grid::from_fn(self.height, self.width(), tile)
    }
}
