//! The boards that a Friends 4 Block solution is tried on, and how a failing one is simplified.

use crate::search::{Mistake, Reduction, Trials, cut, halvings, replace};
use crate::sort::Sort;
use blockstep::internal::{
    Dice, Generate, Grid, Recipe, Stacks, plain, push_square, random, stable,
};

const A: u32 = 'A' as u32;
const LARGEST: usize = 30;

fn spelled<'a>(boards: impl IntoIterator<Item = &'a str>) -> Vec<Grid> {
    boards.into_iter().filter_map(|text| Some(plain::read(text, None).ok()?.1)).collect()
}

/// Each letter in a square, left over, and in a square that forms after a fall.
fn every_letter() -> Vec<Grid> {
    let patterns = spelled([
        "AA/AA",
        "AB/BC",
        "AA/BB/BB/AA",
        "BBA/BBA/CAC",
        "AAB/AAB/BAA",
        "AA/CC/BB/BB/CC/AA",
        "AAC/BBA/BBA/CAB",
    ]);
    let shifted = |grid: &Grid, by| replace(grid, |tile| A + (tile - A + by) % 26);
    let mut grids: Vec<_> =
        (0..26).flat_map(|by| patterns.iter().map(move |grid| shifted(grid, by))).collect();
    // Nine letters at once, so that three boards cover the alphabet.
    let squares = Grid::from_fn(6, 6, |(row, col)| A + (row / 2 * 3 + col / 2) as u32);
    grids.extend([0, 9, 18].map(|by| shifted(&squares, by)));
    // Nested rows: each letter but the innermost has to outlast a fall.
    let nested = Grid::from_fn(18, 2, |(row, _)| A + row.min(17 - row) as u32);
    grids.extend((0..26).step_by(7).map(|by| shifted(&nested, by)));
    grids.push(Grid::from_fn(4, 7, |(row, col)| A + (row * 7 + col) as u32 % 26));
    grids
}

/// Boards of one size: all one letter, with no square, with one in each corner, and as nested rows.
fn extremes(height: usize, width: usize, dice: &mut Dice) -> Vec<Grid> {
    let mut corners = stable(height, width, 26, dice);
    for corner in [(height - 2, 0), (height - 2, width - 2), (0, 0), (0, width - 2)] {
        push_square(&mut corners, corner, A + dice.below(26) as u32);
    }
    let nested = Grid::from_fn(height, width, |(row, _)| A + row.min(height - 1 - row) as u32 % 3);
    // The top row falls the whole way, to meet the bottom one.
    let shaft = Grid::from_fn(height, width, |(row, _)| A + u32::from(row % (height - 1) != 0));
    let chain = Stacks::generate(Recipe { height, width, count: 4, long_chain: true }, dice);
    let solid = random(height, width, 1, dice);
    let mixed = random(height, width, 2, dice);
    vec![solid, mixed, stable(height, width, 3, dice), corners, nested, shaft, chain]
}

/// In each three columns, the first two lose these rows, and then the very top of the second must
/// land beside a pair in the third. So all that stands above the holes has to fall the whole way.
fn tall_stack(width: usize, is_cleared: impl Fn(usize) -> bool) -> Grid {
    let (pair, square) = (A + 25, A);
    let fall = (0..LARGEST).filter(|&row| is_cleared(row)).count();
    Grid::from_fn(LARGEST, width, |(row, col)| match col % 3 {
        0 | 1 if is_cleared(row) => square,
        1 if row < 2 => pair,
        2 if (fall..fall + 2).contains(&row) => pair,
        lane => A + 1 + (2 * lane + row % 2) as u32,
    })
}

/// Under the tallest stack, the longest fall, and the most holes apart, from either side.
fn tall_stacks() -> Vec<Grid> {
    let holes: [fn(usize) -> bool; 4] = [
        |row| row >= LARGEST - 2,
        |row| row >= LARGEST / 2,
        |row| row >= 2,
        |row| row >= 2 && row % 3 > 0,
    ];
    let stacks =
        [3, LARGEST].into_iter().flat_map(|width| holes.map(|holes| tall_stack(width, holes)));
    stacks.flat_map(|grid| [grid.mirrored(), grid]).collect()
}

/// The most rounds that an official board can have, 224. It is built backwards: each square is pushed
/// in so that it splits the one before, 14 into each pair of columns and one across to the next pair.
fn deepest() -> Grid {
    let mut columns = vec![Vec::new(); LARGEST];
    let mut letters = (A..A + 26).cycle();
    for left in 0..LARGEST - 1 {
        for level in 0..if left % 2 == 0 { LARGEST / 2 - 1 } else { 1 } {
            let square = [letters.next().unwrap_or(A); 2];
            columns[left..left + 2]
                .iter_mut()
                .for_each(|column| drop(column.splice(level..level, square)));
        }
    }
    let tile = |(row, col): (usize, usize)| columns[col].get(LARGEST - 1 - row).copied();
    Grid::from_fn(LARGEST, LARGEST, |cell| tile(cell).unwrap_or(A + cell.0 as u32))
}

impl Trials for Stacks {
    fn official_examples() -> Vec<Grid> {
        spelled(["CCBDE/AAADE/AAABF/CCBBF", "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ"])
    }

    fn trials(dice: &mut Dice) -> Vec<Grid> {
        let mut grids = every_letter();
        grids.push(deepest());
        grids.extend(tall_stacks());
        for (height, width) in [(2, 2), (2, 3), (3, 2)] {
            let tile = |bits: u32, (row, col)| A + (bits >> (row * width + col) & 1);
            grids.extend(
                (0..1 << (height * width - 1))
                    .map(|bits| Grid::from_fn(height, width, |cell| tile(bits, cell))),
            );
        }
        for (boards, tallest, widest) in
            [(120, 6, 4), (160, 10, 7), (40, 16, 16), (8, LARGEST, LARGEST)]
        {
            for index in 0..boards {
                let (height, width) = (dice.within(4, tallest), dice.within(2, widest));
                let recipe =
                    Recipe { height, width, count: dice.within(2, 4), long_chain: index % 4 == 1 };
                grids.push(if index % 2 == 0 {
                    random(height, width, 2, dice)
                } else {
                    Self::attempt(recipe, dice)
                });
            }
        }
        for (height, width) in [
            (6, 2),
            (5, 3),
            (2, LARGEST),
            (LARGEST, 2),
            (4, LARGEST),
            (LARGEST, 3),
            (LARGEST, LARGEST),
        ] {
            grids.extend(extremes(height, width, dice));
        }
        grids
    }

    fn reductions(grid: &Grid) -> Vec<Reduction> {
        let mut reductions: Vec<Reduction> = Vec::new();
        let rows = halvings(grid.height).map(|rows| (rows, 0..0));
        let mut cuts: Vec<_> = rows.chain(halvings(grid.width).map(|cols| (0..0, cols))).collect();
        cuts.extend((1..grid.height).map(|row| (row - 1..row + 1, 0..0)));
        cuts.order_by(|(rows, cols)| (grid.height - rows.len()) * (grid.width - cols.len()));
        for (rows, cols) in cuts {
            reductions.push(Box::new(move |grid| cut(grid, &rows, &cols)));
        }
        for high in (A + 1..A + 26).filter(|tile| grid.cells.contains(tile)) {
            for low in A..high {
                let merge = move |tile| if tile == high { low } else { tile };
                let swap = move |tile| if tile == low { high } else { merge(tile) };
                reductions.push(Box::new(move |grid| replace(grid, merge)));
                reductions.push(Box::new(move |grid| replace(grid, swap)));
            }
        }
        for (cell, low) in grid.positions().flat_map(|cell| (A..A + 3).map(move |low| (cell, low)))
        {
            reductions.push(Box::new(move |grid| {
                let mut lowered = grid.clone();
                lowered[cell] = low;
                lowered
            }));
        }
        reductions
    }

    fn mistakes() -> Vec<Mistake> {
        super::mistakes::all()
    }
}
