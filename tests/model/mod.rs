//! Naive models of both puzzles, which share no code with the crate, and the checks against them.
//! The native tests and the wasm tests both run these, so that the SIMD is held to them too.

use blockstep::{BlockGame, Cell, Friends4};

const BLACK: u32 = u32::MAX;

fn cells(height: usize, width: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..height).flat_map(move |row| (0..width).map(move |col| (row, col)))
}

/// Lets each tile sink a row at a time.
fn sink(board: &mut [Vec<char>]) -> Vec<(usize, usize, usize)> {
    let mut falls = Vec::new();
    for (col, from) in cells(board[0].len(), board.len())
        .map(|(col, up)| (col, board.len() - 1 - up))
        .collect::<Vec<_>>()
    {
        let mut to = from;
        while board[to][col] != '.' && board.get(to + 1).is_some_and(|below| below[col] == '.') {
            board[to + 1][col] = std::mem::replace(&mut board[to][col], '.');
            to += 1;
        }
        falls.extend((to != from).then_some((col, from, to)));
    }
    falls
}

pub fn check_friends4(rows: &[String]) {
    let mut board: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let mut game = Friends4::new(rows).unwrap();
    let mut score = 0;
    for round in 1.. {
        let floats = !sink(&mut board.clone()).is_empty();
        let four =
            |(row, col): Cell| [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)];
        let is_square = |&(r, c): &Cell| {
            board[r][c] != '.' && four((r, c)).iter().all(|&(y, x)| board[y][x] == board[r][c])
        };
        let squares: Vec<_> = cells(board.len() - 1, board[0].len() - 1)
            .filter(|cell| !floats && is_square(cell))
            .collect();
        if squares.is_empty() && !floats {
            assert_eq!(
                (game.next_step(), game.rounds(), game.answer()),
                (None, round - 1, score),
                "{rows:?}"
            );
            return;
        }
        let cleared: std::collections::BTreeSet<_> =
            squares.iter().copied().flat_map(four).collect();
        cleared.iter().for_each(|&(row, col)| board[row][col] = '.');
        score += cleared.len();
        let falls = sink(&mut board);
        let step = game.next_step().unwrap();
        assert_eq!((step.round, step.score, step.squares), (round, score, squares), "{rows:?}");
        assert_eq!(step.cleared, Vec::from_iter(cleared), "{rows:?}");
        assert_eq!(
            step.falls.iter().map(|fall| (fall.col, fall.from, fall.to)).collect::<Vec<_>>(),
            falls,
            "{rows:?}"
        );
        assert_eq!(step.board, board.iter().map(String::from_iter).collect::<Vec<_>>(), "{rows:?}");
    }
}

/// Drops one black block down a column, and returns where it stops.
fn drop_black(board: &mut [Vec<u32>], col: usize) -> Option<Cell> {
    let row = board.iter().take_while(|row| row[col] == 0).count().checked_sub(1)?;
    board[row][col] = BLACK;
    Some((row, col))
}

/// Tries every pair of drops near the piece, and returns the pair that makes it a full rectangle.
fn completing_drops(board: &[Vec<u32>], own: &[Cell]) -> Option<[Cell; 2]> {
    let near = own[0].1.saturating_sub(2)..board[0].len().min(own[0].1 + 3);
    near.clone().flat_map(|first| near.clone().map(move |second| (first, second))).find_map(
        |(first, second)| {
            let mut board = board.to_vec();
            let drops = [drop_black(&mut board, first)?, drop_black(&mut board, second)?];
            let span = |line: fn(&Cell) -> usize| {
                let lines = || own.iter().chain(&drops).map(line);
                lines().max().unwrap() - lines().min().unwrap() + 1
            };
            (span(|cell| cell.0) * span(|cell| cell.1) == 6).then_some(drops)
        },
    )
}

pub fn check_block_game(rows: &[Vec<u32>]) {
    let mut game = BlockGame::new(rows).unwrap();
    let mut board = rows.to_vec();
    let mut score = 0;
    for round in 1.. {
        let mut all = std::collections::BTreeMap::<u32, Vec<Cell>>::new();
        for (row, col) in
            cells(rows.len(), rows[0].len()).filter(|&(row, col)| board[row][col] != 0)
        {
            all.entry(board[row][col]).or_default().push((row, col));
        }
        let mut pieces = Vec::new();
        let mut cleared = Vec::new();
        let mut drops = Vec::new();
        for (id, own) in all {
            if let Some(pair) = completing_drops(&board, &own) {
                pieces.push(id);
                cleared.extend(own);
                drops.extend(pair);
            }
        }
        if pieces.is_empty() {
            assert_eq!(
                (game.next_step(), game.rounds(), game.answer()),
                (None, round - 1, score),
                "{rows:?}"
            );
            return;
        }
        cleared.sort();
        drops.sort_by_key(|&(row, col)| (rows.len() - row, col));
        cleared.iter().for_each(|&(row, col)| board[row][col] = 0);
        score += pieces.len();
        let step = game.next_step().unwrap();
        assert_eq!((step.round, step.score, step.pieces), (round, score, pieces), "{rows:?}");
        assert_eq!((step.cleared, step.drops, &step.board), (cleared, drops, &board), "{rows:?}");
    }
}
