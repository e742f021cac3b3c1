//! A round and a board as a step lists them. The rules keep columns, and a step wants rows, so this
//! turns whole blocks: a cell at a time would cost more than the solving.

use super::lanes::{LANES, Mask};
use super::rules::{Round, Stacks};
use super::transpose::transposed;
use crate::cell::Cell;
use std::array;

/// The bytes of a `u64`, and so the side of a block of letters.
const BLOCK: usize = 8;

/// A list that Rust or JavaScript spells out straight into its own form. It is the number of items,
/// and then groups of `SIZE` numbers. The last of each group is a mask, with a bit for each item.
pub struct Masked<const SIZE: usize>(pub Vec<u32>);

/// A group is a row, a column, and the cells from that column on.
pub type Cells = Masked<3>;
/// A group is a column, the row that its lowest tile lands in, a row, and the tiles from that row
/// up. They land one on another.
pub type Falls = Masked<4>;

/// A step, less its board.
pub struct Changes {
    pub squares: Cells,
    pub cleared: Cells,
    pub falls: Falls,
}

/// A board in ASCII.
pub struct Letters {
    pub bytes: Vec<u8>,
    /// How far apart the rows start. Each is padded to that length.
    pub stride: usize,
}

impl<const SIZE: usize> Masked<SIZE> {
    fn with_room(groups: usize) -> Self {
        let mut numbers = Vec::with_capacity(1 + SIZE * groups);
        numbers.push(0);
        Self(numbers)
    }

    fn add(&mut self, group: [u32; SIZE]) {
        self.0[0] += group[SIZE - 1].count_ones();
        self.0.extend_from_slice(&group);
    }

    fn groups(&self) -> impl Iterator<Item = [usize; SIZE]> {
        self.0[1..].as_chunks().0.iter().map(|group| group.map(|number| number as usize))
    }
}

impl Cells {
    pub fn spelled_out(&self) -> Vec<Cell> {
        let cells = |[row, left, mask]: [usize; 3]| bits(mask).map(move |bit| (row, left + bit));
        self.groups().flat_map(cells).collect()
    }
}

impl Falls {
    /// The column, the row it left and the row it landed in.
    pub fn spelled_out(&self) -> impl Iterator<Item = [usize; 3]> {
        self.groups().flat_map(|[col, landing, row, mask]| {
            bits(mask).enumerate().map(move |(below, bit)| [col, row - bit, landing - below])
        })
    }
}

/// Those that are set, lowest first.
fn bits(mut mask: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

impl Stacks {
    pub fn changes(&self, round: &Round) -> Changes {
        Changes {
            // The masks have the squares' lower left cells.
            squares: self.cells_by_row(&round.squares, 1),
            cleared: self.cells_by_row(if round.clears { &round.holes } else { &[] }, 0),
            falls: self.falls(round),
        }
    }

    pub fn letters(&self) -> Letters {
        let width = self.width();
        let stride = width.next_multiple_of(BLOCK);
        let mut bytes = vec![0; self.height * stride];
        for left in (0..width).step_by(BLOCK) {
            let columns = array::from_fn(|index| self.column((left + index).min(width - 1)));
            for floor in (0..self.height).step_by(BLOCK) {
                let word = |column: &[u8]| {
                    u64::from_le_bytes(*column[floor..].first_chunk().expect("a column is padded"))
                };
                let block = transposed::<BLOCK, 8>(columns.map(word));
                for (word, row) in block.iter().zip((0..self.height - floor).rev()) {
                    bytes[row * stride + left..][..BLOCK].copy_from_slice(&word.to_le_bytes());
                }
            }
        }
        // An empty cell is 0, and every letter comes after the dot.
        bytes.iter_mut().for_each(|tile| *tile = b'.'.max(*tile));
        Letters { bytes, stride }
    }

    /// The cells that are `rows_up` above those whose bits are set.
    fn cells_by_row(&self, masks: &[Mask], rows_up: usize) -> Cells {
        let mut cells = Cells::with_room(self.height * self.width().div_ceil(LANES));
        let mut blocks = Vec::new();
        for chunk in (0..self.chunks).rev() {
            let mut levels: Mask = 0;
            blocks.clear();
            blocks.extend(masks.chunks(LANES * self.chunks).map(|masks| {
                let mask = |col| masks.get(col * self.chunks + chunk).copied().unwrap_or(0);
                let columns = array::from_fn(|col| u64::from(mask(col)));
                levels |= columns.iter().fold(0, |all, column| all | column) as Mask;
                transposed::<LANES, 1>(columns)
            }));
            for level in bits(levels.reverse_bits() as usize).map(|bit| LANES - 1 - bit) {
                let row = self.height - 1 - chunk * LANES - level - rows_up;
                for (index, block) in blocks.iter().enumerate() {
                    cells.add([row as u32, (index * LANES) as u32, block[level] as Mask]);
                }
            }
        }
        cells
    }

    fn falls(&self, round: &Round) -> Falls {
        let mut falls = Falls::with_room(round.holes.len());
        for (col, masks) in round.holes.chunks(self.chunks).enumerate() {
            let mut holes_below = 0;
            for (chunk, &holes) in masks.iter().enumerate() {
                let filled = self.tops[col].saturating_sub(chunk * LANES).min(LANES);
                let tiles = Mask::MAX.unbounded_shr((LANES - filled) as u32) & !holes;
                let staying = if holes_below > 0 { 0 } else { holes.trailing_zeros() };
                let falling = tiles & Mask::MAX.unbounded_shl(staying);
                let floor_row = (self.height - 1 - chunk * LANES) as u32;
                let landing = (floor_row + holes_below).saturating_sub(staying);
                falls.add([col as u32, landing, floor_row, falling]);
                holes_below += holes.count_ones();
            }
        }
        falls
    }
}
