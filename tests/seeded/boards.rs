//! Boards of both puzzles that shrink well.

#[path = "../model/boards.rs"]
mod shapes;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A height and a width.
pub trait Sizes: Strategy<Value = (usize, usize)> {}
impl<S: Strategy<Value = (usize, usize)>> Sizes for S {}

/// Rows of these tiles. One that is listed more often makes more squares.
pub fn letters(sizes: impl Sizes, tiles: &'static str) -> impl Strategy<Value = Vec<String>> {
    let tiles: Vec<_> = tiles.chars().collect();
    sizes.prop_flat_map(move |(height, width)| {
        vec(vec(select(tiles.clone()), width).prop_map(String::from_iter), height)
    })
}

/// Pieces of the first `kinds` shapes, wherever they fit, with ids `step` apart.
pub fn pieces(sizes: impl Sizes, kinds: usize, step: u32) -> impl Strategy<Value = Vec<Vec<u32>>> {
    sizes.prop_flat_map(move |(height, width)| {
        let attempts = vec((0..kinds, 0..height, 0..width), 0..=height * width);
        attempts.prop_map(move |attempts| {
            let mut rows = vec![vec![0; width]; height];
            let mut id = step;
            for (shape, top, left) in attempts {
                id += step * u32::from(shapes::place(&mut rows, id, shape, (top, left)));
            }
            rows
        })
    })
}
