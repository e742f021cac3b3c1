//! Seeded boards for the wasm tests, where proptest does not run.

#[path = "boards.rs"]
mod boards;

use fastrand::Rng;

/// Mostly small; now and then tall or wide enough to cross the words that the crate packs bits in.
fn random_size(rng: &mut Rng) -> (usize, usize) {
    let small = rng.usize(1..10);
    let large = rng.usize(28..140);
    match rng.u8(..10) {
        0 => (large, small),
        1 => (small, large),
        2 => (rng.usize(30..45), rng.usize(30..45)),
        _ => (small, rng.usize(1..10)),
    }
}

pub fn random_letters(rng: &mut Rng) -> Vec<String> {
    let (height, width) = random_size(rng);
    let letters = ["AB", "ABZ", "AAAB", "AAB.", "X"][rng.usize(..5)];
    (0..height)
        .map(|_| {
            (0..width)
                .map(|_| rng.choice(letters.as_bytes()).map(|&l| char::from(l)).unwrap())
                .collect()
        })
        .collect()
}

pub fn random_pieces(rng: &mut Rng) -> Vec<Vec<u32>> {
    let (height, width) = random_size(rng);
    let kinds = [5, 7, 12][rng.usize(..3)];
    let mut board = vec![vec![0; width]; height];
    let step = [1, 7, 700][rng.usize(..3)];
    for id in (1..=(height * width) as u32).map(|id| id * step) {
        boards::place(
            &mut board,
            id,
            rng.usize(..kinds),
            (rng.usize(..height), rng.usize(..width)),
        );
    }
    board
}
