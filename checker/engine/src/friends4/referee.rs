//! Where a program's board first stops being a right game of Friends 4 Block.
//! A round is right if the board is ever the one after its gravity.

use super::wrong_round::{RightRound, WrongRound};
use crate::replay::{Change, Divergence, Kind, Question, Referee, Review, Run, Touch, Track};
use crate::search::MistakeCode;
use blockstep::internal::{Cell, EMPTY, Grid, Rules, Stacks, square_at};

/// Two rounds, in which every column falls, so that no wrong game leaves its tiles where they belong.
const PROBE: [&[u8; 5]; 6] = [b"DEFGH", b"IJKLD", b"MCCNE", b"BBAAA", b"BBAAA", b"FCCGH"];

/// Each takes a pass over the run, and a counterexample has few.
const MOST_ROUNDS_REVISITED: usize = 8;

impl Referee for Stacks {
    const HAS_GRAVITY: bool = true;

    fn probe() -> Grid {
        Grid::from_fn(PROBE.len(), PROBE[0].len(), |(row, col)| PROBE[row][col].into())
    }

    fn review(track: &Track, run: &Run, touches: &[Touch]) -> Review {
        let start = &run.board.grid;
        let mut position = Self::new(start.clone()).expect("any letters make a board");
        let all_moments: Vec<_> = track.moments().collect();
        let mut moments = since_last_at(start, &all_moments);
        let mut milestones = Vec::new();
        // Each round that was reached, and the moments from its start on.
        let mut reached = Vec::new();
        let mut right = RightRound::of(&mut position);
        while !right.is_over()
            && let Some(taken) = right.reached_after(moments)
        {
            milestones.push(moments[taken - 1][0].step);
            reached.push((std::mem::replace(&mut right, RightRound::of(&mut position)), moments));
            moments = &moments[taken..];
        }

        // A variable may be emptied to count what is left, or be given only the last board.
        let end = position.play_out().1.grid();
        let cleared = end.cells.iter().filter(|&&tile| tile == EMPTY).count();
        let has_ended_right = track.grid_at(run.last_step(), start) == end;
        // But it may also end right by luck, with a tile gone before its time.
        let is_lucky = || {
            let is_given_at_once = moments.len() == 1 && track.is_replaced_at(moments[0][0].step);
            let fault = WrongRound { right: &right, moments, track, run, touches }.fault();
            !is_given_at_once && fault.is_some_and(|(fault, _)| fault.kind == Kind::WrongRemoval)
        };
        // In a game that goes wrong, a round may have come right only by the next one's doing, or have
        // been right only on its way to a wrong board.
        let was_late = |&index: &usize| {
            let (right, moments) = &reached[index];
            let round = WrongRound { right, moments, track, run, touches };
            let is_spoilt = |end| {
                index + 1 == reached.len()
                    && end < run.last_step()
                    && track.grid_at(end, start) != right.after
            };
            round.end().is_some_and(|end| end < milestones[index] || is_spoilt(end))
                && round.fault().is_some()
        };
        let is_wrong = !run.answered(cleared);
        let late = (0..reached.len().min(MOST_ROUNDS_REVISITED)).find(was_late);
        let has_gone_right = has_ended_right && !is_lucky() && !(is_wrong && late.is_some());
        if right.is_over() && !is_wrong || has_gone_right {
            return Review { milestones, fault: None, is_right: true, right: end };
        }
        if let Some(index) = late {
            (right, moments) = reached.swap_remove(index);
            milestones.truncate(index);
        }
        let round = WrongRound { right: &right, moments, track, run, touches };
        let (fault, board) = round.fault().unzip();
        let fault = fault.map(|fault| Divergence { round: Some(milestones.len() + 1), ..fault });
        Review { milestones, fault, is_right: false, right: board.unwrap_or(right.before) }
    }

    fn borne_out(divergence: &Divergence, start: &Grid) -> Vec<MistakeCode> {
        use MistakeCode::*;
        let Divergence { kind, cell, differing, belongs_at, any_fell, round, .. } = divergence;
        let [is_missed, is_lost, is_fall, is_count] =
            [Kind::MissedRemoval, Kind::WrongRemoval, Kind::WrongFall, Kind::WrongCount]
                .map(|other| *kind == other);
        let is_in_row_0 = cell.is_some_and(|(row, _)| row == 0);
        let is_at_far_edge = |&(row, col): &Cell| row + 1 == start.height || col + 1 == start.width;
        let is_in_part = is_missed && differing.len() < 4;
        let claims = [
            (LetterAsMark, true),
            (PartialFall, is_fall && belongs_at.is_some() && *any_fell),
            (TopRowStays, (is_fall || is_lost) && is_in_row_0 || is_fall && belongs_at.is_none()),
            (TopRowNotCleared, is_count || is_missed && differing.iter().all(|cell| cell.0 == 0)),
            (PartCleared, is_in_part),
            (ErasesWhileScanning, is_in_part),
            (CountsTwice, is_count),
            (WholeGroup, is_lost),
            (OneRound, is_missed && *round > Some(1) || is_fall && !any_fell),
            (FallsTooSoon, is_missed && (*any_fell || is_in_part)),
            (ShortScan, is_missed && differing.iter().any(is_at_far_edge)),
        ];
        claims.into_iter().filter(|&(_, holds)| holds).map(|(code, _)| code).collect()
    }

    fn question(divergence: &Divergence, cell: Cell, before: &Grid, _: &Grid) -> Question {
        let (row, col) = cell;
        if divergence.kind == Kind::WrongFall {
            let landing = divergence.belongs_at.unwrap_or(cell);
            let group = (row..=landing.0).map(|row| (row, col)).collect();
            return Question { cell, group, ..Question::default() };
        }
        let rows = row.saturating_sub(1)..=row.min(before.height.saturating_sub(2));
        let cols = col.saturating_sub(1)..=col.min(before.width.saturating_sub(2));
        let corners = rows.flat_map(|row| cols.clone().map(move |col| (row, col)));
        let differs = |other: &Cell| before.get(*other) != before[cell];
        let is_gone = |other: &&Cell| !divergence.differing.contains(other);
        let nearest = corners.map(square_at).min_by_key(|square| {
            (square.iter().copied().filter(differs).count(), square.iter().filter(is_gone).count())
        });
        let group = nearest.map_or(Vec::new(), Vec::from);
        let obstacle = group.iter().copied().find(differs);
        Question { cell, obstacle, group, ..Question::default() }
    }
}

/// No game comes back to its first board, so what went before was setting up, such as
/// `board.append(list(board.pop(0)))` for each row.
fn since_last_at<'a>(start: &Grid, moments: &'a [&'a [Change]]) -> &'a [&'a [Change]] {
    let mut board = start.clone();
    let mut differing = 0;
    let mut first = 0;
    for (index, changes) in moments.iter().enumerate() {
        for change in *changes {
            let old = std::mem::replace(&mut board[change.cell], change.tile);
            differing += usize::from(change.tile != start[change.cell]);
            differing -= usize::from(old != start[change.cell]);
        }
        if differing == 0 {
            first = index + 1;
        }
    }
    &moments[first..]
}
