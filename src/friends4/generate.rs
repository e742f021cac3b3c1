//! Builds chains backwards: each square pushed in splits the one before, which its going restores.

use super::rules::Stacks;
use super::squares::is_square;
use crate::generate::{Dice, Generate, Recipe};
use crate::grid::{Cell, Grid};

/// Roughly how many cells a chain's tries may scan between them.
const EFFORT: usize = 12_000_000;

/// How many links a chain can back up.
const TRAIL: usize = 10;

fn random_tile(kinds: usize, dice: &mut Dice) -> u32 {
    u32::from(b'A') + dice.below(kinds) as u32
}

pub fn random(height: usize, width: usize, kinds: usize, dice: &mut Dice) -> Grid {
    Grid::from_fn(height, width, |_| random_tile(kinds, dice))
}

/// A full board with no square, given two kinds or more. No tile is like the one above it, so the
/// columns can slide past each other and still make none.
pub fn stable(height: usize, width: usize, kinds: usize, dice: &mut Dice) -> Grid {
    let mut grid = random(height, width, kinds, dice);
    for (row, col) in grid.positions().filter(|&(row, _)| row > 0 && kinds > 1) {
        while grid[(row, col)] == grid[(row - 1, col)] {
            grid[(row, col)] = random_tile(kinds, dice);
        }
    }
    grid
}

/// Makes room for a square at `corner` by pushing its two columns up and off the top.
pub fn push_square(grid: &mut Grid, (top, left): Cell, tile: u32) {
    for row in 0..top + 2 {
        for col in left..left + 2 {
            grid[(row, col)] = if row < top { grid[(row + 2, col)] } else { tile };
        }
    }
}

/// Those that touch the two columns from `left` on.
fn squares_beside(grid: &Grid, left: usize) -> usize {
    let in_column = |col| (0..grid.height).filter(|&row| is_square(grid, (row, col))).count();
    (left.saturating_sub(1)..left + 2).map(in_column).sum()
}

#[derive(Clone)]
struct Chain {
    grid: Grid,
    /// For each column, how many cells at its top are no part of the chain, and may be pushed off.
    spare: Vec<usize>,
    last: Cell,
    links: usize,
}

impl Chain {
    /// With one more square, if there is room and it is then the only one on the board.
    fn extended(&self, (top, left): Cell, tile: u32) -> Option<Self> {
        let mut next = Self { last: (top, left), links: self.links + 1, ..self.clone() };
        for spare in &mut next.spare[left..left + 2] {
            *spare = spare.checked_sub(2)?.min(top);
        }
        push_square(&mut next.grid, (top, left), tile);
        // The last square touches these columns, so no other can be elsewhere.
        (squares_beside(&next.grid, left) == 1).then_some(next)
    }
}

/// Sweeps across the board near the floor, and backs up a few links whenever it is stuck.
fn chain(grid: Grid, kinds: usize, dice: &mut Dice) -> Grid {
    let (height, width) = (grid.height, grid.width);
    let tries = (EFFORT / (height * width)).min(4 * height * width);
    // At this pace each column still has room when the chain leaves it.
    let links_a_column = (height / 5).min(tries / width).max(1);
    let start = Chain { grid, spare: vec![height; width], last: (height - 2, 0), links: 0 };
    let mut longest = start.clone();
    let mut trail = vec![start];
    let mut misses = 0;
    for _ in 0..tries {
        let chain = &trail[trail.len() - 1];
        let aim =
            (chain.links / links_a_column + dice.below(2 + misses / 4)).saturating_sub(misses / 8);
        let left = aim.clamp(chain.last.1.saturating_sub(1), chain.last.1 + 1).min(width - 2);
        let top =
            dice.within(chain.last.0.saturating_sub(1).max(height.saturating_sub(5)), height - 2);
        misses += 1;
        if let Some(next) = chain.extended((top, left), random_tile(kinds, dice)) {
            if next.links > longest.links {
                longest.clone_from(&next);
            }
            trail.drain(..trail.len().saturating_sub(TRAIL));
            trail.push(next);
            misses = 0;
        } else if misses > 16 {
            trail.truncate(trail.len().saturating_sub(dice.within(1, 4)).max(1));
            misses = 0;
        }
    }
    longest.grid
}

impl Generate for Stacks {
    fn attempt(Recipe { height, width, count, long_chain }: Recipe, dice: &mut Dice) -> Grid {
        let kinds = count.clamp(1, 26);
        if height < 2 || width < 2 {
            return random(height, width, kinds, dice);
        }
        let mut grid = stable(height, width, kinds, dice);
        if long_chain {
            return chain(grid, kinds, dice);
        }
        for _ in 0..(height * width / 24).max(1) {
            let (top, left) = (dice.below(height - 1), dice.below(width - 1));
            push_square(&mut grid, (top, left), random_tile(kinds, dice));
            let beside = (left + dice.below(3)).saturating_sub(1).min(width - 2);
            let level = dice.within(top.saturating_sub(1), height - 2);
            push_square(&mut grid, (level, beside), random_tile(kinds, dice));
        }
        grid
    }
}
