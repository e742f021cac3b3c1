//! Cuts runs of rows at titles, sizes and blank lines, and keeps the tables most like boards.

use super::cells;
use super::row::{Form, Row};
use super::words::{EMPTY_MARKS, is_nothing, is_prose, is_title};
use crate::grid::usual_width;
use crate::parse::tell_puzzle;
use crate::puzzle::Puzzle;

pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    /// A word beside the rows that was taken for a title, though it is not a well-known one.
    pub skipped: Option<&'a str>,
    /// A single row that only a blank line parts from others like it: a board, or part of one.
    stray: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
enum Likeness {
    Junk,
    OneRow,
    /// Such as a list of directions, or lines of short words.
    Rows,
    Board,
}

pub fn puzzle_of(rows: &[Row]) -> Option<Puzzle> {
    // A word among single cells is one bad cell, however many letters it has.
    let cells = |row: &Row| if row.parts.len() > 2 { 1 } else { usize::MAX };
    let parts = rows.iter().flat_map(|row| row.parts.iter().map(move |part| (part, row)));
    tell_puzzle(
        parts
            .filter(|(part, _)| !is_nothing(part))
            .flat_map(|(part, row)| part.bytes().take(cells(row))),
    )
}

/// What the rows of a run are like, leaving aside those that may be something else.
struct Usual {
    width: usize,
    in_parts: bool,
    letters: bool,
    small_letters: bool,
}

impl Usual {
    fn of(run: &[Row]) -> Self {
        let keep = |wanted: fn(&Row) -> bool| -> Option<Vec<&Row>> {
            Some(run.iter().filter(|row| wanted(row)).collect())
                .filter(|rows: &Vec<_>| !rows.is_empty())
        };
        let rows = keep(|row| !row.could_be_figures() && !row.could_be_words())
            .or_else(|| {
                keep(|row| !row.could_be_figures() && !row.loose_word().is_some_and(is_title))
            })
            .unwrap_or_else(|| run.iter().collect());
        let bytes = || rows.iter().flat_map(|row| row.bytes());
        Self {
            width: usual_width(&rows.iter().map(|row| row.width()).collect::<Vec<_>>()),
            in_parts: rows.iter().any(|row| row.parts.len() > 1),
            letters: tell_puzzle(bytes()) == Some(Puzzle::Friends4),
            small_letters: bytes().any(|byte| byte.is_ascii_lowercase()),
        }
    }

    /// Whether the row is a title, a size, an answer or a line of indices.
    fn is_aside(&self, row: &Row) -> bool {
        let fits = row.width() == self.width && (row.parts.len() > 1) == self.in_parts;
        if row.could_be_words() {
            let word = row.parts[0];
            let small = word.contains(|letter: char| letter.is_ascii_lowercase());
            let capitalised = small && word.starts_with(|letter: char| letter.is_ascii_uppercase());
            let stands_out = small != self.small_letters || capitalised || !self.letters;
            if is_title(word) { !fits || stands_out } else { !fits && (stands_out || !small) }
        } else if self.letters {
            let numbers = tell_puzzle(row.bytes()) == Some(Puzzle::BlockGame);
            let counts = row.bytes().take(2).eq(*b"01") || row.bytes().take(2).eq(*b"12");
            let indices = (counts || !fits)
                && row.bytes().all(|byte| byte.is_ascii_digit())
                && row.bytes().any(|b| b != b'0');
            row.form == Form::Loose && numbers && (indices || !fits && row.could_be_figures())
        } else {
            // Where each digit is a cell, there are at most nine pieces: three digits are a row.
            let is_short_row =
                row.parts.len() > 1 && row.parts.iter().any(|&part| matches!(part, "0" | "1"));
            row.could_be_figures()
                && !fits
                && !is_short_row
                && (self.in_parts || row.parts[0].len() < 3)
        }
    }
}

fn split(run: Vec<Row>) -> Vec<Table> {
    let usual = Usual::of(&run);
    let (mut tables, mut skipped) = (Vec::<Table>::new(), None);
    for rows in run.chunk_by(|a, b| usual.is_aside(a) == usual.is_aside(b)) {
        if usual.is_aside(&rows[0]) {
            let mut words = rows.iter().filter_map(Row::loose_word);
            skipped = words.find(|word| is_prose(word) && !is_title(word));
            if let Some(table) = tables.last_mut() {
                table.skipped = table.skipped.or(skipped);
            }
            continue;
        }
        // Evenly spaced rows are one table, however wide the spacing.
        let spacing = rows[1..].iter().map(|row| row.blank_lines_above).min().unwrap_or(0);
        for part in rows.chunk_by(|_, next| next.blank_lines_above == spacing) {
            let stray = part.len() == 1 && rows.len() > 1 && part[0].width() == usual.width;
            tables.push(Table { rows: part.to_vec(), skipped, stray });
        }
    }
    tables
}

fn likeness(table: &Table) -> Likeness {
    let bytes = || table.rows.iter().flat_map(Row::bytes);
    let share = |fits: fn(&u8) -> bool| {
        let is_mark = |byte: &u8| {
            b". ,".contains(byte) || EMPTY_MARKS.iter().any(|m| m.as_bytes() == [*byte])
        };
        bytes().filter(|byte| fits(byte) || is_mark(byte)).count() * 100 / bytes().count().max(1)
    };
    let capitals = share(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    let (first, puzzle) = (&table.rows[0], puzzle_of(&table.rows));
    let widest = table.rows.iter().map(Row::width).max().unwrap_or(0);
    let even = table.rows.iter().all(|row| row.width() == widest);
    let negative =
        table.rows.iter().flat_map(|row| &row.parts).filter(|p| p.starts_with('-')).count();
    let is_board = match puzzle {
        Some(Puzzle::BlockGame) => widest > 2 && negative < 2 || cells::read(table, None).is_ok(),
        _ => widest > 1 && (capitals >= 75 || even && first.form == Form::Listed),
    };
    let one_row = table.rows.len() == 1 && !table.stray && cells::as_column(first).is_none();
    match () {
        _ if share(u8::is_ascii_alphanumeric) < 50 => Likeness::Junk,
        _ if one_row && (capitals < 50 || first.could_be_figures()) => Likeness::Junk,
        _ if one_row => Likeness::OneRow,
        _ if is_board && table.rows.len() + usize::from(table.stray) > 1 => Likeness::Board,
        _ => Likeness::Rows,
    }
}

/// The tables that look most like boards and, among those, like the `wanted` puzzle's.
pub fn likeliest(runs: Vec<Vec<Row>>, wanted: Option<Puzzle>) -> Vec<Table> {
    let rank =
        |table: &Table| (likeness(table), wanted.is_some() && puzzle_of(&table.rows) == wanted);
    let ranked: Vec<_> =
        runs.into_iter().flat_map(split).map(|table| (rank(&table), table)).collect();
    let best = ranked.iter().map(|(rank, _)| *rank).max();
    let mut tables: Vec<_> = (ranked.into_iter())
        .filter_map(|(rank, table)| (Some(rank) == best).then_some(table))
        .collect();
    // Scraps of text are no choice of boards. A single scrap is read, so that its fault is named.
    if tables.len() > 1 && best.is_some_and(|(likeness, _)| likeness == Likeness::Junk) {
        tables.clear();
    }
    tables
}
