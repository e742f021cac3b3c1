//! Builds chains backwards: each square pushed in splits the one before, which its going restores.

use super::rules::{Round, Stacks};
use crate::generate::{Dice, Generate, Recipe};
use crate::grid::{Cell, Grid};
use crate::puzzle::Rules;

/// Roughly how many cells a chain's tries may scan between them.
const EFFORT: usize = 30_000_000;

fn random_tile(kinds: usize, dice: &mut Dice) -> u32 {
    u32::from(b'A') + dice.below(kinds) as u32
}

pub fn random(height: usize, width: usize, kinds: usize, dice: &mut Dice) -> Grid {
    Grid::from_fn(height, width, |_| random_tile(kinds, dice))
}

/// A full board with no square, given two kinds or more.
pub fn stable(height: usize, width: usize, kinds: usize, dice: &mut Dice) -> Grid {
    let mut grid = random(height, width, kinds, dice);
    for (row, col) in grid.positions().filter(|&(row, col)| row > 0 && col > 0 && kinds > 1) {
        let before = [(row - 1, col - 1), (row - 1, col), (row, col - 1)].map(|cell| grid[cell]);
        while before == [grid[(row, col)]; 3] {
            grid[(row, col)] = random_tile(kinds, dice);
        }
    }
    grid
}

/// Makes room for a square at `corner` by pushing its two columns up and off the top.
pub fn push_square(grid: &mut Grid, (top, left): Cell, tile: u32) {
    for (row, col) in (0..top + 2).flat_map(|row| [(row, left), (row, left + 1)]) {
        grid[(row, col)] = if row < top { grid[(row + 2, col)] } else { tile };
    }
}

fn count_squares(grid: &Grid) -> usize {
    let (mut round, mut squares) = (Round::default(), 0);
    if let Ok(stacks) = Stacks::new(grid.clone()) {
        stacks.find(&mut round);
        stacks.each_square(&round, &mut |_| squares += 1);
    }
    squares
}

/// Pushes in squares for as long as there is room, each the only one on the board.
fn add_chain(grid: &mut Grid, kinds: usize, dice: &mut Dice) {
    let (height, width) = (grid.height, grid.width);
    // For each column, how many cells at its top are no part of the chain, and may be pushed off.
    let mut spare = vec![height; width];
    let (mut last, mut misses) = ((height - 2, dice.below(width - 1)), 0);
    for _ in 0..EFFORT / (height * width) {
        // Towards the roomier side, so that the chain does not wall itself in.
        let room = |left: usize| spare[left].min(spare[left + 1]) + usize::from(left == last.1);
        let mut near = || (last.1 + dice.below(3)).saturating_sub(1).min(width - 2);
        let left = [near(), near()].into_iter().max_by_key(|&left| room(left)).unwrap_or(0);
        let top = dice.within(last.0.saturating_sub(1), height - 2);
        let mut next = grid.clone();
        push_square(&mut next, (top, left), random_tile(kinds, dice));
        if spare[left].min(spare[left + 1]) >= 2 && count_squares(&next) == 1 {
            [left, left + 1].into_iter().for_each(|col| spare[col] = (spare[col] - 2).min(top));
            (*grid, last, misses) = (next, (top, left), 0);
        } else if misses > 60 {
            return;
        }
        misses += 1;
    }
}

impl Generate for Stacks {
    fn attempt(Recipe { height, width, count, long_chain }: Recipe, dice: &mut Dice) -> Grid {
        let kinds = count.clamp(1, 26);
        if height < 2 || width < 2 {
            return random(height, width, kinds, dice);
        }
        let mut grid = stable(height, width, kinds, dice);
        if long_chain {
            add_chain(&mut grid, kinds, dice);
            return grid;
        }
        for _ in 0..(height * width / 24).max(1) {
            let (top, left) = (dice.below(height - 1), dice.below(width - 1));
            push_square(&mut grid, (top, left), random_tile(kinds, dice));
            let beside = (left + dice.below(3)).saturating_sub(1).min(width - 2);
            push_square(
                &mut grid,
                (dice.within(top.saturating_sub(1), height - 2), beside),
                random_tile(kinds, dice),
            );
        }
        grid
    }
}
