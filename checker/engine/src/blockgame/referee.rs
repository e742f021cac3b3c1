//! Where a program's board first stops being a right Block Game. Pieces may go in any order, so
//! each removal is reviewed by whether it was legal then. A change that is undone is no removal.

use super::pieces_of;
use crate::replay::{Change, Divergence, Kind, Question, Referee, Review, Run, Touch, Track};
use crate::search::MistakeCode;
use crate::sort::Sort;
use blockstep::internal::{Cell, EMPTY, Field, Grid, Piece};

/// 2 goes and frees 1, and the rest stay. A program that wipes or walls off those is told by their
/// number from one that counts a piece too many.
const PROBE: [[u32; 7]; 7] = [
    [0, 0, 0, 0, 3, 3, 3],
    [0, 0, 0, 0, 0, 3, 0],
    [0, 0, 0, 0, 0, 0, 4],
    [1, 2, 0, 0, 4, 4, 4],
    [1, 2, 2, 2, 5, 5, 5],
    [1, 1, 6, 6, 6, 7, 5],
    [0, 0, 6, 0, 7, 7, 7],
];

/// Each is held against the whole board, and a counterexample needs few.
const MOST_WRITES_OF_MOVE: usize = 200;

/// The first of a piece's cells to lose its id for good.
#[derive(Clone, Copy)]
struct Removal {
    step: usize,
    piece: Piece,
    cell: Cell,
}

impl Referee for Field {
    const HAS_GRAVITY: bool = false;

    fn probe() -> Grid {
        Grid::from_fn(PROBE.len(), PROBE.len(), |(row, col)| PROBE[row][col])
    }

    fn review(track: &Track, run: &Run, _: &[Touch]) -> Review {
        let start = &run.board.grid;
        let pieces = pieces_of(start);
        let last = track.grid_at(run.last_step(), start);
        if let Some(fault) = first_move(&pieces, track, run) {
            let right = track.grid_at(fault.step.saturating_sub(1), start);
            let right = whole_pieces(&pieces, &right);
            return Review { milestones: Vec::new(), fault: Some(fault), is_right: false, right };
        }
        let removals = removals(&pieces, track, &last, start);

        let mut right = start.clone();
        let mut milestones = Vec::new();
        for together in removals.chunk_by(|one, next| one.step == next.step) {
            if let Some(Removal { step, piece, cell }) = remove_all(together, &mut right) {
                let mut restored = track.grid_at(step, start);
                let differing =
                    piece.cells().into_iter().filter(|&cell| restored[cell] != piece.id).collect();
                piece.cells().into_iter().for_each(|cell| restored[cell] = piece.id);
                let fault = Divergence::made_at(Kind::WrongRemoval, step, run);
                let fault = Divergence { differing, ..fault.about(cell, piece.id) };
                // A run that never got to its end may have been about to put the piece back.
                let has_gone_on =
                    removals.last().is_some_and(|last| last.piece != piece && last.step > step);
                let is_sure = (run.is_whole() || has_gone_on)
                    && !can_go(&piece, &whole_pieces(&pieces, &restored));
                let fault = is_sure.then_some(fault);
                return Review { milestones, fault, is_right: false, right: restored };
            }
            let cells = together.iter().flat_map(|removal| removal.piece.cells());
            milestones
                .extend(cells.filter_map(|cell| track.last_change_of(cell, run.last_step())).max());
        }

        let is_there = |piece: &&Piece| piece.cells().iter().any(|&cell| last[cell] == piece.id);
        let free = pieces.iter().filter(is_there).filter(|piece| can_go(piece, &right));
        // What is left of a piece may be why another has not gone.
        let left = free.min_by_key(|piece| is_whole_on(piece, &last));
        let missed = if run.is_whole() { left } else { None };
        let fault = missed.map(|piece| {
            let differing: Vec<_> =
                piece.cells().into_iter().filter(|&cell| last[cell] == piece.id).collect();
            differing.iter().for_each(|&cell| right[cell] = EMPTY);
            let fault =
                Divergence::new(Kind::MissedRemoval, run.last_step()).about(differing[0], piece.id);
            Divergence { has_moved: differing.len() < piece.cells().len(), differing, ..fault }
        });
        Review { milestones, is_right: left.is_none() && last == right, fault, right }
    }

    fn borne_out(divergence: &Divergence, start: &Grid) -> Vec<MistakeCode> {
        use MistakeCode::*;
        let pieces = pieces_of(start);
        let Some(piece) = pieces.iter().find(|piece| piece.id == divergence.tile) else {
            return if divergence.kind == Kind::WrongCount { vec![AbsentIds] } else { Vec::new() };
        };
        let is_missed = divergence.kind == Kind::MissedRemoval && !divergence.has_moved;
        let is_taken = divergence.kind == Kind::WrongRemoval;
        let is_covered = |(row, col): Cell| {
            (0..row).any(|above| ![EMPTY, piece.id].contains(&start[(above, col)]))
        };
        let is_at_edge = |(row, col): Cell| row == 0 || row.max(col) + 1 == start.width;
        let claims = [
            (NoRetry, is_missed && !can_go(piece, start)),
            (WholePieceOpen, is_missed && piece.cells().into_iter().any(is_covered)),
            (IgnoresCover, is_taken),
            (UnreachableBlack, is_taken),
            (OneGap, is_taken),
            (
                CoverInRow0,
                is_taken && piece.gaps().iter().any(|&(_, col)| start[(0, col)] != EMPTY),
            ),
            (FirstColumn, is_missed && piece.corner.1 == 0),
            (Edge, is_missed && piece.cells().into_iter().any(is_at_edge)),
            (MissingShape, is_missed),
            (Id200, is_missed && piece.id == 200),
            (IdsWithGaps, is_missed && piece.id as usize > pieces.len()),
        ];
        claims.into_iter().filter(|&(_, holds)| holds).map(|(code, _)| code).collect()
    }

    fn question(_: &Divergence, cell: Cell, before: &Grid, start: &Grid) -> Question {
        let Some(piece) = pieces_of(start).into_iter().find(|piece| piece.id == start[cell]) else {
            return Question { cell, ..Question::default() };
        };
        let lane = |(row, col): Cell| (0..=row).rev().map(move |row| (row, col));
        let around: Vec<_> = piece.gaps().into_iter().flat_map(lane).collect();
        let obstacle = around.iter().copied().find(|&cell| before[cell] != EMPTY);
        Question { cell, group: piece.cells().into(), gaps: piece.gaps().into(), around, obstacle }
    }
}

/// The first write of a piece's id beneath it, if its four cells then come to lie elsewhere in their columns.
fn first_move(pieces: &[Piece], track: &Track, run: &Run) -> Option<Divergence> {
    let start = &run.board.grid;
    let is_beneath = |piece: &Piece, (row, col): Cell| {
        start[(row, col)] != piece.id
            && piece.cells().iter().any(|cell| cell.1 == col && cell.0 < row)
    };
    let (index, piece) = track.changes.iter().enumerate().find_map(|(index, change)| {
        let piece = pieces.iter().find(|piece| piece.id == change.tile)?;
        is_beneath(piece, change.cell).then_some((index, piece))
    })?;
    let Change { step, cell, .. } = track.changes[index];
    let columns_of = |cells: Vec<Cell>| {
        let mut columns: Vec<_> = cells.iter().map(|cell| cell.1).collect();
        columns.order_by(|&col| col);
        columns
    };
    let has_moved = |change: &Change| {
        let board = track.grid_at(change.step, start);
        let cells: Vec<_> = board.positions().filter(|&cell| board[cell] == piece.id).collect();
        cells != piece.cells() && columns_of(cells) == columns_of(piece.cells().into())
    };
    let fault = Divergence::made_at(Kind::WrongFall, step, run).about(cell, piece.id);
    let fault = Divergence { has_moved: true, any_fell: true, ..fault };
    track.changes[index..].iter().take(MOST_WRITES_OF_MOVE).any(has_moved).then_some(fault)
}

/// In the order in which they began.
fn removals(pieces: &[Piece], track: &Track, last: &Grid, start: &Grid) -> Vec<Removal> {
    let mut board = start.clone();
    let mut lost_at = vec![0; start.cells.len()];
    for change in &track.changes {
        if std::mem::replace(&mut board[change.cell], change.tile) == start[change.cell] {
            lost_at[change.cell.0 * start.width + change.cell.1] = change.step;
        }
    }
    let removal = |&piece: &Piece| {
        let lost = piece.cells().into_iter().filter(|&cell| last[cell] != piece.id);
        let (step, cell) = lost.map(|cell| (lost_at[cell.0 * start.width + cell.1], cell)).min()?;
        Some(Removal { step, piece, cell })
    };
    let mut removals: Vec<_> = pieces.iter().filter_map(removal).collect();
    removals.order_by(|removal| removal.step);
    removals
}

/// Less the pieces that have lost any cell.
fn whole_pieces(pieces: &[Piece], board: &Grid) -> Grid {
    let mut whole = Grid::blank(board.height, board.width);
    for piece in pieces.iter().filter(|piece| is_whole_on(piece, board)) {
        piece.place(&mut whole);
    }
    whole
}

fn is_whole_on(piece: &Piece, board: &Grid) -> bool {
    piece.cells().iter().all(|&cell| board[cell] == piece.id)
}

fn can_go(piece: &Piece, board: &Grid) -> bool {
    let is_open = |(row, col): Cell| (0..=row).all(|row| board[(row, col)] == EMPTY);
    piece.shape().can_go() && piece.gaps().into_iter().all(is_open)
}

/// Removes pieces that went in one step, in any order that is legal. Returns one that cannot go.
fn remove_all(together: &[Removal], board: &mut Grid) -> Option<Removal> {
    let mut waiting = together.to_vec();
    while let Some(index) = waiting.iter().position(|removal| can_go(&removal.piece, board)) {
        waiting.remove(index).piece.cells().into_iter().for_each(|cell| board[cell] = EMPTY);
    }
    waiting.first().copied()
}
