//! The plain spellings: JSON, or rows split by line ends or `/`.

use super::compact;
use crate::error::{Cause, Result};
use crate::grid::{Grid, MAX_SIDE};
use crate::puzzle::Puzzle;

pub const MAX_TEXT: usize = 4 << 20;

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT { Err(Cause::TooMuchText.into()) } else { Ok(()) }
}

/// Reads a plain spelling or the compact form. The pieces' shapes are not checked here.
pub fn read(text: &str, puzzle: Option<Puzzle>) -> Result<(Puzzle, Grid)> {
    check_length(text)?;
    let text = text.trim_ascii();
    if compact::is_compact(text) {
        return compact::read(text, puzzle);
    }
    let rows = match text.strip_prefix('[') {
        Some(list) => json_rows(list)?,
        None => bare_rows(text),
    };
    let puzzle = puzzle.or_else(|| Puzzle::told_from(text.bytes())).unwrap_or(Puzzle::ALL[0]);
    Ok((puzzle, Grid::from_rows(rows.into_iter(), |cell| puzzle.alphabet().read_cell(cell))?))
}

/// Yields a row's cells.
#[derive(Clone)]
struct Row<'a> {
    rest: &'a str,
    /// Whether commas or spaces split the cells. If not, each character is one.
    split: bool,
}

fn is_separator(byte: u8) -> bool {
    byte == b',' || byte.is_ascii_whitespace()
}

impl<'a> Iterator for Row<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let first = self.rest.chars().next()?;
        if !self.split {
            let cell;
            (cell, self.rest) = self.rest.split_at_checked(first.len_utf8())?;
            return Some(cell);
        }
        let end = self.rest.bytes().position(is_separator).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at_checked(end)?;
        self.rest = after_comma(rest);
        Some(cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell))
    }
}

fn after_comma(text: &str) -> &str {
    let text = text.trim_ascii_start();
    text.strip_prefix(',').unwrap_or(text).trim_ascii_start()
}

fn bare_rows(text: &str) -> Vec<Row<'_>> {
    let rows = text.split_terminator(['\n', '/']).map(str::trim_ascii).take(MAX_SIDE + 1);
    rows.map(|rest| Row { rest, split: rest.bytes().any(is_separator) }).collect()
}

/// The rows of a JSON array, from just after its opening bracket.
fn json_rows(list: &str) -> Result<Vec<Row<'_>>> {
    let mut rows = Vec::new();
    let mut rest = list.trim_ascii_start();
    while rest != "]" && rows.len() <= MAX_SIDE {
        let (inside, closer) = match (rest.strip_prefix('['), rest.strip_prefix('"')) {
            (Some(inside), _) => (inside.trim_ascii_start(), ']'),
            (_, Some(inside)) => (inside, '"'),
            _ => return Err(Cause::BadJson.found(rest)),
        };
        if inside.starts_with('[') {
            return Err(Cause::TooDeep.into());
        }
        let row = inside.split_once([closer, closer]);
        let (cells, after) = row.ok_or_else(|| Cause::BadJson.found(rest).in_row(rows.len()))?;
        rows.push(Row { rest: cells, split: closer == ']' });
        rest = after_comma(after);
    }
    Ok(rows)
}
