//! The boards of each side that take the most of what a solution might cap. `npm run bench extremes`
//! tries to beat them.

use crate::search::replace;
use blockstep::internal::{EMPTY, Grid, Piece, SHAPES};

pub const HIGHEST_ID: u32 = 200;
/// So many of [`SHAPES`], the first, can go.
pub const REMOVABLE: usize = 5;

/// Places in [`SHAPES`].
const WIDE: usize = 0;
const WIDE_MIRRORED: usize = 1;
const TALL: usize = 3;
const TALL_MIRRORED: usize = 4;
/// It can never go, and has only its right end, in its top row, over what lies beneath.
const BAR: usize = 5;

/// A shape, how far its bottom row is above the floor, and its first column.
type Placing = (usize, usize, usize);

/// Numbered in this order, less those that do not fit.
pub fn built(side: usize, placings: impl IntoIterator<Item = Placing>) -> Grid {
    let mut grid = Grid::blank(side, side);
    let mut id = 1;
    for (kind, rise, left) in placings {
        let Some(top) = side.checked_sub(rise + SHAPES[kind].height) else { continue };
        id +=
            u32::from(id <= HIGHEST_ID && Piece { id, kind, corner: (top, left) }.place(&mut grid));
    }
    grid
}

/// A round for every row but one, the most that there can be: what covers a gap has a higher bottom row.
fn stairs(side: usize) -> Grid {
    let steps = (0..side - 3).map(|step| (TALL, step + 1, step));
    let (foot, top) = ((WIDE_MIRRORED, 0, 1), (WIDE, side - 2, side - 3));
    built(side, [foot].into_iter().chain(steps).chain([top]))
}

/// A wide piece starts in the same row as the tall one that it blocks, so even a sweep from the top
/// needs a pass for each pair.
fn tight_chain(side: usize) -> Grid {
    let pair = |at| [(TALL, at, at), (WIDE, at + 1, at + 1)];
    built(side, (0..side).step_by(2).flat_map(pair))
}

/// The same pieces, with the highest ids and in the other order.
fn backwards(grid: &Grid) -> Grid {
    replace(grid, |id| if id == EMPTY { EMPTY } else { HIGHEST_ID + 1 - id })
}

pub fn longest_chains(side: usize) -> Vec<Grid> {
    let chains = [stairs(side), tight_chain(side)];
    chains.into_iter().flat_map(|chain| [backwards(&chain).mirrored(), chain]).collect()
}

/// Full of pieces that all go. Wide ones tile it in diagonals, and the others fill in its edges.
pub fn fullest(side: usize) -> Grid {
    let places = || Grid::blank(side, side).positions();
    let tiled = |phase| {
        let diagonals = places().filter(move |(rise, left)| (left + 3 * rise) % 4 == phase);
        let any = |(rise, left)| (0..REMOVABLE).map(move |kind| (kind, rise, left));
        built(side, diagonals.map(|(rise, left)| (WIDE, rise, left)).chain(places().flat_map(any)))
    };
    (0..4).map(tiled).max_by_key(|grid| grid.cells.iter().max().copied()).expect("there are four")
}

/// Pieces that never go, in all but the last columns, where a chain on the floor is the last to be met.
pub fn crowded(side: usize) -> Grid {
    let stuck = Grid::blank(side, side - 6).positions().map(|(rise, left)| (BAR, rise, left));
    built(side, stuck.chain([(TALL, 0, side - 4), (WIDE, 1, side - 3)]))
}

/// As many as can go in one round: hills of tall pieces, with a gap in every column but the peaks.
pub fn widest_round(side: usize) -> Grid {
    let levels = side / 3;
    let on_hill = |col: usize| match col % (2 * levels) {
        uphill if uphill < levels => Some((TALL_MIRRORED, 3 * uphill, col)),
        peak if peak == levels => None,
        downhill => Some((TALL, 3 * (2 * levels - 1 - downhill), col - 1)),
    };
    built(side, (0..side).filter_map(on_hill))
}

/// Each shape that can go on the floor, with its lane shut at the very top or the very bottom.
pub fn longest_lanes(side: usize, is_near: bool) -> Grid {
    let shapes = SHAPES.iter().enumerate().filter(|(_, shape)| shape.can_go());
    let pairs = shapes.flat_map(|(kind, shape)| {
        let left = 4 + 8 * kind;
        let rise = if is_near { shape.height } else { side - 2 };
        [(BAR, rise, left + shape.gaps[0].1 - 2), (kind, 0, left)]
    });
    built(side, pairs)
}
