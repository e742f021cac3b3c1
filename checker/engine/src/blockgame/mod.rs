//! Block Game's boards to try, known mistakes, and referee.

pub mod extremes;
mod mistakes;
mod referee;
mod trials;

use blockstep::internal::{Grid, Piece, Pieces};

/// In reading order. A board that breaks the rules has none.
fn pieces_of(grid: &Grid) -> Vec<Piece> {
    Pieces::find(grid.clone()).map_or(Vec::new(), |pieces| pieces.list)
}
