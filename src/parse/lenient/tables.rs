//! Step 5. Gathers neighbouring rows into tables, each with the size and the prose beside it.

use super::entry::{Appearance, Entry, Form, Stated, figures};
use super::roles::Role;
use super::words::has_word;
use crate::error::{Cause, Error};
use std::ops::Range;

pub struct Table<'e, 'a> {
    pub rows: Vec<&'e Entry<'a>>,
    pub stated: Stated,
    /// A line beside the rows that was left out as prose.
    pub skipped: Option<&'a str>,
    /// Set if one of the rows may be none, or is an expression.
    pub refusal: Option<Error>,
    /// Whether it may be the rest of the table before it, so that neither can be passed over.
    pub may_continue: bool,
    /// Whether a border stands under the first row, which may then be a header.
    pub has_header: bool,
}

impl Table<'_, '_> {
    /// Whether brackets of its own show where it starts and ends.
    fn is_whole_list(&self) -> bool {
        let (first, last) = (self.rows[0], self.rows[self.rows.len() - 1]);
        first.form != Form::Line && first.opens_list() && last.closes_list()
    }
}

pub fn tables<'e, 'a>(entries: &'e [Entry<'a>], roles: &[Role]) -> Vec<Table<'e, 'a>> {
    let text = Text { entries, roles };
    let mut tables = Vec::<Table>::new();
    let mut after_above = 0;
    let mut from = 0;
    while let Some(start) = (from..entries.len()).find(|&at| roles[at].is_row()) {
        let run = text.run_from(start);
        from = run[run.len() - 1].at + 1;
        // Evenly spaced rows are one table, however wide the spacing.
        let spacing = run[1..].iter().map(|row| row.gap).min();
        for rows in run.chunk_by(|_, next| Some(next.gap) == spacing) {
            let mut table = text.table(rows);
            if let Some(above) = tables.last() {
                table.may_continue = text.could_be_one(above, &table, after_above..rows[0].at);
            }
            tables.push(table);
            after_above = rows[rows.len() - 1].at + 1;
        }
    }
    tables
}

struct Text<'r, 'e, 'a> {
    entries: &'e [Entry<'a>],
    roles: &'r [Role],
}

struct Row {
    /// Its place among the entries.
    at: usize,
    /// The number of blank lines above it.
    gap: usize,
}

impl<'e, 'a> Text<'_, 'e, 'a> {
    /// The rows that follow one another from this one.
    fn run_from(&self, start: usize) -> Vec<Row> {
        let mut run = vec![Row { at: start, gap: 0 }];
        let mut last = &self.entries[start];
        let mut gap = 0;
        for (at, entry) in self.entries.iter().enumerate().skip(start + 1) {
            gap += entry.empty_lines_above;
            match self.roles[at] {
                Role::Row | Role::Doubtful if continues(last, entry) => {
                    run.push(Row { at, gap: std::mem::take(&mut gap) });
                    last = entry;
                }
                Role::Gap => gap += 1,
                Role::Border => {}
                Role::Code if self.is_between_statements(last, at) => {}
                _ => break,
            }
        }
        run
    }

    /// As `v.push_back(s);` is between `s = "AAB";` and `s = "AAC";`.
    fn is_between_statements(&self, row: &Entry, at: usize) -> bool {
        let repeats = |next: &Entry| !next.lead.is_empty() && next.lead == row.lead;
        let line = &self.entries[at];
        self.entries.get(at + 1).is_some_and(repeats) && !line.opens_list() && !line.closes_list()
    }

    /// Whether two tables could be one that a slip or a remark has broken in two.
    fn could_be_one(&self, above: &Table, below: &Table, between: Range<usize>) -> bool {
        let upper = above.rows[above.rows.len() - 1];
        let lower = below.rows[0];
        let is_row = |row: &Entry| row.appearance != Appearance::Figures && !has_word(row.text);
        let are_alike = if between.is_empty() && lower.empty_lines_above == 0 {
            let is_caption = |line: &Entry, row: &Entry| {
                line.form == Form::Line && row.form == Form::Bracketed && !line.is_split()
            };
            let stands_alone = |list: &Table, other: &Table| {
                list.is_whole_list() && (other.is_whole_list() || other.rows[0].form == Form::Line)
            };
            !stands_alone(above, below)
                && !stands_alone(below, above)
                && !is_caption(upper, lower)
                && !is_caption(lower, upper)
        } else {
            let has_lone_row = above.rows.len() == 1 || below.rows.len() == 1;
            let is_near = between.len() <= 2 && !self.roles[between].contains(&Role::Code);
            let is_as_wide = upper.own_cells().len() == lower.own_cells().len();
            has_lone_row && is_near && is_as_wide && upper.form == lower.form
        };
        are_alike && is_row(upper) && is_row(lower) && upper.lead.ends_with(&lower.lead)
    }

    fn refusal(&self, rows: &[Row]) -> Option<Error> {
        rows.iter().enumerate().find_map(|(index, row)| {
            let Entry { text, form, .. } = self.entries[row.at];
            match (self.roles[row.at], form) {
                (Role::Doubtful, _) => Some(Cause::RowOrNot.found(text.trim()).in_row(index)),
                (_, Form::Operator) => Some(
                    Cause::Expression
                        .found(text.trim_matches([' ', ',']))
                        .in_row(index.saturating_sub(1)),
                ),
                _ => None,
            }
        })
    }

    fn table(&self, rows: &[Row]) -> Table<'e, 'a> {
        let Self { entries, roles } = *self;
        let first = rows[0].at;
        let last = rows[rows.len() - 1].at;
        let is_text = |&at: &usize| !matches!(roles[at], Role::Gap | Role::Border | Role::Rule);
        let above: Vec<_> = (0..first).rev().filter(is_text).take(3).collect();
        let below: Vec<_> = (last + 1..entries.len()).filter(is_text).take(3).collect();

        let is_size = |at: &usize| roles[*at] == Role::Size;
        let sizes = above.iter().copied().take_while(is_size).map(|at| &entries[at]);
        let prose_in = |side: &[usize]| {
            let nearest = side.iter().copied().find(|at| !is_size(at))?;
            (roles[nearest] == Role::Prose)
                .then(|| entries[nearest].text.trim_matches([' ', '\t', ',', ';']))
        };
        // Above labelled rows, only a line with their label may be one of them.
        let label = entries[first].lead.first();
        let title = prose_in(&above).filter(|line| label.is_none_or(|word| line.starts_with(word)));
        Table {
            rows: rows.iter().map(|row| &entries[row.at]).collect(),
            stated: stated_on(sizes).unwrap_or(entries[first].stated),
            skipped: title.or(prose_in(&below)),
            refusal: self.refusal(rows),
            may_continue: false,
            has_header: roles.get(first + 1) == Some(&Role::Border),
        }
    }
}

/// Whether the brackets and the words between two rows leave them in one table.
fn continues(row: &Entry, next: &Entry) -> bool {
    let is_sum = row.form == Form::Operator && row.text.trim_end().ends_with('+');
    let is_same_form = (row.form == Form::Bracketed) == (next.form == Form::Bracketed);
    let are_both_cells = row.lead.is_empty() && row.is_split() && next.is_split();
    let are_both_items = row.form != Form::Line && next.form != Form::Line && row.lead.is_empty();
    let is_first_item = row.opens_list() && row.opened > 0;
    let is_same_lead = row.lead.ends_with(&next.lead)
        && (is_same_form || is_first_item || are_both_cells || are_both_items);
    is_sum
        || next.form == Form::Operator
        || is_same_lead && !row.closes_list() && !next.opens_list()
}

/// The last two numbers on the lines above a table, which come nearest first. `#1` numbers a case.
fn stated_on<'e, 'a: 'e>(lines: impl Iterator<Item = &'e Entry<'a>>) -> Option<Stated> {
    let numbers_on = |line: &Entry| {
        figures(line.text)
            .filter(|numbers| numbers.len() > 1 || !line.text.contains(['#', '[', '(']))
    };
    let mut backwards = lines.filter_map(numbers_on).flat_map(|numbers| numbers.into_iter().rev());
    let last = backwards.next()?;
    Some(backwards.next().map_or([Some(last), None], |height| [Some(height), Some(last)]))
}
