//! The known ways to get Block Game wrong, as one plain solution with a switch for each.

use crate::search::{Mistake, MistakeCode};
use crate::sort::Sort;
use blockstep::internal::{Cell, EMPTY, Grid, Piece};

/// A freed cell, in the solutions that leave a black block there.
const BLACK: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    OnceById,
    OnceInReadingOrder,
    OnceByCorner,
    OnceByColumn,
    FirstRoundOnly,
    WantsWholePieceOpen,
    IgnoresAbove,
    IgnoresAboveAndShape,
    FillsFreedCells,
    FillsFreedCellsForAnyShape,
    /// The same, and no black block is dropped after the first round.
    OnlyFillsFreedCells,
    /// Counted in reading order, or outwards from the piece's first cell.
    OneGapOnly(usize),
    OneGapOutwards(usize),
    SkyStartsAtRow1,
    SkyStartsAtRow1ForAnyShape,
    /// Of any piece, or of a gap, or of the cell left of a piece's first.
    SkipsFirstColumn,
    SkipsGapInFirstColumn,
    SkipsFootInFirstColumn,
    SkipsLastColumn,
    SkipsFirstRow,
    SkipsLastRow,
    /// A shape, by its number.
    Forgets(usize),
    SkipsId200,
    AssumesIdsCountUp,
    /// An id with no cells has no blocked gap either, up to the highest on the board or to 200.
    CountsAbsentIds,
    CountsAbsentIdsTo200,
    // The rest are look-alikes: a piece that goes leaves a line of its box behind.
    LeavesFirstColumn,
    LeavesLastColumn,
    LeavesFirstRow,
    LeavesLastRow,
    LeavesFirstCell,
}

use Flaw::*;

const NAMED: [(MistakeCode, &[Flaw]); 12] = {
    use MistakeCode::*;
    [
        (NoRetry, &[OnceById, OnceInReadingOrder, OnceByCorner, OnceByColumn, FirstRoundOnly]),
        (WholePieceOpen, &[WantsWholePieceOpen]),
        (IgnoresCover, &[IgnoresAbove, IgnoresAboveAndShape]),
        (UnreachableBlack, &[FillsFreedCells, FillsFreedCellsForAnyShape, OnlyFillsFreedCells]),
        (OneGap, &[OneGapOnly(0), OneGapOnly(1), OneGapOutwards(0), OneGapOutwards(1)]),
        (CoverInRow0, &[SkyStartsAtRow1, SkyStartsAtRow1ForAnyShape]),
        (FirstColumn, &[SkipsFirstColumn, SkipsGapInFirstColumn, SkipsFootInFirstColumn]),
        (Edge, &[SkipsLastColumn, SkipsFirstRow, SkipsLastRow]),
        (MissingShape, &[Forgets(0), Forgets(1), Forgets(2), Forgets(3), Forgets(4)]),
        (Id200, &[SkipsId200]),
        (IdsWithGaps, &[AssumesIdsCountUp]),
        (AbsentIds, &[CountsAbsentIds, CountsAbsentIdsTo200]),
    ]
};
const LOOK_ALIKES: [Flaw; 5] =
    [LeavesFirstColumn, LeavesLastColumn, LeavesFirstRow, LeavesLastRow, LeavesFirstCell];

impl Flaw {
    fn leaves(self, piece: &Piece, (row, col): Cell) -> bool {
        let (top, left) = piece.corner;
        match self {
            LeavesFirstColumn => col == left,
            LeavesLastColumn => col + 1 == left + piece.shape().width,
            LeavesFirstRow => row == top,
            LeavesLastRow => row + 1 == top + piece.shape().height,
            LeavesFirstCell => (row, col) == piece.cells()[0],
            _ => false,
        }
    }

    fn absent_ids(self, grid: &Grid, pieces: usize) -> usize {
        match self {
            CountsAbsentIds => grid.cells.iter().max().map_or(0, |&id| id as usize - pieces),
            CountsAbsentIdsTo200 => 200 - pieces,
            _ => 0,
        }
    }

    fn overlooks(self, piece: &Piece, side: usize, pieces: usize) -> bool {
        let (top, left) = piece.corner;
        let shape = piece.shape();
        match self {
            SkipsFirstColumn => left == 0,
            SkipsGapInFirstColumn => piece.gaps()[0].1 == 0,
            SkipsFootInFirstColumn => left == 0 && shape.cells[0].1 == 1 && shape.width == 2,
            SkipsLastColumn => left + shape.width == side,
            SkipsFirstRow => top == 0,
            SkipsLastRow => top + shape.height == side,
            Forgets(kind) => piece.kind == kind,
            SkipsId200 => piece.id == 200,
            AssumesIdsCountUp => piece.id as usize > pieces,
            IgnoresAbove | SkyStartsAtRow1 => !shape.can_go(),
            // An upright T looks as if it could go, and one with a flat top does not.
            FillsFreedCells => shape.gaps.iter().all(|gap| gap.0 > 0) && !shape.can_go(),
            _ => false,
        }
    }

    fn lets_go(self, piece: &Piece, start: &Grid, now: &Grid) -> bool {
        let grid = if matches!(self, FirstRoundOnly | OnlyFillsFreedCells) { start } else { now };
        let open = |(row, col): Cell| {
            let from = match self {
                IgnoresAbove | IgnoresAboveAndShape => row,
                SkyStartsAtRow1 | SkyStartsAtRow1ForAnyShape => row.min(1),
                _ => 0,
            };
            now[(row, col)] == BLACK
                || (from..=row).all(|row| matches!(grid[(row, col)], EMPTY | BLACK))
        };
        let uncovered =
            |(row, col): Cell| (0..row).all(|row| [EMPTY, piece.id].contains(&grid[(row, col)]));
        match self {
            OneGapOnly(gap) => piece.shape().can_go() && open(piece.gaps()[gap]),
            OneGapOutwards(gap) => {
                let first = piece.cells()[0];
                let mut gaps = piece.gaps();
                gaps.order_by(|&(row, col)| (row, col.abs_diff(first.1), col < first.1));
                piece.shape().can_go() && open(gaps[gap])
            }
            WantsWholePieceOpen if !piece.cells().into_iter().all(uncovered) => false,
            _ => piece.gaps().into_iter().all(open),
        }
    }

    fn answer(self, start: &Grid) -> usize {
        let mut pieces = super::pieces_of(start);
        let mut grid = start.clone();
        let total = pieces.len();
        pieces.retain(|piece| !self.overlooks(piece, grid.width, total));
        match self {
            OnceById => pieces.order_by(|piece| piece.id),
            OnceByCorner => pieces.order_by(|piece| piece.corner),
            OnceByColumn => pieces.order_by(|piece| (piece.corner.1, piece.corner.0)),
            _ => {}
        }
        let once = matches!(
            self,
            OnceById | OnceInReadingOrder | OnceByCorner | OnceByColumn | FirstRoundOnly
        );
        let fills =
            matches!(self, FillsFreedCells | FillsFreedCellsForAnyShape | OnlyFillsFreedCells);
        let freed = if fills { BLACK } else { EMPTY };
        let candidates = pieces.len();
        loop {
            let before = pieces.len();
            pieces.retain(|piece| {
                let goes = self.lets_go(piece, start, &grid);
                let erased = piece.cells().into_iter().filter(|&cell| !self.leaves(piece, cell));
                erased.filter(|_| goes).for_each(|cell| grid[cell] = freed);
                !goes
            });
            if once || pieces.len() == before {
                return candidates - pieces.len() + self.absent_ids(start, total);
            }
        }
    }
}

pub fn all() -> Vec<Mistake> {
    Mistake::listed(&NAMED, &LOOK_ALIKES, Flaw::answer)
}
