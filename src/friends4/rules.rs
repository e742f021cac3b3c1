//! The rules, on columns stored bottom first: a fall is then a copy, and a scan is a few vectors.
//! A `level` counts up from the floor, where a `row` counts down from the top.

use super::lanes::{LANES, alike, load};
use crate::error::{Cause, Result};
use crate::grid::{Cell, EMPTY, Grid, MAX_SIDE};
use crate::puzzle::{Puzzle, Rules};
use std::ops::Range;

const UNCHANGED: usize = usize::MAX;

pub fn tile(letter: char) -> Result<u32> {
    match letter {
        'A'..='Z' => Ok(letter.into()),
        '.' => Ok(EMPTY),
        _ => Err(Cause::BadTile.found(letter)),
    }
}

pub fn letter(tile: u32) -> char {
    if tile == EMPTY { '.' } else { char::from(tile as u8) }
}

#[derive(Clone, Debug)]
pub struct Stacks {
    pub height: usize,
    /// Each column is padded with empty cells, so that whole vectors can be read and written.
    stride: usize,
    tiles: Vec<u8>,
    columns: Vec<Column>,
    floating: bool,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    /// The level above its highest tile.
    top: usize,
    /// The lowest level that the last round changed: no new square lies wholly below it.
    changed: usize,
}

#[derive(Default)]
pub struct Round {
    squares: Vec<Squares>,
    /// What the tiles fall into: by column, lowest first, none touching another.
    pub holes: Vec<Hole>,
}

/// A bit for each square whose lower left cell is in `col`, at level `chunk * LANES + bit`.
#[derive(Clone, Copy)]
struct Squares {
    col: usize,
    chunk: usize,
    bits: u16,
}

#[derive(Clone, Debug)]
pub struct Hole {
    pub col: usize,
    pub levels: Range<usize>,
}

/// What a round does to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Clears,
    /// By this many rows, which may be none.
    Falls(usize),
}

impl Round {
    /// False for the round that only lets floating tiles fall.
    pub fn clears(&self) -> bool {
        !self.squares.is_empty()
    }

    /// The squares' top left cells: by column, lowest first.
    pub fn corners(&self, height: usize) -> impl Iterator<Item = Cell> {
        self.squares.iter().flat_map(move |&Squares { col, chunk, bits }| {
            let lanes = (0..LANES).filter(move |lane| bits >> lane & 1 == 1);
            lanes.map(move |lane| (height - 2 - (chunk * LANES + lane), col))
        })
    }

    pub fn holes_in(&self, col: usize) -> &[Hole] {
        let from = &self.holes[self.holes.partition_point(|hole| hole.col < col)..];
        &from[..from.partition_point(|hole| hole.col == col)]
    }

    /// Adds a hole at or above the column's last one, joining the two if they touch.
    fn open(&mut self, col: usize, levels: Range<usize>) {
        match self.holes.last_mut() {
            Some(last) if last.col == col && last.levels.end >= levels.start => {
                last.levels.end = levels.end;
            }
            _ => self.holes.push(Hole { col, levels }),
        }
    }
}

impl Stacks {
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    fn column(&self, col: usize) -> &[u8] {
        &self.tiles[col * self.stride..][..self.stride]
    }

    /// Visits a column's tiles, lowest first, with each one's row and what `round` does to it.
    pub fn each_tile(&self, round: &Round, col: usize, mut visit: impl FnMut(usize, u8, Change)) {
        let column = self.column(col);
        let mut visit_levels = |levels: Range<usize>, change| {
            for level in levels.filter(|&level| column[level] != 0) {
                visit(self.height - 1 - level, column[level], change);
            }
        };
        let (mut next, mut depth) = (0, 0);
        for Hole { levels, .. } in round.holes_in(col) {
            visit_levels(next..levels.start, Change::Falls(depth));
            visit_levels(levels.clone(), Change::Clears);
            (next, depth) = (levels.end, depth + levels.len());
        }
        visit_levels(next..self.columns[col].top, Change::Falls(depth));
    }

    /// Finds the squares that lie across `col` and the column to its right.
    fn scan(&self, col: usize, found: &mut Vec<Squares>) {
        let &[left, right, ..] = &self.columns[col..] else { return };
        let changed = left.changed.min(right.changed);
        if changed == UNCHANGED {
            return;
        }
        let top = left.top.min(right.top);
        let (left, right) = (self.column(col), self.column(col + 1));
        for chunk in changed.saturating_sub(1) / LANES..top.saturating_sub(1).div_ceil(LANES) {
            let level = chunk * LANES;
            let (left, right) = (&left[level..][..=LANES], &right[level..][..=LANES]);
            let bits = alike(load(left, 0), [load(left, 1), load(right, 0), load(right, 1)]);
            if bits != 0 {
                found.push(Squares { col, chunk, bits });
            }
        }
    }

    fn find_squares(&self, round: &mut Round) {
        // A column loses cells to the squares on both its sides. Their bits are gathered here.
        let mut gathered = [0u16; MAX_SIDE / LANES];
        let mut left_side = 0;
        for col in 0..self.width() {
            let right_side = round.squares.len();
            self.scan(col, &mut round.squares);
            let mut chunks = 0u32;
            for squares in &round.squares[left_side..] {
                gathered[squares.chunk] |= squares.bits;
                chunks |= 1 << squares.chunk;
            }
            left_side = right_side;
            while chunks != 0 {
                let chunk = chunks.trailing_zeros() as usize;
                chunks &= chunks - 1;
                let lower = u32::from(std::mem::take(&mut gathered[chunk]));
                let mut cells = lower | lower << 1;
                while cells != 0 {
                    // Adding the lowest set bit carries through its run, to the bit just above.
                    let carried = cells + (cells & cells.wrapping_neg());
                    let level = |bits: u32| chunk * LANES + bits.trailing_zeros() as usize;
                    round.open(col, level(cells)..level(carried));
                    cells &= carried;
                }
            }
        }
    }

    fn find_air(&self, round: &mut Round) {
        for (col, column) in self.columns.iter().enumerate() {
            for level in (0..column.top).filter(|&level| self.column(col)[level] == 0) {
                round.open(col, level..level + 1);
            }
        }
    }

    /// Closes one column's holes, and returns how many cells they had.
    fn close(&mut self, holes: &[Hole]) -> usize {
        let (col, lowest) = (holes[0].col, holes[0].levels.start);
        let tiles = &mut self.tiles[col * self.stride..][..self.stride];
        let column = &mut self.columns[col];
        let mut floor = lowest;
        for (index, hole) in holes.iter().enumerate() {
            let end = holes.get(index + 1).map_or(column.top, |next| next.levels.start);
            tiles.copy_within(hole.levels.end..end, floor);
            floor += end - hole.levels.end;
        }
        tiles[floor..column.top].fill(0);
        let closed = column.top - floor;
        *column = Column { top: floor, changed: column.changed.min(lowest) };
        closed
    }
}

impl Rules for Stacks {
    type Round = Round;

    const PUZZLE: Puzzle = Puzzle::Friends4;
    const NAME: &str = "friends4";
    const OFFICIAL: &str = "2 to 30 rows and columns, with no empty cell";

    fn read_cell(text: &str) -> Result<u32> {
        match text.as_bytes() {
            &[letter] => tile(letter.into()),
            _ => Err(Cause::BadTile.found(text)),
        }
    }

    fn new(grid: Grid) -> Result<Self> {
        let stride = grid.height.next_multiple_of(LANES) + LANES;
        let mut tiles = vec![0; stride * grid.width];
        for (level, row) in grid.rows().rev().enumerate() {
            for (column, &tile) in tiles.chunks_exact_mut(stride).zip(row) {
                column[level] = tile as u8;
            }
        }
        let top = |column: &[u8]| column[..grid.height].iter().rposition(|&tile| tile != 0);
        let columns: Vec<_> = (tiles.chunks_exact(stride))
            .map(|column| Column { top: top(column).map_or(0, |level| level + 1), changed: 0 })
            .collect();
        let filled = grid.cells.iter().filter(|&&tile| tile != EMPTY).count();
        let floating = columns.iter().map(|column| column.top).sum::<usize>() > filled;
        Ok(Self { height: grid.height, stride, tiles, columns, floating })
    }

    fn is_official(grid: &Grid) -> bool {
        let sides = 2..=30;
        sides.contains(&grid.height) && sides.contains(&grid.width) && !grid.cells.contains(&EMPTY)
    }

    fn find(&self, round: &mut Round) -> bool {
        round.squares.clear();
        round.holes.clear();
        if self.floating {
            self.find_air(round)
        } else {
            self.find_squares(round)
        }
        !round.holes.is_empty()
    }

    fn apply(&mut self, round: &Round) -> usize {
        // After floating tiles land, nothing has been scanned yet, so every column stays changed.
        let scanned = !std::mem::take(&mut self.floating);
        if scanned {
            self.columns.iter_mut().for_each(|column| column.changed = UNCHANGED);
        }
        let by_column = round.holes.chunk_by(|a, b| a.col == b.col);
        let closed = by_column.map(|holes| self.close(holes)).sum();
        if scanned { closed } else { 0 }
    }

    fn grid(&self) -> Grid {
        let tile = |(row, col): Cell| self.column(col)[self.height - 1 - row].into();
        Grid::from_fn(self.height, self.width(), tile)
    }
}
