//! The boards on which `npm run bench holes` tries what has passed the search.

use super::super::{Case, new_cases, replace};
use crate::{blockgame, friends4};
use blockstep::internal::{
    Dice, Field, Generate, Grid, Puzzle, Recipe, Stacks, plain_text, random,
};
use std::collections::HashSet;

const COUNT: usize = 20_000;
/// Of other seeds' boards. The larger sizes are all there besides.
const MOST_CELLS: usize = 144;

fn of_friends4(dice: &mut Dice) -> Vec<Grid> {
    use friends4::extremes::{A, deepest, tall_stacks};
    let mut grids = Vec::new();
    for (height, width) in (2..=30).flat_map(|height| (2..=30).map(move |width| (height, width))) {
        let shift = dice.below(25) as u32;
        grids.push(replace(&random(height, width, 2, dice), |tile| tile + shift));
        if height == width || height.max(width) <= 12 {
            grids.extend([deepest(height, width), Grid::from_fn(height, width, |_| A + shift)]);
        }
        if (3..=4).contains(&width) {
            grids.extend(tall_stacks(height, width));
        }
        grids.push(Stacks::attempt(Recipe { height, width, count: 4, long_chain: false }, dice));
    }
    grids
}

fn of_block_game(dice: &mut Dice) -> Vec<Grid> {
    use blockgame::extremes::{fullest, longest_chains, longest_lanes, widest_round};
    let mut grids = Vec::new();
    for side in 4..=50 {
        let recipe = Recipe { height: side, width: side, count: side, long_chain: side % 2 == 0 };
        grids.extend([Field::attempt(recipe, dice), longest_lanes(side, false)]);
        if side <= 20 || side % 12 == 1 {
            grids.extend(longest_chains(side));
            grids.extend([fullest(side), widest_round(side)].map(|grid| grid.mirrored()));
        }
    }
    grids
}

#[test]
#[ignore = "a benchmark"]
fn other_boards() {
    let dice = &mut Dice::new(0);
    for (puzzle, grids) in
        [(Puzzle::Friends4, of_friends4(dice)), (Puzzle::BlockGame, of_block_game(dice))]
    {
        let mut seen: HashSet<_> = new_cases(puzzle, 1).into_iter().map(|case| case.grid).collect();
        let of_other_seeds = (2..).flat_map(|seed| new_cases(puzzle, seed));
        let small = of_other_seeds.filter(|case| case.grid.cells.len() <= MOST_CELLS);
        let all = grids.into_iter().filter_map(|grid| Case::new(puzzle, grid)).chain(small);
        let mut others: Vec<_> =
            all.filter(|case| seen.insert(case.grid.clone())).take(COUNT).collect();
        others.sort_by_key(|case| case.grid.cells.len());
        for Case { grid, answer } in others {
            println!("row\t{puzzle:?}\t{}\t{answer}", plain_text(puzzle, &grid).replace('\n', "/"));
        }
    }
}
