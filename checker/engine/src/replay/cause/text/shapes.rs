//! Whether a table's line could be a square, a piece or the directions.

use super::Script;
use super::figures::{are_directions, has_repeats};
use super::pairs::{Bracket, brackets_in};
use super::tables::Table;
use super::words::sorted;
use crate::replay::cause::clue::Clue;

/// A table of pieces has at least those that can go.
const FEWEST_SHAPES: usize = 5;

fn verdict(is_sound: bool) -> Clue {
    if is_sound { Clue::SoundTable } else { Clue::OddTable }
}

/// Enough of them touch, side to side.
fn hang_together(cells: &[[i32; 2]]) -> bool {
    let has = |cell: [i32; 2]| usize::from(cells.contains(&cell));
    let sides = cells
        .iter()
        .map(|&[row, col]| has([row.wrapping_add(1), col]) + has([row, col.wrapping_add(1)]));
    sides.sum::<usize>() + 1 >= cells.len()
}

/// Each bracket that holds just two numbers.
fn cells_in(words: &[String]) -> Vec<[i32; 2]> {
    let cell_of = |bracket: &Bracket| {
        let items = bracket.items.iter().filter(|item| !item.is_empty());
        let numbers: Option<Vec<i32>> = items.map(|item| item.concat().parse().ok()).collect();
        numbers?.try_into().ok()
    };
    brackets_in(words).iter().filter_map(cell_of).collect()
}

impl Script {
    /// Of a table that has a line for each.
    fn cells_listed_around(&self, index: usize) -> Vec<[i32; 2]> {
        let cell_on = |index| <[i32; 2]>::try_from(&self.table_on(index)?.numbers[..]).ok();
        let above = (0..index).rev().map_while(cell_on);
        above.chain((index..self.lines.len()).map_while(cell_on)).collect()
    }

    fn clue_of_cells(&self, cells: &[[i32; 2]]) -> Option<Clue> {
        let mut figure = cells.to_vec();
        match cells.len() {
            ..3 => return None,
            // They are the others, as seen from one of the four.
            3 => figure.push([0, 0]),
            _ => {}
        }
        // These would be a T, but are more likely directions with one missing.
        let neighbours = cells.iter().filter(|cell| matches!(cell, [0, 1 | -1] | [1 | -1, 0]));
        let lacks_a_direction =
            cells.len() == 4 && neighbours.count() == 3 && self.tables.len() < FEWEST_SHAPES;
        let is_figure = self.fits_a_figure(&figure) && hang_together(&figure) && !lacks_a_direction;
        let is_sound = !has_repeats(&figure) && (is_figure || are_directions(cells));
        Some(verdict(is_sound))
    }

    /// None for a table of a kind that is not known.
    pub(super) fn table_clue(&self, index: usize) -> Option<Clue> {
        let Table { numbers, is_like_other_masks, .. } = self.table_on(index)?;
        if let Some(is_sound) = *is_like_other_masks {
            return Some(verdict(is_sound));
        }
        if numbers.len() == 2 {
            let cells = self.cells_listed_around(index);
            // Two or three such lines may as well be a picture of a piece.
            return if self.figure == [2, 2] || cells.len() > 3 {
                self.clue_of_cells(&cells)
            } else {
                None
            };
        }
        let cells = cells_in(&self.lines[index]);
        if cells.len() >= 3 {
            return self.clue_of_cells(&cells);
        }
        // `dx` and `dy`: of four directions, of four corners, or of a square's other three.
        let is_as_long = |table: &&Table| table.numbers.len() == numbers.len();
        let is_one_of_two = self.tables.iter().filter(is_as_long).count() == 2;
        let is_known = numbers.len() == 4 || numbers.len() == 3 && self.figure == [2, 2];
        let sound: [&[i32]; 3] = [&[-1, 0, 0, 1], &[0, 0, 1, 1], &[0, 1, 1]];
        (is_known && is_one_of_two).then(|| verdict(sound.contains(&&sorted(numbers)[..])))
    }
}
