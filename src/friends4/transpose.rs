//! Turning a block of columns into rows, in a few operations for each word.

/// Each word is `SIDE` fields of `BITS` bits, and field `i` of word `j` becomes field `j` of word `i`.
/// In every square of 2, 4, 8 … fields a side, the two quarters off the diagonal change places.
pub fn transposed<const SIDE: usize, const BITS: usize>(mut words: [u64; SIDE]) -> [u64; SIDE] {
    for half in (0..SIDE.ilog2()).map(|power| 1 << power) {
        let shift = half * BITS;
        // That many ones, that many zeros, and so on.
        let low_halves = u64::MAX / ((1 << shift) + 1);
        for squares in words.chunks_exact_mut(2 * half) {
            let (uppers, lowers) = squares.split_at_mut(half);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let difference = (*upper >> shift ^ *lower) & low_halves;
                *upper ^= difference << shift;
                *lower ^= difference;
            }
        }
    }
    words
}
