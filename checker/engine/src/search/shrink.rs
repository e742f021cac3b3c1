//! Makes a failing board smaller for as long as it still fails.

use super::trials::{Case, Reduction, Trials};
use blockstep::internal::{Grid, Puzzle, with_rules};
use std::collections::HashSet;
use std::ops::Range;

/// What shrinking lowers, most important first: cells, filled cells, letters or ids, and distance
/// from the bottom left.
pub fn size(grid: &Grid) -> [usize; 4] {
    let filled = grid.positions().filter(|&cell| grid[cell] != 0);
    filled.fold([grid.cells.len(), 0, 0, 0], |[cells, filled, values, distance], (row, col)| {
        [cells, filled + 1, values + grid[(row, col)] as usize, distance + grid.height - row + col]
    })
}

/// The board without these rows and columns.
pub fn cut(grid: &Grid, rows: &Range<usize>, cols: &Range<usize>) -> Grid {
    let skip = |index: usize, cut: &Range<usize>| {
        if index < cut.start { index } else { index + cut.len() }
    };
    let cell = |(row, col)| grid[(skip(row, rows), skip(col, cols))];
    Grid::from_fn(grid.height - rows.len(), grid.width - cols.len(), cell)
}

pub fn replace(grid: &Grid, value: impl Fn(u32) -> u32) -> Grid {
    Grid::from_fn(grid.height, grid.width, |cell| value(grid[cell]))
}

/// The halves of `0..length`, then its quarters, and so on down to each single index.
pub fn halvings(length: usize) -> impl Iterator<Item = Range<usize>> {
    let steps = std::iter::successors(Some(length.div_ceil(2).max(1)), |&step| {
        (step > 1).then_some(step / 2)
    });
    steps.flat_map(move |step| {
        (0..length).step_by(step).map(move |start| start..length.min(start + step))
    })
}

pub struct Shrinker {
    puzzle: Puzzle,
    best: Grid,
    reductions: Vec<Reduction>,
    /// Goes round the reductions, and stops after a whole turn without progress.
    next: usize,
    untried: usize,
    seen: HashSet<Grid>,
}

impl Shrinker {
    pub fn new(puzzle: Puzzle, failing: Grid) -> Self {
        let reductions = with_rules!(puzzle, R => R::reductions(&failing));
        Self {
            puzzle,
            best: failing,
            untried: reductions.len(),
            reductions,
            next: 0,
            seen: HashSet::new(),
        }
    }

    pub fn next_case(&mut self) -> Option<Case> {
        let least = size(&self.best);
        while self.untried > 0 {
            let grid = self.reductions[self.next % self.reductions.len()](&self.best);
            self.next = self.next % self.reductions.len() + 1;
            self.untried -= 1;
            let case = (size(&grid) < least).then(|| Case::new(self.puzzle, grid)).flatten();
            if let Some(case) = case.filter(|case| self.seen.insert(case.grid.clone())) {
                return Some(case);
            }
        }
        None
    }

    /// The last case failed too. After a cut the bold reductions are worth another try; after a
    /// lesser change, going on from the same place spares the solution many runs.
    pub fn accept(&mut self, failing: Grid) {
        let was_cut = size(&failing)[..2] < size(&self.best)[..2];
        let next = if was_cut { 0 } else { self.next - 1 };
        *self = Self { next, ..Self::new(self.puzzle, failing) };
    }
}
