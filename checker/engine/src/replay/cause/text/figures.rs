//! The cells that a line spells out by their offsets, and whether they could be a square or a piece.

use super::Script;
use super::pairs::{Offsets, Pair, pairs_in};
use super::words::sorted;
use crate::replay::cause::clue::Clue;
use crate::sort::distinct;

pub fn has_repeats<Item: Ord>(items: &[Item]) -> bool {
    distinct(items).len() < items.len()
}

/// Each has its opposite.
pub fn are_directions(cells: &[[i32; 2]]) -> bool {
    cells.len() >= 4 && cells.iter().all(|cell| cells.contains(&cell.map(i32::wrapping_neg)))
}

impl Script {
    pub(super) fn offsets_on(&self, index: usize) -> Vec<Offsets<'_>> {
        let pairs = pairs_in(&self.lines[index]);
        let has_axes = |(names, _): &Offsets| names.iter().all(|name| self.axes.has_twin(name));
        pairs.iter().filter_map(Pair::offsets).filter(has_axes).collect()
    }

    pub(super) fn fits_a_figure(&self, cells: &[[i32; 2]]) -> bool {
        let extent = |axis: usize| {
            let along = || cells.iter().map(|cell| cell[axis]);
            along().max().unwrap_or(0).saturating_sub(along().min().unwrap_or(0))
        };
        let extents = sorted(&[extent(0), extent(1)]);
        extents[0] < self.figure[0] && extents[1] < self.figure[1]
    }

    /// A figure may have a line for each of its cells.
    fn figure_around(&self, index: usize) -> Vec<[i32; 2]> {
        let own = self.offsets_on(index);
        let Some(&(names, _)) = own.first() else { return Vec::new() };
        let cells_on = |index| {
            let offsets = self.offsets_on(index).into_iter();
            offsets
                .filter(|offsets| offsets.0 == names)
                .map(|offsets| offsets.1)
                .collect::<Vec<_>>()
        };
        let mut cells = cells_on(index);
        let goes_on = |others: &Vec<[i32; 2]>| own.len() <= 2 && (1..=2).contains(&others.len());
        cells.extend((0..index).rev().map(cells_on).take_while(goes_on).flatten());
        cells.extend((index + 1..self.lines.len()).map(cells_on).take_while(goes_on).flatten());
        cells
    }

    pub(super) fn figure_clues(&self, index: usize) -> [(bool, Clue); 3] {
        let mut cells = self.figure_around(index);
        // Tiles fall along one column.
        if (0..2).any(|axis| cells.iter().all(|cell| cell[axis] == 0)) {
            cells.clear();
        }
        // The first corner may have been read on an earlier line.
        let corners = distinct(cells.iter().chain(&[[0, 0]])).len();
        let pairs = pairs_in(&self.lines[index]);
        let places: Vec<_> =
            pairs.iter().filter_map(|pair| Some((pair.owner, pair.offsets()?))).collect();
        let has = |word: &str| self.lines[index].iter().any(|other| other == word);
        let may_repeat = [":", "=>", "+=", "or"].into_iter().any(has)
            || (has("=") || has("and") && places.len() < 4)
                && pairs.iter().any(|pair| pair.is_index);
        [
            (has_repeats(&places) && places.len() <= 4 && !may_repeat, Clue::SameCellTwice),
            (!self.fits_a_figure(&cells) && !are_directions(&cells), Clue::TooWide),
            (self.figure == [2, 2] && corners == 3, Clue::ThreeCorners),
        ]
    }
}
