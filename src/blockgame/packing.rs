//! In the compact form, a board is its number of pieces, and each one's place, shape and id.

use super::pieces::Piece;
use super::rules::Field;
use crate::alphabet::MAX_ID;
use crate::grid::Grid;
use crate::puzzle::Packing;

impl Packing for Field {
    const TAG: &str = "b";

    fn unpack(next: &mut dyn FnMut() -> Option<usize>, grid: &mut Grid) -> Option<()> {
        let mut first = 0;
        for _ in 0..next()? {
            first += next()?;
            let kind = next()?;
            let id = Some(next()? as u32).filter(|id| (1..=MAX_ID).contains(id))?;
            let piece = Piece::starting_at(id, kind, (first / grid.width, first % grid.width))?;
            if !piece.place(grid) {
                return None;
            }
        }
        Some(())
    }

    fn pack(grid: &Grid) -> crate::error::Result<Vec<usize>> {
        let pieces = super::pieces::Pieces::find(grid.clone())?.list;
        let mut numbers = vec![pieces.len()];
        let mut previous = 0;
        for piece in pieces {
            let (row, col) = piece.cells()[0];
            let first = row * grid.width + col;
            numbers.extend([first - previous, piece.kind, piece.id as usize]);
            previous = first;
        }
        Ok(numbers)
    }
}
