//! `npm run bench extremes`: tries to beat the search's boards on each measure that a solution might cap.

use super::super::new_cases;
use blockstep::internal::{
    Dice, EMPTY, Grid, Piece, Pieces, Puzzle, SHAPES, plain_text, push_square,
};

/// Only what decides the answer counts, as a cap on anything else is no fault.
pub type Measure = (&'static str, fn(&Grid) -> usize);

pub const OF_BLOCK_GAME: [Measure; 9] = [
    ("rounds", |grid| deepest(sweeps(grid, |_| (0, 0)))),
    ("sweeps down", |grid| deepest(sweeps(grid, |piece| signed(piece.cells()[0])))),
    ("sweeps down, by box", |grid| deepest(sweeps(grid, |piece| signed(piece.corner)))),
    ("sweeps up", |grid| deepest(sweeps(grid, |piece| (-signed(piece.cells()[3]).0, 0)))),
    ("sweeps right", |grid| {
        deepest(sweeps(grid, |piece| signed((piece.corner.1, piece.corner.0))))
    }),
    ("sweeps left", |grid| deepest(sweeps(grid, |piece| (-signed(piece.corner).1, 0)))),
    ("gone at once", |grid| commonest(sweeps(grid, |_| (0, 0)))),
    ("pieces gone", |grid| sweeps(grid, |_| (0, 0)).len()),
    ("pieces", |grid| pieces_of(grid).len()),
];

pub const OF_FRIENDS4: [Measure; 5] = [
    ("rounds", |grid| played(grid).rounds),
    ("cleared at once", |grid| played(grid).most_cleared),
    ("longest fall", |grid| played(grid).longest_fall),
    ("tallest stack that falls", |grid| played(grid).tallest_stack),
    ("falls of one tile", |grid| played(grid).most_falls),
];

fn pieces_of(grid: &Grid) -> Vec<Piece> {
    Pieces::find(grid.clone()).map_or(Vec::new(), |pieces| pieces.list)
}

fn signed((row, col): (usize, usize)) -> (isize, isize) {
    (row as isize, col as isize)
}

fn deepest(sweeps: Vec<usize>) -> usize {
    sweeps.into_iter().max().unwrap_or(0)
}

fn commonest(sweeps: Vec<usize>) -> usize {
    deepest(sweeps.iter().map(|one| sweeps.iter().filter(|&other| other == one).count()).collect())
}

/// For each piece that goes, the sweep in which it does. Pieces that tie in the order go together.
fn sweeps(grid: &Grid, order: fn(&Piece) -> (isize, isize)) -> Vec<usize> {
    let mut pieces = pieces_of(grid);
    // What covers a gap and can go has the higher bottom row.
    pieces.sort_by_key(|piece| piece.cells()[3].0);
    let mut gone: Vec<Option<(Piece, usize)>> = vec![None; 201];
    for piece in pieces {
        let lanes =
            piece.gaps().into_iter().flat_map(|(row, col)| (0..=row).map(move |up| (up, col)));
        let mut covers = lanes.map(|cell| grid[cell]).filter(|&id| id != EMPTY);
        let sweep = covers.try_fold(1, |latest: usize, id| {
            let (cover, sweep) = gone[id as usize]?;
            Some(latest.max(sweep + usize::from(order(&cover) >= order(&piece))))
        });
        gone[piece.id as usize] = sweep.map(|sweep| (piece, sweep));
    }
    gone.into_iter().flatten().map(|(_, sweep)| sweep).collect()
}

#[derive(Default)]
struct Played {
    rounds: usize,
    most_cleared: usize,
    longest_fall: usize,
    tallest_stack: usize,
    most_falls: usize,
}

/// A tile, and what it has been through. That is credited when it is cleared.
#[derive(Clone, Copy, Default)]
struct Tile {
    letter: u32,
    longest_fall: usize,
    tallest_stack: usize,
    falls: usize,
}

fn played(grid: &Grid) -> Played {
    let tile = |cell| Tile { letter: grid[cell], ..Tile::default() };
    let column = |col| (0..grid.height).rev().map(|row| tile((row, col))).collect();
    let mut columns: Vec<Vec<Tile>> = (0..grid.width).map(column).collect();
    let mut played = Played::default();
    loop {
        let mut hits = Grid::blank(grid.width, grid.height);
        for col in 1..grid.width {
            for level in 1..columns[col - 1].len().min(columns[col].len()) {
                let square =
                    [(col, level), (col - 1, level), (col, level - 1), (col - 1, level - 1)];
                if square.iter().all(|&(x, y)| columns[x][y].letter == columns[col][level].letter) {
                    square.into_iter().for_each(|cell| hits[cell] = 1);
                }
            }
        }
        let cleared @ 1.. = hits.cells.iter().sum::<u32>() as usize else { return played };
        played.rounds += 1;
        played.most_cleared = played.most_cleared.max(cleared);
        for (col, column) in columns.iter_mut().enumerate() {
            let (mut holes, mut stack) = (0, 0);
            for (level, mut tile) in std::mem::take(column).into_iter().enumerate() {
                if hits[(col, level)] == 1 {
                    holes += 1;
                    played.longest_fall = played.longest_fall.max(tile.longest_fall);
                    played.tallest_stack = played.tallest_stack.max(tile.tallest_stack);
                    played.most_falls = played.most_falls.max(tile.falls);
                    continue;
                }
                stack += usize::from(holes > 0);
                tile.longest_fall = tile.longest_fall.max(holes);
                tile.tallest_stack = tile.tallest_stack.max(stack);
                tile.falls += usize::from(holes > 0);
                column.push(tile);
            }
        }
    }
}

/// With a piece or two put down near another, over whatever was there, or with one taken away.
fn with_other_pieces(grid: &Grid, dice: &mut Dice) -> Grid {
    let side = grid.width;
    let mut pieces = pieces_of(grid);
    dice.shuffle(&mut pieces);
    let near = pieces.first().map_or((side / 2, side / 2), |piece| piece.corner);
    pieces.drain(..usize::from(dice.below(3) == 0).min(pieces.len()));
    for _ in 0..dice.below(3) {
        let kinds = if dice.below(4) == 0 { SHAPES.len() } else { 5 };
        let kind = dice.below(kinds);
        let corner = [near.0, near.1].map(|at| (at + dice.below(7)).saturating_sub(3)).into();
        pieces.insert(0, Piece { id: 0, kind, corner });
    }
    let mut changed = Grid::blank(side, side);
    let mut id = 1;
    for piece in pieces {
        id += u32::from(id <= 200 && Piece { id, ..piece }.place(&mut changed));
    }
    changed
}

fn with_other_tiles(grid: &Grid, dice: &mut Dice) -> Grid {
    let mut changed = grid.clone();
    let mut some_cell =
        |margin| (dice.below(grid.height - margin), dice.below(grid.width - margin));
    let (cell, other, corner) = (some_cell(0), some_cell(0), some_cell(1));
    match dice.below(4) {
        0 => push_square(&mut changed, corner, u32::from(b'A') + dice.below(26) as u32),
        1 => (changed[cell], changed[other]) = (grid[other], grid[cell]),
        _ => changed[cell] = grid[other],
    }
    changed
}

/// Simulated annealing, from a board of ours.
fn best_from(puzzle: Puzzle, start: &Grid, measure: fn(&Grid) -> usize, dice: &mut Dice) -> Grid {
    const CELLS_TRIED: usize = 30_000_000;
    let change = if puzzle == Puzzle::Friends4 { with_other_tiles } else { with_other_pieces };
    let mut best = (measure(start), start.clone());
    let mut now = best.clone();
    for _ in 0..CELLS_TRIED / start.cells.len() {
        let grid = change(&now.1, dice);
        let worth = measure(&grid);
        if worth >= now.0 || (worth + 2 >= best.0 && dice.below(20 * grid.height) == 0) {
            now = (worth, grid);
        }
        if now.0 > best.0 {
            best = now.clone();
        }
    }
    best.1
}

/// The best of the search's boards that are no larger.
pub fn ours(puzzle: Puzzle, side: usize, measure: fn(&Grid) -> usize) -> Grid {
    let grids = new_cases(puzzle, 1).into_iter().map(|case| case.grid);
    let fitting = grids.filter(|grid| grid.height <= side && grid.width <= side);
    fitting.max_by_key(measure).unwrap()
}

#[test]
#[ignore = "a benchmark"]
fn beaten_by_search() {
    let of_friends4 = (Puzzle::Friends4, &OF_FRIENDS4[..], [6, 15, 30]);
    for (puzzle, measures, sides) in [of_friends4, (Puzzle::BlockGame, &OF_BLOCK_GAME, [6, 16, 50])]
    {
        for (&(name, measure), side) in
            measures.iter().flat_map(|each| sides.map(|side| (each, side)))
        {
            let ours = ours(puzzle, side, measure);
            let filler = |(row, col): (usize, usize)| match puzzle {
                Puzzle::Friends4 => u32::from(b'A') + (row + 2 * col) as u32 % 26,
                _ => EMPTY,
            };
            let tile =
                |cell| Some(ours.get(cell)).filter(|&tile| tile != EMPTY).unwrap_or(filler(cell));
            let found =
                best_from(puzzle, &Grid::from_fn(side, side, tile), measure, &mut Dice::new(1));
            let (ours, theirs) = (measure(&ours), measure(&found));
            println!("row\t{puzzle:?}\t{name}\t{side}\t{ours}\t{theirs}");
            if theirs > ours {
                eprintln!("{}", plain_text(puzzle, &found));
            }
        }
    }
}
