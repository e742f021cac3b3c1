//! The boards of each size that take the most of what a solution might cap. `npm run bench extremes`
//! tries to beat them.

use blockstep::internal::Grid;

pub const A: u32 = 'A' as u32;

/// The most rounds, 224 at the largest size. It is built backwards: each square is pushed in so that
/// it splits the one before, filling a pair of columns but for one square across to the next pair.
pub fn deepest(height: usize, width: usize) -> Grid {
    let mut columns = vec![Vec::new(); width];
    let mut letters = (A..A + 26).cycle();
    for left in 0..width - 1 {
        let squares = if left % 2 == 0 { height / 2 - 1 } else { 1 };
        for level in 0..squares {
            let square = [letters.next().unwrap_or(A); 2];
            columns[left..left + 2]
                .iter_mut()
                .for_each(|column| drop(column.splice(level..level, square)));
        }
    }
    let tile = |(row, col): (usize, usize)| columns[col].get(height - 1 - row).copied();
    Grid::from_fn(height, width, |cell| tile(cell).unwrap_or(A + (cell.0 + 2 * cell.1) as u32 % 26))
}

/// In each three columns, the first two lose these rows, and then the very top of the second must
/// land beside a pair in the third. So all that stands above the holes has to fall the whole way.
fn tall_stack(height: usize, width: usize, is_cleared: &dyn Fn(usize) -> bool) -> Grid {
    let (pair, square) = (A + 25, A);
    let fall = (0..height).filter(|&row| is_cleared(row)).count();
    Grid::from_fn(height, width, |(row, col)| match col % 3 {
        0 | 1 if is_cleared(row) => square,
        1 if row < 2 => pair,
        2 if (fall..fall + 2).contains(&row) => pair,
        lane => A + 1 + (2 * lane + row % 2) as u32,
    })
}

/// Under the tallest stack, the longest fall, and the most holes apart, from either side.
pub fn tall_stacks(height: usize, width: usize) -> Vec<Grid> {
    let holes: [&dyn Fn(usize) -> bool; 4] =
        [&|row| row + 2 >= height, &|row| row >= height / 2, &|row| row >= 2, &|row| {
            row >= 2 && row % 3 > 0
        }];
    let stacks = holes.map(|holes| tall_stack(height, width, holes));
    stacks.into_iter().flat_map(|grid| [grid.mirrored(), grid]).collect()
}
