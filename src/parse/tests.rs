//! Properties of the plain and compact readers, which links and attributes depend on for ever.

use super::{compact, plain};
use crate::ErrorCode;
use crate::alphabet::{Alphabet, letter};
use crate::grid::{EMPTY, Grid};
use crate::puzzle::Puzzle;
use crate::tests::{any_board, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Spelled here, and not by the crate's own writer.
fn spelled(puzzle: Puzzle, grid: &Grid, between_cells: &str, between_rows: &str) -> String {
    let cell = |&value: &u32| match puzzle.alphabet() {
        Alphabet::Letters => letter(value).to_string(),
        Alphabet::Ids if value == EMPTY && between_cells == " " => ".".into(),
        Alphabet::Ids => value.to_string(),
    };
    let row = |row: &[u32]| row.iter().map(cell).collect::<Vec<_>>().join(between_cells);
    grid.rows().map(row).collect::<Vec<_>>().join(between_rows)
}

#[test]
fn every_plain_spelling_reads_back() {
    let spellings =
        (any_board(), select(&["", ",", " ", ", "][..]), select(&["/", "\n", "\r\n", " / "][..]));
    seeded::check(1000, spellings, |((puzzle, grid), between_cells, between_rows)| {
        let runs_together = between_cells.is_empty() || grid.width == 1;
        prop_assume!(
            !runs_together
                || puzzle.alphabet() == Alphabet::Letters
                || grid.cells.iter().all(|&id| id < 10)
        );
        let text = spelled(puzzle, &grid, between_cells, between_rows);
        prop_assert_eq!(plain::read(&text, Some(puzzle)), Ok((puzzle, grid)), "{}", text);
        Ok(())
    });
}

#[test]
fn a_plain_spelling_with_a_bad_cell_is_refused_at_that_cell() {
    seeded::check(500, (any_board(), any::<Index>()), |((puzzle, grid), place)| {
        let text = spelled(puzzle, &grid, ",", "/");
        let mut rows: Vec<Vec<_>> = text.split('/').map(|row| row.split(',').collect()).collect();
        let at = place.index(grid.cells.len());
        let (row, col) = (at / grid.width, at % grid.width);
        rows[row][col] = "?";
        let text = rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("/");
        let error = plain::read(&text, Some(puzzle)).unwrap_err();
        prop_assert_eq!((error.row(), error.col()), (Some(row), Some(col)), "{}", text);
        Ok(())
    });
}

#[test]
fn a_compact_form_reads_back_and_is_refused_when_cut_short_or_run_on() {
    seeded::check(300, any_board(), |(puzzle, grid)| {
        let text = compact::write(puzzle, &grid).unwrap();
        prop_assert_eq!(compact::read(&text, None), Ok((puzzle, grid)));
        prop_assert!((0..text.len()).all(|end| compact::read(&text[..end], None).is_err()));
        prop_assert_eq!(compact::read(&(text + "0"), None).unwrap_err().code(), ErrorCode::BadLink);
        Ok(())
    });
}

#[test]
fn a_damaged_compact_form_is_refused_or_has_the_size_that_it_states() {
    let forms = (select(&["f", "b"][..]), 1..6usize, 1..6usize, "[0-4A-CV-Yz]{0,8}");
    seeded::check(5000, forms, |(tag, height, width, numbers)| {
        match compact::read(&format!("v1:{tag}:{height}x{width}:{numbers}"), None) {
            Ok((_, grid)) => {
                prop_assert_eq!((grid.height, grid.cells.len()), (height, height * width))
            }
            Err(error) => prop_assert_eq!(error.code(), ErrorCode::BadLink),
        }
        Ok(())
    });
}
