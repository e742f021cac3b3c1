//! Seeded boards that are worth watching.

use crate::error::Result;
use crate::grid::{Grid, checked_side};
use crate::puzzle::{Puzzle, Rules};
use crate::with_rules;

/// Roughly how many cells the attempts at one board may fill between them.
const EFFORT: usize = 40_000;

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub height: usize,
    pub width: usize,
    /// The number of kinds of tile, or the most pieces.
    pub count: usize,
    pub long_chain: bool,
}

/// Random numbers that are the same on every platform.
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.u32(0..limit as u32) as usize
    }

    pub fn within(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

pub trait Generate: Rules {
    /// One valid board, which may happen to be dull.
    fn attempt(recipe: Recipe, dice: &mut Dice) -> Grid;

    /// The first board with several rounds and something left over, or the longest such chain.
    fn generate(recipe: Recipe, dice: &mut Dice) -> Grid {
        let effort = if recipe.long_chain { EFFORT / 10 } else { EFFORT };
        let attempts = (effort / (recipe.height * recipe.width)).max(1);
        let mut best = (None, Grid::blank(recipe.height, recipe.width));
        for _ in 0..attempts {
            let grid = Self::attempt(recipe, dice);
            let worth = Self::new(grid.clone()).ok().map(|start| {
                let (rounds, end) = start.play_out();
                let left_over = end.grid().cells.iter().any(|&cell| cell != 0);
                (rounds > 1 && left_over, rounds)
            });
            if worth > best.0 {
                best = (worth, grid);
            }
            if !recipe.long_chain && worth.is_some_and(|(worthy, _)| worthy) {
                break;
            }
        }
        best.1
    }
}

pub fn generate(puzzle: Puzzle, recipe: Recipe, seed: u64) -> Result<Grid> {
    checked_side(recipe.height)?;
    checked_side(recipe.width)?;
    Ok(with_rules!(puzzle, R => R::generate(recipe, &mut Dice::new(seed))))
}
