//! Block Game's shapes, written out apart from the crate's.

pub const SHAPES: [&str; 12] = [
    "#../###", "..#/###", ".#./###", "#./#./##", ".#/.#/##", "###/#..", "###/..#", "###/.#.",
    "##/#./#.", "##/.#/.#", "#./##/#.", ".#/##/.#",
];

/// Puts a piece on the board with its box's corner here, if there is room.
pub fn place(board: &mut [Vec<u32>], id: u32, shape: usize, (top, left): (usize, usize)) -> bool {
    let own_in = |(row, picture): (usize, &'static str)| {
        picture.match_indices('#').map(move |(col, _)| (top + row, left + col))
    };
    let own: Vec<_> = SHAPES[shape].split('/').enumerate().flat_map(own_in).collect();
    let fits =
        own.iter().all(|&(row, col)| board.get(row).and_then(|cells| cells.get(col)) == Some(&0));
    if fits {
        own.iter().for_each(|&(row, col)| board[row][col] = id);
    }
    fits
}
