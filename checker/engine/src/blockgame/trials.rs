//! The boards that a Block Game solution is tried on, and how a failing one is simplified.

use super::extremes::{
    HIGHEST_ID, REMOVABLE, built, crowded, fullest, longest_chains, longest_lanes, widest_round,
};
use super::pieces_of;
use crate::search::{Mistake, MistakeCode, Reduction, Trials, cut, halvings, replace, spelled};
use blockstep::internal::{Dice, EMPTY, Field, Generate, Grid, Piece, Recipe, SHAPES, random_kind};

const LARGEST: usize = 50;

/// A board of the pieces that fit, and whether all did.
fn board_of(side: usize, pieces: impl IntoIterator<Item = Piece>) -> (Grid, bool) {
    let mut grid = Grid::blank(side, side);
    let misfits = pieces.into_iter().filter(|piece| !piece.place(&mut grid)).count();
    (grid, misfits == 0)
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

/// Every shape in every place on the smallest board, and under ids that a program may treat apart.
fn every_edge(grids: &mut Vec<Grid>) {
    for (kind, shape) in SHAPES.iter().enumerate() {
        for corner in Grid::blank(5 - shape.height, 5 - shape.width).positions() {
            grids.push(board_of(4, [Piece { id: 1, kind, corner }]).0);
        }
        if shape.can_go() {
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

/// A piece that goes in each corner, where they fit. The shapes take turns.
fn in_corners(side: usize) -> Grid {
    let corners = [(false, true), (false, false), (true, true), (true, false)];
    let placings = corners.into_iter().zip(side..).map(|((is_high, is_right), turn)| {
        let kind = turn % REMOVABLE;
        let rise = if is_high { side - SHAPES[kind].height } else { 0 };
        (kind, rise, if is_right { side - SHAPES[kind].width } else { 0 })
    });
    built(side, placings)
}

fn extremes(grids: &mut Vec<Grid>) {
    for side in (4..=10).chain([16, LARGEST]) {
        grids.extend(longest_chains(side));
        grids.extend([fullest(side), widest_round(side)]);
    }
    grids.extend([12, 30].map(crowded));
    // The fullest small board follows no pattern. The benchmark's search found it.
    grids.push(spelled("64..1./644412/668112/888722/5777.3/555333"));
    let lanes = [false, true].map(|is_near| longest_lanes(LARGEST, is_near));
    grids.extend(lanes.into_iter().flat_map(|grid| [grid.mirrored(), grid]));
}

impl Trials for Field {
    fn official_examples() -> Vec<Grid> {
        let rows = "........../........../........../........../......4.../.....44.../....3.4.../...23...55/122233...5/111......5";
        vec![spelled(rows)]
    }

    fn trials(dice: &mut Dice) -> Vec<Grid> {
        let mut grids = Vec::new();
        every_edge(&mut grids);
        every_cover(&mut grids);
        extremes(&mut grids);
        // Ids that are also a side or an index, in every order.
        for side in 4..=6 {
            grids.extend((0..12).map(|_| renumbered(&fullest(side), 2 * side as u32, dice)));
        }
        grids.extend((4..=LARGEST).map(in_corners));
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
                let highest = match index % 5 {
                    0 => HIGHEST_ID,
                    1 => HIGHEST_ID.min(count as u32 + 2),
                    _ => count as u32,
                };
                grids.push(renumbered(&grid, highest, dice));
            }
        }
        let recipe = Recipe {
            height: LARGEST,
            width: LARGEST,
            count: HIGHEST_ID as usize,
            long_chain: false,
        };
        grids.extend([Self::attempt(recipe, dice), scattered(LARGEST, HIGHEST_ID, dice)]);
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

    fn for_the_judge() -> Vec<(MistakeCode, Grid)> {
        use MistakeCode::*;
        let boards = [
            (NoRetry, "4..3/4333/441./.111"),
            (MissingShape, ".5..7./.56777/556..3/1.6633/1114.3/.444.."),
            (IgnoresCover, ".222./.421./.4111/443../333.."),
            (Id200, "0,0,198,199/198,198,198,199/200,0,199,199/200,200,200,0"),
            (WholePieceOpen, "22.../21..3/21333/.114./.444."),
            (OneGap, ".66.../.36.../.361../33111./..5.../555..."),
            (Edge, "41../4111/445./.555"),
            (FirstColumn, ".3.../.3111/3361./6665./.555."),
            (CoverInRow0, "11.5./14.5./14557/344.7/33377"),
            (UnreachableBlack, ".5.3/.533/5513/111."),
            (IdsWithGaps, ".5../.533/5543/4443"),
            (AbsentIds, "34../3444/335./555."),
        ];
        boards.map(|(tests, text)| (tests, spelled(text))).into()
    }
}
