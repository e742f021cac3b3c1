//! Reads a table's cells, and notes whatever it had to interpret.

use super::Reading;
use super::row::{Form, Row, Stated};
use super::tables::{Table, puzzle_of};
use super::words::{EMPTY_MARKS, figure, is_capitals, is_cell, is_nothing, is_number, is_title};
use crate::error::{Cause, Result};
use crate::grid::{EMPTY, Grid, MAX_SIDE, checked_side};
use crate::note::Note;
use crate::puzzle::Puzzle;

type Cells<'a> = Vec<Vec<&'a str>>;

pub fn read(table: &Table, puzzle: Option<Puzzle>) -> Result<Reading> {
    let rows = &table.rows;
    let titled = |(index, row): (usize, &Row)| {
        let title = row.loose_word().filter(|&word| is_title(word) && rows.len() > 1)?;
        Some(Cause::TitleOrRow.found(title).in_row(index))
    };
    if let Some(error) = rows.iter().enumerate().find_map(titled) {
        return Err(error);
    }
    let mut notes = Vec::new();
    let puzzle = puzzle.or_else(|| puzzle_of(rows)).unwrap_or_else(|| {
        notes.push(Note::new(
            "puzzle_assumed",
            "With no tile to tell by, it was read as Friends 4 Block.",
        ));
        Puzzle::Friends4
    });
    if let Some(word) = table.skipped {
        notes.push(Note::new("skipped", format!("“{word}” was taken for a title.")).found(word));
    }
    if rows.iter().any(|row| row.commented) && rows[1..].iter().any(|row| !row.commented) {
        notes.push(Note::new("commented", "Rows that are commented out were read too."));
    }
    let cells = split_cells(rows)?;
    let read = |cells: &Cells, mut notes: Vec<Note>| {
        let grid = match puzzle {
            Puzzle::Friends4 => letters(cells, &mut notes)?,
            Puzzle::BlockGame => ids(cells)?,
        };
        notes.extend(size_mismatch(rows[0].stated, &grid));
        Reading::new(puzzle, grid, notes)
    };
    read(&cells, notes.clone()).or_else(|error| {
        notes.push(Note::new("indices", "Row and column headings were left out."));
        without_indices(cells).and_then(|cells| read(&cells, notes).ok()).ok_or(error)
    })
}

/// A flat list such as `["A", "B"]`, `0000 1200` or `"AAB AAC"`, whose items can only be rows.
pub fn as_column<'a>(row: &Row<'a>) -> Option<Vec<&'a str>> {
    let items: Vec<_> =
        if let [text] = row.parts[..] { words(text).collect() } else { row.parts.clone() };
    let letters = row.form == Form::Bracketed && !items.iter().any(|item| is_number(item));
    let is_row = |item: &&str| is_capitals(item) || item.len() > 2 && is_number(item);
    let rows = items.iter().all(is_row) && all_equal(items.iter().map(|item| item.len()));
    (items.len() > 1 && row.form != Form::Wrapped && (letters || rows)).then_some(items)
}

fn all_equal(mut widths: impl Iterator<Item = usize>) -> bool {
    widths.next().is_none_or(|first| widths.all(|width| width == first))
}

fn split_cells<'a>(rows: &[Row<'a>]) -> Result<Cells<'a>> {
    let column = if let [only] = rows { as_column(only) } else { None };
    let mut cells: Cells = match &column {
        Some(texts) => texts.iter().map(|&text| vec![text]).collect(),
        None => without_margins(rows),
    };
    checked_side(cells.len())?;

    let whole = column.is_some() || !rows.iter().all(Row::is_bracketed);
    let texts = || cells.iter().filter(|parts| parts.len() == 1).map(|parts| parts[0]);
    let in_parts =
        |text: &str| text.contains(',') || text.trim().contains(' ') && words(text).all(is_cell);
    let single_spaced = |text: &str| !text.trim().contains("  ") || words(text).all(is_number);
    let spaced = texts().all(|text| in_parts(text) && single_spaced(text));
    // Spaces are empty cells, unless they only make the rows uneven.
    let padded = !all_equal(texts().map(str::len)) && all_equal(texts().map(|t| t.trim().len()));
    for parts in cells.iter_mut().filter(|parts| whole && parts.len() == 1) {
        let text = if padded { parts[0].trim() } else { parts[0] };
        let characters = text.char_indices().map(|(at, symbol)| &text[at..at + symbol.len_utf8()]);
        *parts = match spaced {
            true => words(text).take(MAX_SIDE + 1).collect(),
            false => characters.take(MAX_SIDE + 1).collect(),
        };
    }
    Ok(cells)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '\t']).filter(|word| !word.is_empty())
}

/// Blanks at the edges come from indentation and trailing commas, unless the board needs them.
fn without_margins<'a>(rows: &[Row<'a>]) -> Cells<'a> {
    let trim = |row: &Row<'a>| {
        let start = row.parts.iter().position(|part| !part.is_empty());
        let end = row.parts.iter().rposition(|part| !part.is_empty());
        start.zip(end).map(|(start, end)| row.parts[start..=end].to_vec())
    };
    let trimmed: Cells = rows.iter().filter_map(trim).collect();
    let parts = || trimmed.iter().flatten();
    let spelled_out = parts().any(|&part| part == "0" || part == ".");
    let even = all_equal(trimmed.iter().map(Vec::len)) && !parts().any(|part| part.is_empty());
    let whole = all_equal(rows.iter().map(|row| row.parts.len()));
    let listed_blank = rows.iter().any(|row| row.form != Form::Loose && trim(row).is_none());
    let indented = rows.iter().all(|row| row.parts.first() == Some(&""));
    let trailing = rows.iter().all(|row| row.parts.last() == Some(&""));
    let is_margin = even && (!whole || indented || trailing || trimmed.len() < rows.len());
    if (is_margin || spelled_out && !whole) && !listed_blank && !trimmed.is_empty() {
        trimmed
    } else {
        rows.iter().map(|row| row.parts.clone()).collect()
    }
}

fn letters(cells: &Cells, notes: &mut Vec<Note>) -> Result<Grid> {
    let all = || cells.iter().flatten().copied();
    let is_letter = |text: &str, case: fn(&u8) -> bool| matches!(text.as_bytes(), [l] if case(l));
    let capitals = all().any(|text| is_letter(text, u8::is_ascii_uppercase));
    // A cleared square leaves four empty cells, so a mark seen less often is a slip of the finger.
    let mark =
        EMPTY_MARKS.into_iter().find(|&mark| all().filter(|&text| text == mark).count() >= 4);
    let mut emptied = None;
    let grid = Grid::from_rows(cells.iter(), |&text| {
        if is_letter(text, u8::is_ascii_lowercase) {
            let capital = Puzzle::Friends4.read_cell(&text.to_ascii_uppercase());
            if capitals { Err(Cause::MixedCase.found(text)) } else { capital }
        } else if matches!(text, "" | " " | "0") || is_nothing(text) || Some(text) == mark {
            emptied = Some(if text.is_empty() { " " } else { text });
            Ok(EMPTY)
        } else {
            Puzzle::Friends4.read_cell(text)
        }
    })?;

    let note =
        |mark| Note::new("empty_mark", format!("“{mark}” was read as an empty cell.")).found(mark);
    notes.extend(emptied.map(note));
    Ok(grid)
}

fn ids(cells: &Cells) -> Result<Grid> {
    Grid::from_rows(cells.iter(), |text| match text.trim() {
        "" | "." | "-" | "_" => Ok(EMPTY),
        // NumPy and spreadsheets print whole numbers as `1.` or `1.0`.
        text => Puzzle::BlockGame
            .read_cell(text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text)),
    })
}

/// The table less a first row and a first column that only count: 0, 1, 2 or 1, 2, 3 or A, B, C.
fn without_indices(mut cells: Cells) -> Option<Cells> {
    let counts = |texts: Vec<&str>| {
        let value = |text: &&str| match text.as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => figure(text),
        };
        let values: Vec<_> = texts.iter().skip_while(|text| text.is_empty()).map(value).collect();
        values.len() > 2 && (0..2).any(|from| values.iter().zip(from..).all(|(v, n)| *v == Some(n)))
    };
    let header = cells.len() > 2 && counts(cells[0].clone());
    let cut_header = header
        && (cells[0].len() != cells[1].len()
            || cells[0][0].is_empty()
            || cells[1].iter().any(|text| figure(text).is_some()));
    if cut_header {
        cells.remove(0);
    }
    let firsts: Vec<_> = cells.iter().filter_map(|row| row.first().copied()).collect();
    let side =
        firsts.len() == cells.len() && firsts.iter().all(|text| is_number(text)) && counts(firsts);
    if side {
        cells.iter_mut().for_each(|row| _ = row.remove(0));
    }
    (cut_header || side).then_some(cells)
}

fn size_mismatch(stated: Stated, grid: &Grid) -> Option<Note> {
    let differs = |stated: Option<usize>, side| stated.is_some_and(|stated| stated != side);
    (differs(stated[0], grid.height) || differs(stated[1], grid.width)).then(|| {
        let sides: Vec<_> = stated.iter().flatten().map(usize::to_string).collect();
        let (stated, Grid { height, width, .. }) = (sides.join("×"), grid);
        let message = format!(
            "The stated size is {stated}, but the rows make {height}×{width}. The rows win."
        );
        Note::new("size_mismatch", message).found(stated)
    })
}
