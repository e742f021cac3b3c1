//! Step 6. Splits a table's rows into cells, all in one way.

mod blanks;

use super::entry::{Entry, Form};
use super::words::{
    SEPARATORS, all_equal, fields, figure, find_unquoted, is_capitals, is_cell, is_number, items,
    separator_of, unquoted,
};
use crate::error::Result;
use crate::grid::{MAX_SIDE, checked_side};
use crate::note::{Note, Remark};

/// Rows of cells, with their quotes. A blank cell is `""` between separators, and `" "` where only
/// its width shows that it is there.
pub type Cells<'a> = Vec<Vec<&'a str>>;

/// Room for the largest board with its headings, and one more to show that there are too many.
const MOST_SPLIT: usize = MAX_SIDE + 3;

pub fn cells<'a>(rows: &[&Entry<'a>], notes: &mut Vec<Note>) -> Result<Cells<'a>> {
    checked_side(rows.len().saturating_sub(2).max(1))?;
    if let [only] = rows
        && let Some(texts) = rows_within(only)
    {
        return split(&texts, true, notes);
    }
    let rows = without_commented(rows, notes);
    let are_strings = rows.iter().any(|row| row.form == Form::String);
    let bare = without_comment_marks(&rows).unwrap_or_else(|| texts_of(&rows));
    let mut split = split(&bare, are_strings, notes)?.into_iter();
    let cells_of = |row: &&Entry<'a>| {
        if is_text(row) { split.next().unwrap_or_default() } else { row.own_cells() }
    };
    Ok(rows.iter().map(cells_of).collect())
}

fn is_text(row: &Entry) -> bool {
    matches!(row.form, Form::Line | Form::String)
}

fn texts_of<'a>(rows: &[&Entry<'a>]) -> Vec<&'a str> {
    rows.iter().filter(|row| is_text(row)).map(|row| row.text).collect()
}

/// A row that is commented out is no row, unless the whole board is. A copy may miss the first mark.
fn without_commented<'e, 'a>(rows: &[&'e Entry<'a>], notes: &mut Vec<Note>) -> Vec<&'e Entry<'a>> {
    let has_marks = without_comment_marks(rows).is_some();
    let is_commented =
        |row: &&Entry| row.commented || has_marks && row.text.trim_start().starts_with('#');
    if rows[1..].iter().all(is_commented) || !rows.iter().any(is_commented) {
        return rows.to_vec();
    }
    notes.push(Remark::Commented.into());
    rows.iter().copied().filter(|row| !is_commented(row)).collect()
}

/// The rows that a table's only entry holds: `[1 0; 1 1]`, `0000 1200` or `["A", "B"]`.
fn rows_within<'a>(only: &Entry<'a>) -> Option<Vec<&'a str>> {
    let is_list = only.form == Form::Bracketed;
    if is_list && only.starts_table {
        return None;
    } else if is_list && only.text.trim().contains(['\n', ';']) {
        let lines = only.text.split(['\n', ';']).map(|line| line.trim().trim_end_matches(','));
        return Some(lines.filter(|line| !line.is_empty()).take(MOST_SPLIT).collect());
    }
    let mut words: Vec<_> = items(only.text).map(unquoted).take(MOST_SPLIT).collect();
    if words.iter().any(|word| is_capitals(word)) {
        // A size before the rows, and the answer after them.
        words.drain(..words.iter().take(2).take_while(|word| figure(word).is_some()).count());
        words.pop_if(|word| figure(word).is_some());
    }
    let could_be_row = |word: &&str| !is_cell(word) || word.len() > 2 && is_number(word);
    let are_rows = words.iter().all(|word| is_capitals(word))
        || words.iter().all(could_be_row) && all_equal(words.iter().map(|word| word.len()));
    let is_column =
        is_list && !words.iter().any(|word| is_number(word)) && !only.text.contains("  ");
    (words.len() > 1 && (are_rows || is_column)).then_some(words)
}

/// A `#`, `-` or `*` that starts lines is no cell, unless it is used as one or makes the rows even.
fn without_comment_marks<'a>(entries: &[&Entry<'a>]) -> Option<Vec<&'a str>> {
    let rows = texts_of(entries);
    let starts_a_row = |mark: &&str| rows.iter().any(|row| row.trim_start().starts_with(*mark));
    let mark = ["#", "- ", "* "].into_iter().find(starts_a_row)?;
    let after_mark = |row: &'a str| row.trim_start().strip_prefix(mark);
    let bare: Vec<_> = rows.iter().map(|row| after_mark(row).unwrap_or(row)).collect();
    let is_used = bare
        .iter()
        .any(|row| row.contains(mark.trim()) || row.trim_start().starts_with(SEPARATORS));
    let makes_even = rows.iter().any(|row| after_mark(row).is_none())
        && all_equal(rows.iter().map(|row| row.len()));
    let are_strings = entries.iter().any(|row| row.form == Form::String);
    (!are_strings && !is_used && !makes_even).then_some(bare)
}

fn split<'a>(rows: &[&'a str], are_strings: bool, notes: &mut Vec<Note>) -> Result<Cells<'a>> {
    if let Some(separator) = shared_separator(rows) {
        // Another separator may end the row.
        let ending = |symbol: char| ",;".contains(symbol) && symbol != separator;
        return Ok(each(rows, |row| fields(row.trim_end_matches(ending), separator)));
    }
    let is_edge = |symbol: char| symbol == ' ' || SEPARATORS.contains(&symbol);
    // Tabs may indent a row, and a comma may end it.
    let bare = |&row: &&'a str| {
        if separator_of(row).is_some() && !are_strings {
            unquoted(row.trim_matches(is_edge))
        } else {
            unquoted(row)
        }
    };
    blanks::split(&rows.iter().map(bare).collect::<Vec<_>>(), are_strings, notes)
}

fn each<'a, Row: Iterator<Item = &'a str>>(
    rows: &[&'a str],
    cells: impl Fn(&'a str) -> Row,
) -> Cells<'a> {
    rows.iter().map(|row| cells(row).take(MOST_SPLIT).collect()).collect()
}

/// The separator that most rows have between their cells, and not only before or after them.
fn shared_separator(rows: &[&str]) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| {
        let has_it = |row: &&&str| find_unquoted(row, |symbol| symbol == separator).is_some();
        let filled = |row| fields(row, separator).filter(|field| !field.is_empty());
        let splits_cells = || {
            rows.iter().any(|row| filled(row).nth(1).is_some())
                || rows.iter().all(|row| filled(row).all(|field| unquoted(field).len() <= 1))
        };
        2 * rows.iter().filter(has_it).count() > rows.len() && splits_cells()
    })
}

pub fn is_even(cells: &Cells) -> bool {
    all_equal(cells.iter().map(Vec::len))
}
