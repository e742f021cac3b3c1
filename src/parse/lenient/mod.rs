//! The reader for whatever people paste. Its files are the steps of `docs/reader.md`, and each
//! runs once, in the order in which [`read_all`] and [`read_table`] call them.

mod cells;
mod choice;
mod clean;
mod entries;
mod entry;
mod frame;
mod lines;
mod roles;
mod tables;
mod values;
mod words;

use super::compact;
use super::plain::check_length;
use super::reading::{Parsed, Reading};
use crate::error::{Cause, Result};
use crate::grid::Grid;
use crate::note::{Note, Remark};
use crate::puzzle::Puzzle;
use choice::{Candidate, Likeness};
use entry::Stated;
use tables::Table;

/// Reads one board from source code, a table, a debug print or a plain spelling.
///
/// ```
/// use blockstep::{Board, Puzzle, parse};
///
/// let parsed = parse(r#"print(solution(2, 3, ["AAB", "AAC"]))  # 4"#, None)?;
/// assert_eq!(parsed.puzzle, Puzzle::Friends4);
/// assert_eq!(parsed.board, Board::Friends4(vec!["AAB".into(), "AAC".into()]));
/// # Ok::<(), blockstep::Error>(())
/// ```
///
/// # Errors
/// If the text holds no board, several, an invalid one, or can be read in two ways.
pub fn parse(text: &str, puzzle: Option<Puzzle>) -> Result<Parsed> {
    read(text, puzzle).map(Parsed::from)
}

pub fn read(text: &str, puzzle: Option<Puzzle>) -> Result<Reading> {
    let mut readings = read_all(text, puzzle)?;
    match readings.len() {
        1 => readings.remove(0),
        count => Err(Cause::ManyBoards.found(count)),
    }
}

/// Every board in the text, each read or refused: at least one, and none twice.
pub fn read_all(text: &str, puzzle: Option<Puzzle>) -> Result<Vec<Result<Reading>>> {
    check_length(text)?;
    if compact::is_compact(text.trim_ascii()) {
        let (puzzle, grid) = compact::read(text.trim_ascii(), puzzle)?;
        return Ok(vec![Reading::new(puzzle, grid, Vec::new())]);
    }
    choice::choose(candidates_in(text, puzzle)?, puzzle)
}

/// The boards of a solution's own tests, mistyped ones too. Its other tables and scraps are passed over.
pub fn read_tests(text: &str) -> Vec<Result<Reading>> {
    let mut candidates =
        check_length(text).and_then(|()| candidates_in(text, None)).unwrap_or_default();
    candidates.retain(|candidate| candidate.could_be_test);
    choice::choose(candidates, None).unwrap_or_default()
}

fn candidates_in(text: &str, puzzle: Option<Puzzle>) -> Result<Vec<Candidate>> {
    let text = clean::clean(text);
    let lines = lines::lines(&text);
    let entries = entries::entries(lines)?;
    let roles = roles::roles(&entries);
    let tables = tables::tables(&entries, &roles);
    Ok(tables.iter().map(|table| read_table(table, puzzle)).collect())
}

fn read_table(table: &Table, wanted: Option<Puzzle>) -> Candidate {
    let may_continue = table.may_continue;
    let mut notes = Vec::from_iter(table.skipped.map(|line| Remark::Skipped.found(line)));
    let cells = cells::cells(&table.rows, &mut notes);
    let cells = match cells.and_then(|cells| frame::unframed(cells, table.has_header, &mut notes)) {
        Ok(cells) => cells,
        Err(error) => {
            let likeness = if table.rows.len() > 1 { Likeness::Board } else { Likeness::OneRow };
            let reading = Err(error);
            return Candidate {
                likeness,
                puzzle: wanted,
                reading,
                may_continue,
                could_be_test: false,
            };
        }
    };
    let told = values::puzzle_of(&cells);
    let puzzle = wanted.or(told).unwrap_or_else(|| {
        notes.push(Remark::PuzzleAssumed.into());
        Puzzle::ALL[0]
    });
    let reading = match &table.refusal {
        Some(refusal) => Err(refusal.clone()),
        None => values::grid(&cells, puzzle, &mut notes).and_then(|grid| {
            notes.extend(size_mismatch(table.stated, &grid));
            Reading::new(puzzle, grid, notes)
        }),
    };
    let likeness = choice::likeness(table, &cells, told, reading.is_ok());
    let could_be_test = choice::could_be_test(&cells, likeness, told, reading.is_ok());
    Candidate { likeness, puzzle: told, reading, may_continue, could_be_test }
}

fn size_mismatch(stated: Stated, grid: &Grid) -> Option<Note> {
    let differs = |stated: Option<usize>, side| stated.is_some_and(|stated| stated != side);
    let sides: Vec<_> = stated.iter().flatten().map(usize::to_string).collect();
    (differs(stated[0], grid.height) || differs(stated[1], grid.width))
        .then(|| Remark::SizeMismatch.found(sides.join("×")))
}
