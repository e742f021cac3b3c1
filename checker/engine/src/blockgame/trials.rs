//! The boards that a Block Game solution is tried on, and how a failing one is simplified.

use crate::search::{Mistake, Reduction, Trials, cut, halvings, replace};
use blockstep::internal::{
    Dice, EMPTY, Field, Generate, Grid, Piece, Pieces, Recipe, SHAPES, plain, random_kind,
};

const LARGEST: usize = 50;
const HIGHEST_ID: u32 = 200;

/// A board of the pieces that fit, and whether all did.
fn board_of(side: usize, pieces: impl IntoIterator<Item = Piece>) -> (Grid, bool) {
    let mut grid = Grid::blank(side, side);
    let misfits = pieces.into_iter().filter(|piece| !piece.place(&mut grid)).count();
    (grid, misfits == 0)
}

fn pieces_of(grid: &Grid) -> Vec<Piece> {
    Pieces::find(grid.clone()).map_or(Vec::new(), |pieces| pieces.list)
}

/// Pieces floating at random, interlocking where they happen to.
fn scattered(side: usize, most: u32, dice: &mut Dice) -> Grid {
    let mut grid = Grid::blank(side, side);
    let mut id = 1;
    for _ in 0..side * side * 3 {
        let kind = random_kind(dice.below(4) > 0, dice);
        let corner = (dice.below(side), dice.below(side));
        id += u32::from(id <= most && Piece { id, kind, corner }.place(&mut grid));
    }
    grid
}

/// The same pieces under other ids: in another order, or from all over the official range.
fn renumbered(grid: &Grid, highest: u32, dice: &mut Dice) -> Grid {
    let mut ids: Vec<u32> = (1..=highest).collect();
    dice.shuffle(&mut ids);
    replace(grid, |id| if id == EMPTY { EMPTY } else { ids[id as usize - 1] })
}

/// Every shape in every place on the smallest board, and in the corners of the largest.
fn every_edge(grids: &mut Vec<Grid>) {
    for (kind, shape) in SHAPES.iter().enumerate() {
        for corner in Grid::blank(5 - shape.height, 5 - shape.width).positions() {
            grids.push(board_of(4, [Piece { id: 1, kind, corner }]).0);
        }
        let (bottom, right) = (LARGEST - shape.height, LARGEST - shape.width);
        let corners = [(bottom, 0), (bottom, right), (0, 0), (0, right)].into_iter().zip(1..);
        if shape.can_go() {
            grids.push(board_of(LARGEST, corners.map(|(corner, id)| Piece { id, kind, corner })).0);
            for id in [2, 3, 5, 10, 100, 128, HIGHEST_ID - 1, HIGHEST_ID] {
                grids.push(board_of(4, [Piece { id, kind, corner: (1, 1) }]).0);
            }
        }
    }
}

/// Each shape that can go, with another piece over each of its columns, near and far.
fn every_cover(grids: &mut Vec<Grid>) {
    for (kind, shape) in SHAPES.iter().enumerate().filter(|(_, shape)| shape.can_go()) {
        for (side, cover, left) in [(7, 0), (7, 7), (6, 9), (6, 10)]
            .into_iter()
            .flat_map(|(side, cover)| (0..5).map(move |left| (side, cover, left)))
        {
            let under = Piece { id: 1, kind, corner: (side - shape.height, 2) };
            let at =
                |top| board_of(side, [under, Piece { id: 2, kind: cover, corner: (top, left) }]);
            let fitting: Vec<_> = (0..=under.corner.0).map(at).filter(|(_, fits)| *fits).collect();
            let far = if cover == 7 { fitting.first() } else { None };
            grids.extend(fitting.last().into_iter().chain(far).map(|(grid, _)| grid.clone()));
        }
    }
    // A cover in row 0 alone: the bar of a T that itself can never go.
    for (kind, left) in (0..5).flat_map(|kind| [(kind, 0), (kind, 2)]) {
        let pieces = [
            Piece { id: 1, kind, corner: (2, left) },
            Piece { id: 2, kind: 5 + left / 2, corner: (0, 1) },
        ];
        grids.push(board_of(5, pieces).0);
    }
}

/// Tall and wide pieces by turns, each freed by the next. A wide one starts in the same row as the
/// tall one that it blocks, so even a sweep from the top needs a pass for each pair.
fn long_chains(grids: &mut Vec<Grid>) {
    let pairs = (0..LARGEST / 3).flat_map(|pair| {
        let (row, col, id) = (LARGEST - 3 - 2 * pair, 3 * pair, 2 * pair as u32);
        [
            Piece { id: id + 1, kind: 3, corner: (row, col) },
            Piece { id: id + 2, kind: 0, corner: (row, col + 1) },
        ]
    });
    let chain = board_of(LARGEST, pairs).0;
    let backwards = replace(&chain, |id| if id == EMPTY { EMPTY } else { HIGHEST_ID + 1 - id });
    grids.extend([backwards.mirrored(), chain]);
}

/// The longest lanes, shut at their very top or their very bottom, and the tallest pile.
fn long_lanes(grids: &mut Vec<Grid>) {
    // A bar that can never go has only its right end, in its top row, over the piece beneath.
    let bar = SHAPES.iter().position(|shape| shape.cells == [(0, 0), (0, 1), (0, 2), (1, 0)]);
    for is_near in [false, true] {
        let pairs = SHAPES.iter().enumerate().filter(|(_, shape)| shape.can_go()).flat_map(
            |(kind, shape)| {
                let (top, left, id) = (LARGEST - shape.height, 4 + 8 * kind, 2 * kind as u32);
                let corner = (if is_near { top - 2 } else { 0 }, left + shape.gaps[0].1 - 2);
                let cover = bar.map(|kind| Piece { id: id + 2, kind, corner });
                cover.into_iter().chain([Piece { id: id + 1, kind, corner: (top, left) }])
            },
        );
        let covered = board_of(LARGEST, pairs).0;
        grids.extend([covered.mirrored(), covered]);
    }
    let levels = 0..LARGEST / 2;
    let pile = levels.map(|level| Piece {
        id: level as u32 + 1,
        kind: 0,
        corner: (LARGEST - 2 - 2 * level, 0),
    });
    grids.push(board_of(LARGEST, pile).0);
}

impl Trials for Field {
    fn official_examples() -> Vec<Grid> {
        let rows = "........../........../........../........../......4.../.....44.../....3.4.../...23...55/122233...5/111......5";
        plain::read(rows, None).into_iter().map(|(_, grid)| grid).collect()
    }

    fn trials(dice: &mut Dice) -> Vec<Grid> {
        let mut grids = Vec::new();
        every_edge(&mut grids);
        every_cover(&mut grids);
        long_chains(&mut grids);
        long_lanes(&mut grids);
        for (boards, least, most) in [(150, 4, 5), (180, 5, 8), (30, 9, 16), (3, 24, 40)] {
            for index in 0..boards {
                let side = dice.within(least, most);
                let count = dice.within(2, (side * side / 5).min(HIGHEST_ID as usize));
                let recipe =
                    Recipe { height: side, width: side, count, long_chain: index % 2 == 0 };
                let grid = if index % 3 == 0 {
                    Self::attempt(recipe, dice)
                } else {
                    scattered(side, count as u32, dice)
                };
                grids.push(renumbered(
                    &grid,
                    [HIGHEST_ID, HIGHEST_ID.min(count as u32 + 2)]
                        .get(index % 5)
                        .copied()
                        .unwrap_or(count as u32),
                    dice,
                ));
            }
        }
        let recipe =
            |count, long_chain| Recipe { height: LARGEST, width: LARGEST, count, long_chain };
        let chain = Self::generate(recipe(60, true), dice);
        let pile = Self::attempt(recipe(HIGHEST_ID as usize, false), dice);
        // A staircase: each piece is freed by the next, which a scan from the left meets later.
        let stairs = (0..24).map(|step| Piece {
            id: step as u32 + 1,
            kind: 0,
            corner: (LARGEST - 2 - step, 2 * step),
        });
        let stairs = board_of(LARGEST, stairs).0;
        let far_cover = [
            Piece { id: 1, kind: 0, corner: (LARGEST - 2, 0) },
            Piece { id: 2, kind: 7, corner: (0, 0) },
        ];
        grids.extend([stairs.mirrored(), stairs, chain, pile, board_of(LARGEST, far_cover).0]);
        grids.push(scattered(LARGEST, HIGHEST_ID, dice));
        // The highest answer there is.
        let shelves = (0..HIGHEST_ID as usize).map(|index| Piece {
            id: index as u32 + 1,
            kind: index % 3,
            corner: (index / 16 * 2, index % 16 * 3),
        });
        grids.push(board_of(LARGEST, shelves).0);
        grids
    }

    fn reductions(grid: &Grid) -> Vec<Reduction> {
        let pieces = pieces_of(grid);
        let side = grid.width;
        let ids: Vec<u32> = pieces.iter().map(|piece| piece.id).collect();
        let mut reductions: Vec<Reduction> = Vec::new();
        for range in halvings(ids.len()) {
            let erased = ids[range].to_vec();
            reductions.push(Box::new(move |grid| {
                replace(grid, |id| if erased.contains(&id) { EMPTY } else { id })
            }));
        }
        // The board must stay square, so as many rows as columns are cut, all of them empty.
        let cells: Vec<_> = pieces.iter().flat_map(Piece::cells).collect();
        let empty_runs = |length: usize, line: fn(&(usize, usize)) -> usize| -> Vec<_> {
            let is_free = |start: usize| {
                !cells.iter().any(|cell| (start..start + length).contains(&line(cell)))
            };
            let starts = (0..=side - length)
                .filter(|&start| is_free(start) && (start == 0 || !is_free(start - 1)));
            starts.take(4).map(|start| start..start + length).collect()
        };
        for length in [16, 4, 1].into_iter().filter(|&length| length < side) {
            for rows in empty_runs(length, |cell| cell.0) {
                for cols in empty_runs(length, |cell| cell.1) {
                    let rows = rows.clone();
                    reductions.push(Box::new(move |grid| cut(grid, &rows, &cols)));
                }
            }
        }
        let mut sorted = ids.clone();
        sorted.sort_unstable();
        reductions.push(Box::new(move |grid| {
            replace(grid, |id| sorted.binary_search(&id).map_or(EMPTY, |rank| rank as u32 + 1))
        }));
        for &id in &ids {
            for low in
                [1, 2, 3, id / 2, id - 1].into_iter().filter(|&low| low > 0 && !ids.contains(&low))
            {
                reductions.push(Box::new(move |grid| {
                    replace(grid, |other| if other == id { low } else { other })
                }));
            }
        }
        // Moving pieces one by one is for tidying a small board. On a full one it takes for ever.
        for moved in ids.iter().copied().take(8).map(Some).chain([None]) {
            for (down, left) in [(8, 0), (0, 8), (1, 0), (0, 1), (1, 1)] {
                reductions.push(Box::new(move |grid| {
                    let shift = |piece: Piece| match moved.is_none_or(|id| id == piece.id) {
                        true => Piece {
                            corner: (piece.corner.0 + down, piece.corner.1.saturating_sub(left)),
                            ..piece
                        },
                        false => piece,
                    };
                    board_of(side, pieces_of(grid).into_iter().map(shift)).0
                }));
            }
        }
        reductions
    }

    fn mistakes() -> Vec<Mistake> {
        super::mistakes::all()
    }
}
