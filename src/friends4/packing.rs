//! In the compact form, a board is runs of one tile.

use super::rules::Stacks;
use crate::grid::{EMPTY, Grid};
use crate::puzzle::Packing;

/// A run is this many times its length less one, plus its tile.
const TILES: usize = 31;
const BEFORE_A: u32 = 'A' as u32 - 1;

impl Packing for Stacks {
    const TAG: &str = "f";

    fn unpack(next: &mut dyn FnMut() -> Option<usize>, grid: &mut Grid) -> Option<()> {
        let mut rest = grid.cells.as_mut_slice();
        while !rest.is_empty() {
            let run = next()?;
            let tile = match run % TILES {
                0 => EMPTY,
                letter @ 1..=26 => BEFORE_A + letter as u32,
                _ => return None,
            };
            rest.split_off_mut(..=run / TILES)?.fill(tile);
        }
        Some(())
    }

    fn pack(grid: &Grid) -> crate::error::Result<Vec<usize>> {
        let number =
            |run: &[u32]| (run.len() - 1) * TILES + run[0].saturating_sub(BEFORE_A) as usize;
        Ok(grid.cells.chunk_by(|a, b| a == b).map(number).collect())
    }
}
