//! The known ways to get Block Game wrong, as one plain solution with a switch for each.

use crate::search::{Hint, Mistake, MistakeCode};
use crate::sort::Sort;
use blockstep::internal::{Cell, EMPTY, Grid, Piece, Pieces, SHAPES};

/// A freed cell, in the solutions that leave a black block there.
const BLACK: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    OnceById,
    OnceInReadingOrder,
    OnceByCorner,
    OnceByColumn,
    OneRound,
    WholePieceOpen,
    IgnoresAbove,
    IgnoresAboveAndShape,
    FillsFreedCells,
    FillsFreedCellsForAnyShape,
    /// The same, and no black block is dropped after the first round.
    OnlyFillsFreedCells,
    /// Counted in reading order, or outwards from the piece's first cell.
    ChecksOneGap(usize),
    ChecksOneGapOutwards(usize),
    SkyStartsAtRow1,
    SkyStartsAtRow1ForAnyShape,
    /// Of any piece, or of a gap, or of the cell left of a piece's first.
    SkipsFirstColumn,
    SkipsGapInFirstColumn,
    SkipsFootInFirstColumn,
    SkipsLastColumn,
    SkipsFirstRow,
    SkipsLastRow,
    ForgetsShape(usize),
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

impl Flaw {
    fn hint(self) -> Option<Hint> {
        let hint = match self {
            OnceById | OnceInReadingOrder | OnceByCorner | OnceByColumn | OneRound => Hint::new(
                MistakeCode::NoRetry,
                "A piece that is freed when another goes is left, as it is when each gets only one try.",
            ),
            WholePieceOpen => Hint::new(
                MistakeCode::WholePieceOpen,
                "A piece is left because something covers it, but only its gaps need to be open.",
            ),
            IgnoresAbove | IgnoresAboveAndShape => Hint::new(
                MistakeCode::IgnoresCover,
                "An empty gap is taken to be enough, whatever lies above it.",
            ),
            FillsFreedCells | FillsFreedCellsForAnyShape | OnlyFillsFreedCells => Hint::new(
                MistakeCode::UnreachableBlack,
                "Freed cells are treated as black blocks, even where none could fall.",
            ),
            ChecksOneGap(_) | ChecksOneGapOutwards(_) => Hint::new(
                MistakeCode::OneGap,
                "A piece goes when only one of its two gaps can be filled.",
            ),
            SkyStartsAtRow1 | SkyStartsAtRow1ForAnyShape => Hint::new(
                MistakeCode::CoverInRow0,
                "A cover in row 0 is not seen from the gap beneath it.",
            ),
            SkipsFirstColumn | SkipsGapInFirstColumn | SkipsFootInFirstColumn => {
                Hint::new(MistakeCode::FirstColumn, "A piece in column 0 is passed over.")
            }
            SkipsLastColumn | SkipsFirstRow | SkipsLastRow => Hint::new(
                MistakeCode::Edge,
                "A piece at the top, bottom or right edge is passed over.",
            ),
            ForgetsShape(_) => Hint::new(
                MistakeCode::MissingShape,
                "One of the five shapes that can go is passed over. Check its offsets.",
            ),
            SkipsId200 => {
                Hint::new(MistakeCode::Id200, "Piece 200 never goes, though ids go up to 200.")
            }
            AssumesIdsCountUp => Hint::new(
                MistakeCode::IdsWithGaps,
                "Ids are assumed to be 1, 2, 3 … with none missing.",
            ),
            CountsAbsentIds | CountsAbsentIdsTo200 => Hint::new(
                MistakeCode::AbsentIds,
                "Ids that are not on the board are counted as pieces that go.",
            ),
            _ => return None,
        };
        Some(hint)
    }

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
            ForgetsShape(kind) => piece.kind == kind,
            SkipsId200 => piece.id == 200,
            AssumesIdsCountUp => piece.id as usize > pieces,
            IgnoresAbove | SkyStartsAtRow1 => !shape.can_go(),
            // An upright T looks as if it could go, and one with a flat top does not.
            FillsFreedCells => shape.gaps.iter().all(|gap| gap.0 > 0) && !shape.can_go(),
            _ => false,
        }
    }

    fn lets_go(self, piece: &Piece, start: &Grid, now: &Grid) -> bool {
        let grid = if matches!(self, OneRound | OnlyFillsFreedCells) { start } else { now };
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
            ChecksOneGap(gap) => piece.shape().can_go() && open(piece.gaps()[gap]),
            ChecksOneGapOutwards(gap) => {
                let first = piece.cells()[0];
                let mut gaps = piece.gaps();
                gaps.order_by(|&(row, col)| (row, col.abs_diff(first.1), col < first.1));
                piece.shape().can_go() && open(gaps[gap])
            }
            WholePieceOpen if !piece.cells().into_iter().all(uncovered) => false,
            _ => piece.gaps().into_iter().all(open),
        }
    }

    fn answer(self, start: &Grid) -> usize {
        let mut pieces = Pieces::find(start.clone()).map_or(Vec::new(), |pieces| pieces.list);
        let mut grid = start.clone();
        let total = pieces.len();
        pieces.retain(|piece| !self.overlooks(piece, grid.width, total));
        match self {
            OnceById => pieces.order_by(|piece| piece.id),
            OnceByCorner => pieces.order_by(|piece| piece.corner),
            OnceByColumn => pieces.order_by(|piece| (piece.corner.1, piece.corner.0)),
            _ => {}
        }
        let once =
            matches!(self, OnceById | OnceInReadingOrder | OnceByCorner | OnceByColumn | OneRound);
        let candidates = pieces.len();
        loop {
            let before = pieces.len();
            pieces.retain(|piece| {
                let goes = self.lets_go(piece, start, &grid);
                for cell in
                    piece.cells().into_iter().filter(|&cell| goes && !self.leaves(piece, cell))
                {
                    grid[cell] = if matches!(
                        self,
                        FillsFreedCells | FillsFreedCellsForAnyShape | OnlyFillsFreedCells
                    ) {
                        BLACK
                    } else {
                        EMPTY
                    };
                }
                !goes
            });
            if once || pieces.len() == before {
                return candidates - pieces.len() + self.absent_ids(start, total);
            }
        }
    }
}

pub fn all() -> Vec<Mistake> {
    let general = [
        OnceById,
        OnceInReadingOrder,
        OnceByCorner,
        OnceByColumn,
        OneRound,
        WholePieceOpen,
        IgnoresAbove,
        IgnoresAboveAndShape,
        FillsFreedCells,
        FillsFreedCellsForAnyShape,
        OnlyFillsFreedCells,
        ChecksOneGap(0),
        ChecksOneGap(1),
        ChecksOneGapOutwards(0),
        ChecksOneGapOutwards(1),
        SkyStartsAtRow1,
        SkyStartsAtRow1ForAnyShape,
        SkipsFirstColumn,
        SkipsGapInFirstColumn,
        SkipsFootInFirstColumn,
        SkipsLastColumn,
        SkipsFirstRow,
        SkipsLastRow,
        SkipsId200,
        AssumesIdsCountUp,
        CountsAbsentIds,
        CountsAbsentIdsTo200,
        LeavesFirstColumn,
        LeavesLastColumn,
        LeavesFirstRow,
        LeavesLastRow,
        LeavesFirstCell,
    ];
    let shapes = (0..SHAPES.len()).filter(|&kind| SHAPES[kind].can_go()).map(ForgetsShape);
    let mistake =
        |flaw: Flaw| Mistake { hint: flaw.hint(), answer: Box::new(move |grid| flaw.answer(grid)) };
    general.into_iter().chain(shapes).map(mistake).collect()
}
