//! When a piece goes, and what holds it until then.

use super::rules::Field;
use crate::explain::{Explain, Fate, Obstacle};
use crate::grid::Cell;
use crate::puzzle::Rules;

impl Field {
    /// For each piece, in how many rounds it goes.
    fn schedule(&self) -> Vec<Option<usize>> {
        let (mut position, mut going, mut rounds) = (self.clone(), Vec::new(), 0);
        let mut schedule = vec![None; self.pieces.list.len()];
        while position.find(&mut going) {
            rounds += 1;
            going.iter().for_each(|&index| schedule[index] = Some(rounds));
            position.apply(&going);
        }
        schedule
    }
}

impl Explain for Field {
    fn fate(&self, cell: Cell) -> Option<Fate> {
        let index = self.piece_at(cell)?;
        let (piece, schedule) = (self.pieces.list[index], self.schedule());
        let (shape, gaps) = (piece.shape(), piece.gaps());
        let roofed = shape.gaps.iter().position(|&gap| shape.roofs(gap));
        let covers = gaps.into_iter().flat_map(|gap| {
            (0..=gap.0).filter_map(move |row| Some((gap, self.piece_at((row, gap.1))?)))
        });
        // Of several covers, the one that stays longest is the reason; in a tie, the nearest.
        let longest = covers.max_by_key(|&(_, cover)| schedule[cover].unwrap_or(usize::MAX));
        let obstacle = match roofed {
            Some(gap) => Some(Obstacle { gap: gaps[gap], cover: None }),
            None => longest.map(|(gap, cover)| {
                let cover = self.pieces.list[cover];
                Obstacle { gap, cover: Some((cover.id, cover.cells())) }
            }),
        };
        let (name, cells, goes_in) = (piece.id.to_string(), piece.cells().into(), schedule[index]);
        Some(Fate { name, cells, goes_in, ends_at: cell, gaps: gaps.into(), obstacle })
    }
}
