//! The J, L and T tetrominoes in their four rotations.

use crate::grid::Cell;

/// Cells count from the top left of the bounding box, and stand in reading order.
#[derive(Debug)]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    pub cells: [Cell; 4],
    pub gaps: [Cell; 2],
}

/// The compact form stores indices into this list, so its order is fixed for ever.
pub static SHAPES: [Shape; 12] = [
    Shape::drawn(b"#../###"),
    Shape::drawn(b"..#/###"),
    Shape::drawn(b".#./###"),
    Shape::drawn(b"#./#./##"),
    Shape::drawn(b".#/.#/##"),
    Shape::drawn(b"###/#.."),
    Shape::drawn(b"###/..#"),
    Shape::drawn(b"###/.#."),
    Shape::drawn(b"##/#./#."),
    Shape::drawn(b"##/.#/.#"),
    Shape::drawn(b"#./##/#."),
    Shape::drawn(b".#/##/.#"),
];

/// Where a piece's other cells can be, from its first in reading order: rows down, columns across.
const REACH: [(usize, isize); 10] =
    [(0, 1), (0, 2), (1, -2), (1, -1), (1, 0), (1, 1), (1, 2), (2, -1), (2, 0), (2, 1)];

/// For each subset of [`REACH`], one more than the index of the shape that it makes, or 0.
static KINDS: [u8; 1 << REACH.len()] = {
    let mut kinds = [0; 1 << REACH.len()];
    let mut kind = 0;
    while kind < SHAPES.len() {
        let cells = &SHAPES[kind].cells;
        let mut subset = 0;
        let mut pair = 0;
        while pair < 4 * REACH.len() {
            let (row, col) = cells[pair % 4];
            let (down, across) = REACH[pair / 4];
            subset |= ((row == down && col as isize - cells[0].1 as isize == across) as usize)
                << (pair / 4);
            pair += 1;
        }
        kind += 1;
        kinds[subset] = kind as u8;
    }
    kinds
};

/// The index of the shape that starts at this cell, given a test for the cells that belong to it.
pub fn kind_at(belongs: impl Fn(Cell) -> bool, (row, col): Cell) -> Option<usize> {
    let bit = |&(down, across): &(usize, isize)| {
        usize::from(belongs((row + down, col.wrapping_add_signed(across))))
    };
    usize::from(KINDS[REACH.iter().rev().fold(0, |subset, offset| subset << 1 | bit(offset))])
        .checked_sub(1)
}

impl Shape {
    const fn drawn(picture: &[u8]) -> Self {
        let width = if picture[2] == b'/' { 2 } else { 3 };
        let mut shape = Self { height: 6 / width, width, cells: [(0, 0); 4], gaps: [(0, 0); 2] };
        let mut index = 0;
        let mut cells = 0;
        while index < 6 {
            let cell = (index / width, index % width);
            if picture[index + cell.0] == b'#' {
                shape.cells[cells] = cell;
                cells += 1;
            } else {
                shape.gaps[index - cells] = cell;
            }
            index += 1;
        }
        shape
    }
}

impl Shape {
    /// Whether the shape itself lies above this gap, so that no black block can reach it.
    pub fn roofs(&self, (row, col): Cell) -> bool {
        self.cells.iter().any(|&cell| cell.1 == col && cell.0 < row)
    }

    pub fn can_go(&self) -> bool {
        !self.gaps.iter().any(|&gap| self.roofs(gap))
    }
}
