//! Step 4. Accounts for every entry. One that may be something else is a row if it has the form of
//! the sure rows around it, allowing for one slip.

use super::entry::{Appearance, Entry, Form};
use super::words::{
    could_be_empty, fields, has_name, has_word, is_capital, is_capitals, is_cell, is_jamo,
    is_number, is_title, items, separator_of, unquoted,
};
use crate::grid::MAX_SIDE;

/// How many sure rows on each side a line is compared with. One of them may have the slip.
const MODELS_A_SIDE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row,
    /// It has the form of a row, and of a heading too.
    Doubtful,
    Border,
    Gap,
    Rule,
    Code,
    Size,
    Prose,
}

impl Role {
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::Doubtful)
    }
}

pub fn roles(entries: &[Entry]) -> Vec<Role> {
    let are_together = |entry: &Entry, next: &Entry| {
        !entry.closes_list()
            && !next.opens_list()
            && entry.appearance != Appearance::Code
            && next.appearance != Appearance::Code
    };
    let mut roles = Vec::with_capacity(entries.len());
    for stretch in entries.chunk_by(are_together) {
        let sure = sure_rows(stretch);
        for (at, entry) in stretch.iter().enumerate() {
            let Err(next) = sure.binary_search(&at) else {
                roles.push(Role::Row);
                continue;
            };
            let nearest = sure
                .iter()
                .skip(next.saturating_sub(MODELS_A_SIDE))
                .take(next.min(MODELS_A_SIDE) + MODELS_A_SIDE);
            let models =
                nearest.map(|&model| &stretch[model]).filter(|model| is_model(model)).collect();
            roles.push(
                Place { entry, above: &stretch[..at], below: stretch.get(at + 1), models }.role(),
            );
        }
    }
    roles
}

/// A line is never compared with cells in brackets, nor with more text than a row can hold.
fn is_model(row: &Entry) -> bool {
    row.form != Form::Bracketed && row.text.len() <= 8 * MAX_SIDE
}

/// With no plain row among them, the best there is: rows of small letters, say.
fn sure_rows(stretch: &[Entry]) -> Vec<usize> {
    let is_in_small_letters = |entry: &Entry| {
        let word = entry.text.trim();
        let is_cell = |byte: u8| byte.is_ascii_lowercase() || byte == b'.' || byte == b'0';
        entry.appearance == Appearance::Words && !is_title(word) && word.bytes().all(is_cell)
    };
    let kinds: [&dyn Fn(&Entry) -> bool; 5] = [
        &|entry| entry.appearance == Appearance::Row,
        &is_in_small_letters,
        &|entry| entry.appearance == Appearance::Figures,
        &|entry| entry.appearance == Appearance::Rule,
        &|entry| entry.appearance == Appearance::Blank && !entry.text.trim().is_empty(),
    ];
    let places = |is_kind: &dyn Fn(&Entry) -> bool| -> Vec<usize> {
        (0..stretch.len()).filter(|&at| is_kind(&stretch[at])).collect()
    };
    kinds.into_iter().map(places).find(|places| !places.is_empty()).unwrap_or_default()
}

/// An entry, among its neighbours.
struct Place<'e, 'a> {
    entry: &'e Entry<'a>,
    above: &'e [Entry<'a>],
    below: Option<&'e Entry<'a>>,
    /// The nearest sure rows.
    models: Vec<&'e Entry<'a>>,
}

impl Place<'_, '_> {
    fn role(&self) -> Role {
        let fits = |test: fn(&Entry, &Entry) -> bool| {
            self.models.iter().any(|model| test(self.entry, model))
        };
        match self.entry.appearance {
            Appearance::Row => Role::Row,
            Appearance::Border => Role::Border,
            Appearance::Code => Role::Code,
            Appearance::Blank if fits(is_blank_row) => Role::Row,
            Appearance::Blank => Role::Gap,
            Appearance::Rule if self.is_under_header() => self.short_delimiter(),
            Appearance::Rule if self.is_marked_row() => Role::Row,
            Appearance::Rule => Role::Rule,
            Appearance::Figures if fits(is_narrow_row) => Role::Row,
            Appearance::Figures => Role::Size,
            Appearance::Words if fits(is_title_or_row) => Role::Doubtful,
            Appearance::Words if fits(is_row_with_slip) => Role::Row,
            Appearance::Words => Role::Prose,
        }
    }

    /// Whether it is `|-|-|` on a table's second line, as Markdown's delimiter is.
    fn is_under_header(&self) -> bool {
        let is_short = fields(self.entry.text, '|').all(|field| field == "-");
        let mut piped_above = self.above.iter().rev().take_while(|entry| pipes(entry) > 0);
        let (Some(header), None) = (piped_above.next(), piped_above.next()) else { return false };
        is_short && pipes(header) == pipes(self.entry)
    }

    /// Under a line just like it, it may as well be the second of two rows of empty cells.
    fn short_delimiter(&self) -> Role {
        let is_repeat = self.above.last().is_some_and(|header| header.text == self.entry.text);
        if is_repeat { Role::Doubtful } else { Role::Border }
    }

    /// A rule is cells if it is as wide as the rows, or nearly so where its symbol is a cell too.
    fn is_marked_row(&self) -> bool {
        let cells = self.entry.own_cells();
        let mark = items(self.entry.text).next().map_or("", |word| &word[..1]);
        let is_twin =
            |other: &Entry| other.appearance == Appearance::Rule && other.text.contains(mark);
        let has_twin = self.above.last().is_some_and(is_twin) || self.below.is_some_and(is_twin);
        let is_padded = self.entry.text.ends_with("  ");
        let is_as_wide = |model: &&Entry| {
            let model_cells = model.own_cells();
            let is_cell_too = has_twin
                || model_cells.contains(&mark)
                || self.entry.is_split() && model.is_split();
            // A square is two rows high, so no game of letters empties one row and no other cell.
            let could_be_left = is_cell_too || !has_letters(model);
            could_be_left && cells.len().abs_diff(model_cells.len()) <= usize::from(is_cell_too)
                || is_padded && model.text.contains("  ")
        };
        (could_be_empty(mark) || self.entry.is_split() || is_padded)
            && self.models.iter().any(is_as_wide)
    }
}

fn width_difference(entry: &Entry, model: &Entry) -> usize {
    entry.own_cells().len().abs_diff(model.own_cells().len())
}

fn pipes(entry: &Entry) -> usize {
    entry.text.matches('|').count()
}

fn has_blank_cells(model: &Entry) -> bool {
    model.text.trim_start().contains("   ") && !items(model.text).any(could_be_empty)
}

fn has_letters(model: &Entry) -> bool {
    model.text.contains(|symbol: char| symbol.is_ascii_alphabetic())
}

fn is_blank_row(entry: &Entry, model: &Entry) -> bool {
    if entry.is_split() {
        return model.form == Form::Line
            && (width_difference(entry, model) <= 1 || entry.text.contains('|'));
    }
    // An empty cell is a space, or nothing between two spaces.
    let is_spaced = items(model.text).all(is_cell) && (model.is_split() || has_letters(model));
    let cell_width = 1 + usize::from(is_spaced);
    let is_near = |length: usize| entry.text.len().abs_diff(length) <= cell_width;
    let is_as_long = is_near(model.text.chars().count())
        || is_spaced && is_near(model.text.matches(' ').count());
    let is_bare = model.form == Form::Line && separator_of(model.text.trim()).is_none();
    is_bare && (is_as_long || has_blank_cells(model))
}

fn is_narrow_row(entry: &Entry, model: &Entry) -> bool {
    let is_as_wide = entry.is_split() == model.is_split() && width_difference(entry, model) == 0;
    let is_padded = entry.text.trim() != entry.text || entry.text.contains("  ");
    let is_padded_alike =
        is_padded && (entry.text.len() == model.text.len() || has_blank_cells(model));
    if model.form != Form::Line || entry.text.contains([')', ']']) {
        false
    } else if entry.text.contains('#') {
        is_as_wide && model.text.contains('#')
    } else if has_letters(model) {
        is_as_wide && !entry.is_split() || is_padded_alike
    } else if entry.is_split() {
        // No board of ids is one cell wide or high.
        is_as_wide || is_padded_alike || items(entry.text).any(|item| item == "1")
    } else {
        // With a digit for each cell there are at most nine pieces, so three digits are no answer.
        is_as_wide || is_padded_alike || !model.is_split() && entry.text.trim().len() > 2
    }
}

/// `BOARD`, above rows of five capitals.
fn is_title_or_row(entry: &Entry, model: &Entry) -> bool {
    let word = entry.text.trim();
    let is_in_same_case =
        if has_word(model.text) { word == word.to_lowercase() } else { !has_word(word) };
    is_title(word)
        && has_letters(model)
        && is_in_same_case
        && !model.is_split()
        && width_difference(entry, model) == 0
}

#[derive(PartialEq)]
enum Kind {
    Empty,
    Capital,
    Number,
}

fn kind(cell: &str) -> Option<Kind> {
    match unquoted(cell) {
        "" => None,
        cell if could_be_empty(cell) => Some(Kind::Empty),
        cell if is_capital(cell) => Some(Kind::Capital),
        cell => is_number(cell).then_some(Kind::Number),
    }
}

fn is_row_with_slip(entry: &Entry, model: &Entry) -> bool {
    if pipes(entry) > 0 && pipes(model) > 0 {
        let labels = || fields(entry.text, '|').filter(|field| !field.is_empty());
        let is_header = pipes(entry) == pipes(model)
            && labels().count() + 2 >= pipes(entry)
            && labels().all(has_name);
        return !is_header;
    }
    let is_broken_tag = pipes(model) > 0 && entry.text.contains(['<', '>']);
    let cells = entry.own_cells();
    let model_cells = model.own_cells();
    let kinds: Vec<_> = model_cells.iter().filter_map(|cell| kind(cell)).collect();
    let is_good =
        |cell: &&&str| kind(cell).is_some_and(|kind| kind != Kind::Number || kinds.contains(&kind));
    let good = cells.iter().filter(is_good).count();
    let width = model_cells.len();
    let is_mostly_good = 2 * good >= width && cells.len().abs_diff(width) <= 1
        || good > 1 && good + 1 >= width && !entry.is_split();
    let is_separated_alike = separator_of(entry.text).is_some() && cells.len() == width && good > 0;
    // In small letters it may be a row typed without Caps Lock.
    let is_word_as_wide =
        !entry.is_split() && entry.text.is_ascii() && has_letters(model) && cells.len() == width;
    // A Korean keyboard joins up to three keys into a syllable.
    let is_korean_row = entry.text.contains(is_jamo)
        && has_letters(model)
        && (cells.len()
            ..=3 * cells.len() - 2 * entry.text.matches(is_jamo).count().min(cells.len()))
            .contains(&width);
    let holds_row =
        !model.is_split() && items(entry.text).any(|word| is_capitals(word) && word.len() == width);
    let has_title = items(entry.text).any(|word| is_title(word.trim_end_matches(':')));
    let is_same_form = entry.is_split() == model.is_split();
    !has_title
        && (is_broken_tag
            || holds_row
            || is_same_form
                && (is_mostly_good || is_separated_alike || is_word_as_wide || is_korean_row))
}
