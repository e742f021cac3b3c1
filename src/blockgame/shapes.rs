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

impl Shape {
    const fn drawn(picture: &[u8]) -> Self {
        let width = if picture[2] == b'/' { 2 } else { 3 };
        let mut shape = Self { height: 6 / width, width, cells: [(0, 0); 4], gaps: [(0, 0); 2] };
        let (mut index, mut cells) = (0, 0);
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

    /// Whether the shape itself lies above this gap, so that no black block can reach it.
    pub fn roofs(&self, (row, col): Cell) -> bool {
        self.cells.iter().any(|&cell| cell.1 == col && cell.0 < row)
    }

    pub fn can_go(&self) -> bool {
        !self.gaps.iter().any(|&gap| self.roofs(gap))
    }
}
