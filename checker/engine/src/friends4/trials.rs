//! The boards that a Friends 4 Block solution is tried on, and how a failing one is simplified.

use super::extremes::{A, deepest, tall_stacks};
use crate::search::{Mistake, MistakeCode, Reduction, Trials, cut, halvings, replace, spelled};
use crate::sort::Sort;
use blockstep::internal::{Dice, Generate, Grid, Recipe, Stacks, push_square, random, stable};

const LARGEST: usize = 30;
/// Up to this, every height is tried with every width.
const SMALL: usize = 10;

/// Each letter in a square, left over, and in a square that forms after a fall.
fn every_letter() -> Vec<Grid> {
    let patterns = [
        "AA/AA",
        "AB/BC",
        "AA/BB/BB/AA",
        "BBA/BBA/CAC",
        "AAB/AAB/BAA",
        "AA/CC/BB/BB/CC/AA",
        "AAC/BBA/BBA/CAB",
    ]
    .map(spelled);
    let shifted = |grid: &Grid, by| replace(grid, |tile| A + (tile - A + by) % 26);
    let mut grids: Vec<_> =
        (0..26).flat_map(|by| patterns.iter().map(move |grid| shifted(grid, by))).collect();
    grids.extend(LETTERS.map(with_letters));
    grids
}

/// The likeliest marks, and then the rest.
const LETTERS: [&str; 3] = ["XOZANEDV", "CFGHIJKLM", "PQRSTUWYB"];

/// Each letter outlasts a fall, then makes a square, and is left over too.
fn with_letters(letters: &str) -> Grid {
    let between = if letters.contains('B') { b'C' } else { b'B' };
    let letter = |col: usize| letters.as_bytes()[col / 2 % letters.len()];
    Grid::from_fn(5, 2 * letters.len(), |(row, col)| match row {
        0 => letter(col + 3).into(),
        2 | 3 => between.into(),
        _ => letter(col).into(),
    })
}

/// A square in the last corner and, where there is room, another that forms when it has gone.
fn scoring(height: usize, width: usize, dice: &mut Dice) -> Grid {
    let mut grid = stable(height, width, 3, dice);
    push_square(&mut grid, (height - 2, width - 2), A + 3);
    if height >= 4 {
        push_square(&mut grid, (height - 3, dice.within(width.max(3) - 3, width - 2)), A + 4);
    }
    grid
}

fn every_size(dice: &mut Dice) -> Vec<Grid> {
    let small = (2..=SMALL).flat_map(|height| (2..=SMALL).map(move |width| (height, width)));
    let long = (SMALL + 1..=LARGEST).flat_map(|side| [(side, 2 + side % 3), (4 + side % 2, side)]);
    small.chain(long).map(|(height, width)| scoring(height, width, dice)).collect()
}

/// Boards of one size: all one letter, with no square, with one in each corner, and as nested rows.
fn assorted(height: usize, width: usize, dice: &mut Dice) -> Vec<Grid> {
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

impl Trials for Stacks {
    fn official_examples() -> Vec<Grid> {
        ["CCBDE/AAADE/AAABF/CCBBF", "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ"].map(spelled).into()
    }

    fn trials(dice: &mut Dice) -> Vec<Grid> {
        let mut grids = every_letter();
        grids.extend(every_size(dice));
        for side in [4, 6, SMALL, 15, LARGEST] {
            grids.extend([deepest(side, side), random(side, side, 1, dice)]);
        }
        grids.extend([6, 15, LARGEST].into_iter().flat_map(|height| tall_stacks(height, 3)));
        grids.extend(tall_stacks(LARGEST, LARGEST).into_iter().take(2));
        for (height, width) in [(2, 2), (2, 3), (3, 2)] {
            let tile = |bits: u32, (row, col)| A + (bits >> (row * width + col) & 1);
            grids.extend(
                (0..1 << (height * width - 1))
                    .map(|bits| Grid::from_fn(height, width, |cell| tile(bits, cell))),
            );
        }
        for (boards, tallest, widest) in
            [(120, 6, 4), (160, 10, 7), (40, 20, 3), (40, 16, 16), (8, LARGEST, LARGEST)]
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
            grids.extend(assorted(height, width, dice));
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

    fn for_the_judge() -> Vec<(MistakeCode, Grid)> {
        use MistakeCode::*;
        let boards = [
            (FallsTooSoon, "BBAA/AABB/BABB/AAAB/ABBA/BBBB"),
            (TopRowStays, "BBAAA/AABAA/AABAB/BBBAB"),
            (PartCleared, "CCBCCA/AABCCB/AAABBC/CAAABB/BCAABB/CCBCAA"),
            (PartialFall, "AABAAB/AABBAA/AABABB/AAABBB/ABBBBA"),
            (TopRowNotCleared, "BB/BB/AA/AA/AA/BB"),
            (CountsTwice, "AABB/BBBA/AABA/AABB/BBBB"),
            (WholeGroup, "ABAAAAA/BAAAABB/BBAAABB/BBBBAAA"),
            (OneRound, "AA/BB/CC/DD/DD/CC/BB/AA"),
            (ShortScan, "ABABCC/BABACC"),
        ];
        let mut grids = LETTERS.map(|letters| (LetterAsMark, with_letters(letters))).to_vec();
        grids.splice(1..1, boards.map(|(tests, text)| (tests, spelled(text))));
        grids
    }
}
