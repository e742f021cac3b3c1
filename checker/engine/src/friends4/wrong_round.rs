//! One round of a program's, held against the right one. Within a round a program may do anything
//! to its board, so what went wrong is read off the board on which the next scan starts.

use crate::replay::{Change, Divergence, Ending, Kind, Role, Run, Touch, Track};
use crate::sort::{Sort, distinct};
use blockstep::internal::{Cell, EMPTY, Grid, Round, Rules, Stacks, is_square, square_at};
use std::collections::HashSet;

/// Each is held against the whole board, and a counterexample has few.
const MOST_CLEARINGS: usize = 200;
/// A shift may begin so long before the round's first change.
const MOST_STEPS_OF_SHIFT: usize = 100;

/// One round of the right game. After the last, all three boards are the same.
pub struct RightRound {
    pub before: Grid,
    /// With its squares gone, and nothing fallen.
    pub cleared: Grid,
    pub after: Grid,
}

impl RightRound {
    /// Plays it, if there is one.
    pub fn of(position: &mut Stacks) -> Self {
        let before = position.grid();
        let mut cleared = before.clone();
        let mut round = Round::default();
        if position.find(&mut round) {
            position.each_hole(&round, &mut |cell| cleared[cell] = EMPTY);
            position.apply(&round);
        }
        Self { before, cleared, after: position.grid() }
    }

    pub fn is_over(&self) -> bool {
        self.before == self.after
    }

    pub fn is_in_square(&self, cell: Cell) -> bool {
        self.before[cell] != self.cleared[cell]
    }

    /// How many of these moments it takes for the board to be right, if it ever is.
    pub fn reached_after(&self, moments: &[&[Change]]) -> Option<usize> {
        let mut board = self.before.clone();
        let mut wrong = differences(&board, &self.after).len();
        let reached = moments.iter().position(|changes| {
            for &Change { cell, tile, .. } in *changes {
                wrong -= usize::from(board[cell] != self.after[cell]);
                board[cell] = tile;
                wrong += usize::from(board[cell] != self.after[cell]);
            }
            wrong == 0
        });
        reached.map(|index| index + 1)
    }
}

/// A round in which the program's board never becomes the right one.
pub struct WrongRound<'a> {
    pub right: &'a RightRound,
    /// From the round's start to the end of the run.
    pub moments: &'a [&'a [Change]],
    pub track: &'a Track,
    pub run: &'a Run,
    pub touches: &'a [Touch],
}

/// A divergence, and the board that there should have been.
type Fault = (Divergence, Grid);

impl WrongRound<'_> {
    fn board_at(&self, step: usize) -> Grid {
        self.track.grid_at(step, &self.run.board.grid)
    }

    pub fn fault(&self) -> Option<Fault> {
        let Some(end) = self.end() else { return self.removal_before_crash() };
        if let Some(fault) = self.reordered_at_once() {
            return Some(fault);
        }
        let board = self.board_at(end);
        let emptied = self.emptied(end);
        let has_cleared_right = differences(&self.right.before, &self.right.cleared)
            .iter()
            .all(|&cell| emptied.iter().any(|change| change.cell == cell));
        let columns = || 0..board.width;
        let lost = columns().find_map(|col| self.lost_tile(&board, col, &emptied, end));
        let is_not_gone = |fault: &Divergence| {
            self.comes_back(fault, end) || self.track.overgrown.contains(&fault.step)
        };
        if lost.as_ref().is_some_and(|(fault, _)| is_not_gone(fault)) {
            return None;
        }
        let left = || {
            if has_cleared_right {
                return None;
            }
            columns().find_map(|col| self.left_tile(&board, col, &emptied, end))
        };
        match lost {
            Some((fault, _)) if self.was_in_own_square(&fault) => left(),
            _ => lost.or_else(left).or_else(|| self.wrong_fall(&board, end)),
        }
    }

    /// Tiles that change places before any has gone, as they do in a column that is sorted first.
    fn reordered_at_once(&self) -> Option<Fault> {
        let before = &self.right.before;
        let moves = self
            .moments
            .iter()
            .take_while(|changes| changes.iter().all(|change| change.tile != EMPTY));
        let step = moves.last()?[0].step;
        let board = self.board_at(step);
        let letters_in = |grid: &Grid, col| {
            let mut letters: Vec<_> = column(grid, col).into_iter().map(|(_, tile)| tile).collect();
            letters.order_by(|&tile| tile);
            letters
        };
        if (0..board.width).any(|col| letters_in(&board, col) != letters_in(before, col)) {
            return None;
        }
        let differing = differences(&board, before);
        let cell = *differing.last()?;
        let fault = Divergence {
            line: self.track.last_change_of(cell, step).map(|step| self.run.steps[step].line),
            instead: before[cell],
            has_moved: true,
            any_fell: true,
            differing,
            ..Divergence::new(Kind::WrongFall, step).about(cell, board[cell])
        };
        Some((fault, before.clone()))
    }

    /// Whether a tile that is in none of the round's squares had come to be in one when it went.
    fn was_in_own_square(&self, lost: &Divergence) -> bool {
        let last_move = self
            .moments
            .iter()
            .rfind(|changes| changes[0].step < lost.step && places_a_tile(changes));
        let board = last_move.map(|changes| self.board_at(changes[0].step));
        board.is_some_and(|board| {
            squares_on(&board).any(|square| square.contains(&lost.differing[0]))
        })
    }

    /// Whether a later scan finds a lost tile in its column again. It was blanked only as a mark:
    ///
    /// ```python
    /// scratch[r][c] = "_"   # in no square, and so to be copied back from the board
    /// ```
    fn comes_back(&self, lost: &Divergence, end: usize) -> bool {
        let Some((_, col)) = lost.cell else { return false };
        let count_at = |step| {
            let tiles = column(&self.board_at(step), col as usize);
            tiles.iter().filter(|&&(_, tile)| tile == lost.tile).count()
        };
        self.steps_before_scans().any(|step| step > end && count_at(step) > count_at(end))
    }

    /// Its first change.
    fn start(&self) -> usize {
        self.moments.first().map_or(usize::MAX, |changes| changes[0].step)
    }

    /// The round's last step: just before the next scan or clearing of a changed board, or the `return`.
    pub fn end(&self) -> Option<usize> {
        let is_changed = |&step: &usize| self.board_at(step) != self.right.before;
        let at_scan = self.steps_before_scans().find(is_changed).map(|step| self.after_falls(step));
        let at_return = self.run.is_whole().then(|| self.run.last_step());
        [at_scan, self.before_next_clearing(), at_return].into_iter().flatten().min()
    }

    /// A loop that changes nothing may scan for ever, and a few looks tell all there is.
    fn steps_before_scans(&self) -> impl Iterator<Item = usize> {
        let first = self.first_reads().into_iter().next();
        let scans = self
            .touches
            .iter()
            .filter(move |touch| first.is_some_and(|first| is_same(touch, &first)));
        scans
            .map(|touch| touch.step as usize)
            .filter(|&step| step > self.start())
            .map(|step| step - 1)
            .take(8)
    }

    /// The first read of each line that reads before the board has ever changed, and reads so again.
    fn first_reads(&self) -> Vec<Touch> {
        let first_change = self.track.changes.first().map_or(0, |change| change.step);
        let (earlier, later) = self
            .touches
            .split_at(self.touches.partition_point(|touch| (touch.step as usize) < first_change));
        let mut sites = HashSet::new();
        let firsts = earlier.iter().filter(|touch| {
            self.run.site(touch.site).role == Role::Read && sites.insert(touch.site)
        });
        firsts.filter(|first| later.iter().any(|touch| is_same(touch, first))).copied().collect()
    }

    /// A program that lets tiles fall first starts its loop again with the rest of this round. That is
    /// over at the last of the loop's first reads before which no tile has gone.
    fn after_falls(&self, restart: usize) -> usize {
        let tiles_at = |step| {
            let board = self.board_at(step);
            (0..board.width).map(|col| column(&board, col).len()).collect::<Vec<_>>()
        };
        let later =
            &self.touches[self.touches.partition_point(|touch| (touch.step as usize) <= restart)..];
        let again = |first: &Touch| {
            later.iter().find(|touch| is_same(touch, first)).map(|touch| touch.step as usize - 1)
        };
        let starts = distinct(self.first_reads().iter().filter_map(again));
        let falls = starts.into_iter().take_while(|&step| tiles_at(step) == tiles_at(restart));
        let mut moved = falls.filter(|&step| self.board_at(step) != self.board_at(restart));
        moved.next().unwrap_or(restart)
    }

    /// Just before it takes off a whole square that fallen tiles have made. That is a new round, whichever
    /// way the program found it.
    fn before_next_clearing(&self) -> Option<usize> {
        let runs = self.moments.chunk_by(|one, next| places_a_tile(one) == places_a_tile(next));
        let clearings =
            runs.skip(1).filter(|moments| !places_a_tile(moments[0])).take(MOST_CLEARINGS);
        clearings.into_iter().find_map(|moments| {
            let board = self.board_at(moments[0][0].step - 1);
            let emptied_at = |cell: Cell| {
                let mut changes = moments.iter().copied().flatten();
                changes.find(|change| change.cell == cell).map(|change| change.step)
            };
            let is_new = |square: &[Cell; 4]| {
                square.iter().any(|&cell| board[cell] != self.right.before[cell])
            };
            let taken = squares_on(&board)
                .filter(is_new)
                .filter_map(|square| square.map(emptied_at).into_iter().min()?);
            Some(taken.min()? - 1)
        })
    }

    /// The tiles that were taken off at the start of the round, before any was moved.
    fn emptied(&self, end: usize) -> Vec<Change> {
        let before = &self.right.before;
        let only_empties = |changes: &&&[Change]| changes[0].step <= end && !places_a_tile(changes);
        let changes = self.moments.iter().take_while(only_empties).copied().flatten();
        let mut seen = HashSet::new();
        changes
            .filter(|change| before[change.cell] != EMPTY && seen.insert(change.cell))
            .copied()
            .collect()
    }

    /// A crash may come in the middle of a move, so only a line that clears squares too is sure.
    fn removal_before_crash(&self) -> Option<Fault> {
        let moves_later = self.moments.iter().any(|changes| places_a_tile(changes));
        if moves_later || matches!(self.run.ending, Ending::Returned { .. }) {
            return None;
        }
        let emptied = self.emptied(self.run.last_step());
        let line = |change: &Change| self.run.steps[change.step].line;
        let clears_squares = |wrong: &&Change| {
            emptied.iter().any(|other| {
                self.right.is_in_square(other.cell)
                    && line(other) == line(wrong)
                    && other.step != wrong.step
            })
        };
        let wrong = emptied
            .iter()
            .filter(|change| !self.right.is_in_square(change.cell))
            .find(clears_squares);
        wrong.map(|change| self.wrong_removal(change.cell, change.step))
    }

    fn wrong_removal(&self, cell: Cell, step: usize) -> Fault {
        let tile = self.right.before[cell];
        let mut right = self.board_at(step);
        let is_hole = right[cell] == EMPTY
            && column(&right, cell.1)
                .iter()
                .all(|&(row, tile)| self.right.before[(row, cell.1)] == tile);
        right[cell] = tile;
        let fault = Divergence::made_at(Kind::WrongRemoval, step, self.run);
        (fault.about(cell, tile), if is_hole { right } else { self.right.after.clone() })
    }

    /// A tile in no square that was taken off and did not come back.
    fn lost_tile(&self, board: &Grid, col: usize, emptied: &[Change], end: usize) -> Option<Fault> {
        let tiles = column(board, col);
        let taken: Vec<_> = emptied.iter().filter(|change| change.cell.1 == col).collect();
        let is_gone = tiles.len() + taken.len() <= column(&self.right.before, col).len();
        let is_short = !is_within(&column(&self.right.cleared, col), &tiles);
        if is_gone
            && is_short
            && let Some(change) = taken.iter().find(|change| !self.right.is_in_square(change.cell))
        {
            return Some(self.wrong_removal(change.cell, change.step));
        }
        // A program that clears and drops in one pass leaves no hole to see.
        let clears_apart = emptied.iter().any(|change| {
            self.right.is_in_square(change.cell)
                && change.cell.0 > 0
                && self.right.cleared[(change.cell.0 - 1, change.cell.1)] != EMPTY
        });
        let kept = column(&self.right.cleared, col);
        if clears_apart || tiles.len() >= kept.len() || !is_within(&tiles, &kept) {
            return None;
        }
        let is_missing = |&at: &usize| tiles.get(at).is_none_or(|tile| tile.1 != kept[at].1);
        let (row, _) = kept[(0..kept.len()).find(is_missing)?];
        let step = self.first_change_of((row, col)).filter(|change| change.step <= end)?.step;
        Some(self.wrong_removal((row, col), step))
    }

    /// A tile of a square that is still there.
    fn left_tile(&self, board: &Grid, col: usize, emptied: &[Change], end: usize) -> Option<Fault> {
        let tiles = column(board, col);
        let before = column(&self.right.before, col);
        if tiles.len() <= column(&self.right.cleared, col).len() || !is_within(&tiles, &before) {
            return None;
        }
        let is_left = |&cell: &Cell| {
            self.right.is_in_square(cell) && emptied.iter().all(|change| change.cell != cell)
        };
        // Where tiles are shifted down over a square, no hole shows which of its tiles went.
        let is_surplus = |&(row, _): &Cell| {
            let stays = |&&(other, _): &&(usize, u32)| {
                other == row || !self.right.is_in_square((other, col))
            };
            is_within(&before.iter().filter(stays).copied().collect::<Vec<_>>(), &tiles)
        };
        let left = before.iter().map(|&(row, _)| (row, col)).filter(is_left).filter(is_surplus);
        let writes_to = |cell: Cell, from: usize| {
            let is_in_time = move |touch: &&Touch| (from..=end).contains(&(touch.step as usize));
            let is_to_it =
                move |touch: &&Touch| touch.cell() == cell && self.run.writes_at(touch.site);
            self.touches.iter().filter(is_in_time).filter(is_to_it)
        };
        let is_written = |cell| writes_to(cell, self.start()).next().is_some();
        let cell = left.min_by_key(|&cell| (is_written(cell), cell))?;
        // It is shown while the tile is still in its cell.
        let first_move = self.moments.iter().find(|changes| places_a_tile(changes));
        let step = first_move.map_or(end, |changes| end.min(changes[0].step.saturating_sub(1)));
        let all_left = self.right.before.positions().filter(is_left);
        let differing: Vec<_> = if first_move.is_some() && emptied.is_empty() {
            vec![cell]
        } else {
            all_left.collect()
        };
        let is_whole = |square: [Cell; 4]| {
            square.contains(&cell) && square.iter().all(|cell| differing.contains(cell))
        };
        // A tile that is shifted over its like changes nothing, so either may be the one that is left.
        let mut shifts = writes_to(cell, self.start().saturating_sub(MOST_STEPS_OF_SHIFT));
        let is_to_board = |touch: &Touch| self.track.is_board(touch.container, touch.step as usize);
        let is_like_above = cell.0 > 0
            && self.right.is_in_square((cell.0 - 1, col))
            && self.right.before[(cell.0 - 1, col)] == self.right.before[cell];
        let has_moved = is_like_above && shifts.any(is_to_board);
        let any_fell = !has_moved
            && first_move.is_some_and(|changes| changes[0].step <= end)
            && squares_on(&self.right.before).any(is_whole);
        let fault = Divergence::new(Kind::MissedRemoval, step).about(cell, self.right.before[cell]);
        Some((Divergence { differing, has_moved, any_fell, ..fault }, self.right.cleared.clone()))
    }

    fn wrong_fall(&self, board: &Grid, end: usize) -> Option<Fault> {
        let after = &self.right.after;
        let differing = differences(board, after);
        let col = differing.first()?.1;
        let (tiles, right_tiles) = (column(board, col), column(after, col));
        let is_afloat = tiles.len() == right_tiles.len() && is_within(&tiles, &right_tiles);
        let afloat =
            tiles.iter().zip(&right_tiles).find(|(tile, right)| is_afloat && tile.0 != right.0);
        // What lies above a wrong tile is wrong because of it.
        let lowest = *differing.iter().rfind(|cell| cell.1 == col)?;
        let cell = afloat.map_or(lowest, |(tile, _)| (tile.0, col));
        let round_start = self.moments.first()?[0].step;
        let is_clearing = |step| {
            self.emptied(end).iter().any(|change| change.cell == cell && change.step == step)
        };
        let write = self
            .track
            .last_change_of(cell, end)
            .filter(|&step| step >= round_start && !is_clearing(step));
        // It is shown as the last tile lands or, if none does, where the scan starts again.
        let is_move = |changes: &&[Change]| changes[0].step <= end && places_a_tile(changes);
        let last_change = self.moments.iter().rfind(|changes| changes[0].step <= end);
        let any_fell = self.moments.iter().any(is_move);
        let step = match last_change {
            Some(changes) if any_fell => changes[0].step,
            _ => end,
        };
        let fault = Divergence {
            line: write.map(|step| self.run.steps[step].line),
            instead: after[cell],
            belongs_at: afloat.map(|(_, right)| (right.0, col)),
            has_moved: write.is_some(),
            any_fell,
            differing,
            ..Divergence::new(Kind::WrongFall, step).about(cell, board[cell])
        };
        Some((fault, after.clone()))
    }

    fn first_change_of(&self, cell: Cell) -> Option<&Change> {
        self.moments.iter().copied().flatten().find(|change| change.cell == cell)
    }
}

fn squares_on(grid: &Grid) -> impl Iterator<Item = [Cell; 4]> {
    grid.positions().filter(|&corner| is_square(grid, corner)).map(square_at)
}

fn is_same(one: &Touch, other: &Touch) -> bool {
    one.site == other.site && one.cell() == other.cell()
}

fn places_a_tile(changes: &[Change]) -> bool {
    changes.iter().any(|change| change.tile != EMPTY)
}

fn differences(one: &Grid, other: &Grid) -> Vec<Cell> {
    one.positions().filter(|&cell| one[cell] != other[cell]).collect()
}

/// A column's tiles with their rows, lowest first.
fn column(grid: &Grid, col: usize) -> Vec<(usize, u32)> {
    (0..grid.height)
        .rev()
        .map(|row| (row, grid[(row, col)]))
        .filter(|&(_, tile)| tile != EMPTY)
        .collect()
}

/// Whether the first tiles are some of the second, in the same order.
fn is_within(some: &[(usize, u32)], all: &[(usize, u32)]) -> bool {
    let mut all = all.iter();
    some.iter().all(|tile| all.any(|other| other.1 == tile.1))
}
