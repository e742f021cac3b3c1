//! Step 9. Of all the tables in a text, keeps those that look most like boards.

use super::cells::Cells;
use super::entry::{Appearance, Form};
use super::tables::Table;
use super::words::{CLEARED_AT_ONCE, could_be_empty, is_capital, is_letter, is_number, unquoted};
use crate::alphabet::Alphabet;
use crate::error::{Cause, Result};
use crate::note::Remark;
use crate::parse::reading::Reading;
use crate::puzzle::Puzzle;
use std::collections::{HashMap, HashSet};

/// A source file that lists the pieces' shapes lists at least this many.
const FEWEST_SHAPES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Scrap,
    OneRow,
    /// Such as a list of directions or offsets, or lines of short words.
    Rows,
    /// As small as one piece: a board, unless it is one of many beside a real one.
    Shape,
    Board,
}

pub struct Candidate {
    pub likeness: Likeness,
    /// As told from its cells.
    pub puzzle: Option<Puzzle>,
    pub reading: Result<Reading>,
    pub may_continue: bool,
    pub could_be_test: bool,
}

/// In a solution, a table of numbers that is no board is more often one of offsets or of shapes.
/// A mistyped board is still square, and nearly all its ids are on about four cells.
pub fn could_be_test(
    cells: &Cells,
    likeness: Likeness,
    puzzle: Option<Puzzle>,
    is_valid: bool,
) -> bool {
    let (height, width) = (cells.len(), cells.first().map_or(0, Vec::len));
    if is_valid {
        return height.min(width) > 1;
    } else if puzzle.map(Puzzle::alphabet) == Some(Alphabet::Letters) {
        let is_near_even = cells.iter().all(|row| row.len().abs_diff(width) <= 1);
        return likeness == Likeness::Board && is_near_even;
    }
    // Five shapes of four cells make a table that is all but square.
    let slack = usize::from(height > 5);
    let square_rows = cells.iter().filter(|row| row.len().abs_diff(height) <= slack).count();
    let is_about_a_piece = |count: usize| count.abs_diff(CLEARED_AT_ONCE) <= 1;
    height > 3 && square_rows + 1 >= height && has_pieces(cells, is_about_a_piece)
}

pub fn likeness(table: &Table, cells: &Cells, puzzle: Option<Puzzle>, is_valid: bool) -> Likeness {
    let first = table.rows[0];
    let height = cells.len();
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    let percent_right = percent(cells, |cell| is_capital(cell) || is_number(cell));
    let is_text = percent(cells, |cell| is_letter(cell) || is_number(cell)) >= 50;
    let is_rule = puzzle.is_none() && first.appearance == Appearance::Rule;
    // As in `== "."`, and not `["A"]`.
    let is_literal =
        first.form == Form::String && width < 2 && first.opened < 2 && !first.lead.is_empty();
    let is_flat = height == 1 || width == 1;
    if !is_text || is_rule || is_flat && percent_right < 50 {
        return Likeness::Scrap;
    } else if height == 1 {
        return if is_literal || first.appearance == Appearance::Figures {
            Likeness::Scrap
        } else {
            Likeness::OneRow
        };
    }
    let alphabet = puzzle.map(Puzzle::alphabet);
    let is_board = match alphabet {
        Some(Alphabet::Ids) => {
            is_valid || width > 2 && has_pieces(cells, |count| count <= 2 * CLEARED_AT_ONCE)
        }
        _ => width > 1 && (percent_right >= 75 || first.form == Form::String && is_valid),
    };
    let is_mask = percent(cells, |cell| cell == "1") == 100;
    let is_shape = height.max(width) <= 3 || height.max(width) <= 4 && is_mask;
    match is_board {
        false => Likeness::Rows,
        true if is_shape && alphabet != Some(Alphabet::Letters) => Likeness::Shape,
        true => Likeness::Board,
    }
}

/// The share of the cells that fit, or could be empty.
fn percent(cells: &Cells, fits: impl Fn(&str) -> bool) -> usize {
    let values = || cells.iter().flatten().map(|cell| unquoted(cell));
    100 * values().filter(|cell| fits(cell) || could_be_empty(cell)).count()
        / values().count().max(1)
}

/// Whether most ids are on as many cells as could be a piece. In a list of offsets they are not.
fn has_pieces(cells: &Cells, is_piece: impl Fn(usize) -> bool) -> bool {
    let values = || cells.iter().flatten().map(|cell| unquoted(cell));
    let mut counts = HashMap::<&str, usize>::new();
    values()
        .filter(|cell| !could_be_empty(cell))
        .for_each(|id| *counts.entry(id).or_default() += 1);
    let in_pieces: usize = counts.values().filter(|&&count| is_piece(count)).sum();
    let negatives = values().filter(|cell| cell.starts_with('-') && is_number(cell)).count();
    let are_directions = negatives > 1 && values().any(|cell| cell == "0");
    !are_directions && 2 * in_pieces >= counts.values().sum()
}

/// The likeliest tables and, among those, the `wanted` puzzle's: at least one, and no board twice.
pub fn choose(
    mut candidates: Vec<Candidate>,
    wanted: Option<Puzzle>,
) -> Result<Vec<Result<Reading>>> {
    candidates.chunk_by_mut(|_, next| next.may_continue).for_each(rank_together);
    let count =
        |likeness| candidates.iter().filter(|candidate| candidate.likeness == likeness).count();
    let shapes = count(Likeness::Shape);
    let leaves_out_shapes = shapes >= FEWEST_SHAPES && count(Likeness::Board) > 0;
    let rank = |candidate: &Candidate| {
        let is_board = candidate.likeness == Likeness::Shape && !leaves_out_shapes;
        let likeness = if is_board { Likeness::Board } else { candidate.likeness };
        (likeness, wanted.is_some() && candidate.puzzle == wanted)
    };
    let total = candidates.len();
    let best = candidates.iter().map(rank).max().ok_or(Cause::NoCells)?;
    // Scraps are no choice of boards. A single one is read, so that its fault is named.
    if best.0 == Likeness::Scrap && total > 1 {
        return Err(Cause::NoCells.into());
    }
    candidates.retain(|candidate| rank(candidate) == best);

    let mut seen = HashSet::new();
    let mut readings: Vec<_> = candidates.into_iter().map(|candidate| candidate.reading).collect();
    readings.retain(|reading| {
        reading.as_ref().map_or(true, |reading| seen.insert(reading.grid.clone()))
    });
    if leaves_out_shapes {
        for reading in readings.iter_mut().flatten() {
            reading.notes.insert(0, Remark::Shapes.found(shapes));
        }
    }
    Ok(readings)
}

/// What may be parts of one table are all kept, or all passed over.
fn rank_together(parts: &mut [Candidate]) {
    let Some(&Candidate { likeness, puzzle, .. }) = parts.iter().max_by_key(|part| part.likeness)
    else {
        return;
    };
    for part in parts {
        part.likeness = likeness;
        part.puzzle = puzzle;
    }
}
