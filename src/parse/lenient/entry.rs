//! A stretch of text that may be a row, with what stands around it.

use super::words::{fields, figure, has_word, is_cell, is_title, items, separator_of, symbols};
use crate::grid::MAX_SIDE;

/// The height and the width, as far as the text gives them.
pub type Stated = [Option<usize>; 2];

#[derive(Clone, Debug, Default)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub form: Form,
    pub appearance: Appearance,
    /// The words before it, such as `rows.push_back`.
    pub lead: Vec<&'a str>,
    /// How many brackets open just before it, and close just after it.
    pub opened: usize,
    pub closed: usize,
    /// Whether a fence or a doubled bracket stands before it.
    pub starts_table: bool,
    pub empty_lines_above: usize,
    pub commented: bool,
    /// The size stated just before it.
    pub stated: Stated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// A line of its own, or a word on one.
    #[default]
    Line,
    /// A string, or an item of a list of them. Each of its blanks was meant.
    String,
    /// Cells in brackets of their own.
    Bracketed,
    /// The `* 2` or `+` after a list. Nothing is evaluated, so it is a bad row of that list.
    Operator,
}

/// What an entry seems to be by itself. Its neighbours settle all but the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Appearance {
    #[default]
    Row,
    /// Nothing but blanks or separators: a gap, or a row of empty cells.
    Blank,
    /// `-----` or `# # #`: a rule, or a row of empty cells.
    Rule,
    /// `+---+` or `|---|`, which belongs to a table but is no row of it.
    Border,
    /// One or two numbers: a size, an answer, or a narrow row.
    Figures,
    /// A title or a sentence, or a row with a slip in it.
    Words,
    /// A line of code or a labelled value, with no row in it.
    Code,
}

impl Appearance {
    pub fn of_line(text: &str) -> Self {
        let is_titled =
            items(text).next().is_some_and(|first| is_title(first.trim_matches(['[', ']', ':'])));
        if items(text).next().is_none() {
            Self::Blank
        } else if is_border(text.trim()) {
            Self::Border
        } else if items(text).all(|item| item.chars().all(|symbol| "-=_*#~+`".contains(symbol))) {
            Self::Rule
        } else if figures(text).is_some() {
            Self::Figures
        } else if has_word(text)
            || is_titled
            || is_title(&text.replace(' ', ""))
            || items(text).eq(["m", "n"])
        {
            Self::Words
        } else {
            Self::Row
        }
    }
}

fn is_border(line: &str) -> bool {
    let is_dashes = |field: &str| field.len() > 1 && field.chars().all(|c| "-:=+".contains(c));
    let is_boxed = line.starts_with('+') && line.ends_with('+') && line.contains(['-', '=']);
    (is_boxed || line.contains('|')) && fields(line, '|').all(is_dashes)
}

/// The numbers of a line such as `14`, `4 5`, `4x5` or `#1`. Blank cells or a 0 make it a row.
pub fn figures(line: &str) -> Option<Vec<usize>> {
    let inside = line.trim();
    let inside =
        inside.strip_prefix(['#', '[', '(']).unwrap_or(inside).trim_end_matches([']', ')']);
    let spaced_out = inside
        .split_once('x')
        .filter(|(height, width)| figure(height.trim()).and(figure(width.trim())).is_some());
    let numbers: Vec<_> = match spaced_out {
        Some((height, width)) => {
            [height, width].into_iter().map(|side| figure(side.trim())).collect::<Option<_>>()?
        }
        None => items(inside).take(3).map(figure).collect::<Option<_>>()?,
    };
    let blank_cells = |separator| fields(line, separator).filter(|field| field.is_empty()).count();
    let has_blank_cells =
        separator_of(line).map_or(0, blank_cells) > 1 || line.trim_start().contains("   ");
    let are_figures = numbers.len() == 1 || numbers.len() == 2 && !numbers.contains(&0);
    (are_figures && !has_blank_cells).then_some(numbers)
}

impl<'a> Entry<'a> {
    /// Whether separators or spaces part its cells, as far as it shows by itself.
    pub fn is_split(&self) -> bool {
        let is_one_word = items(self.text).nth(1).is_none();
        let has_blank_cells = separator_of(self.text).is_some() && items(self.text).all(is_cell);
        self.form == Form::Bracketed || !is_one_word || has_blank_cells
    }

    /// Its cells, as far as it shows them by itself. The table has the last word on how it splits.
    pub fn own_cells(&self) -> Vec<&'a str> {
        if self.form == Form::Operator {
            return vec![self.text.trim()];
        }
        let cells: &mut dyn Iterator<Item = &str> = match separator_of(self.text) {
            _ if !self.is_split() => &mut symbols(items(self.text).next().unwrap_or("")),
            Some(separator) => &mut fields(self.text, separator),
            None => &mut items(self.text),
        };
        cells.take(MAX_SIDE + 2).collect()
    }

    /// The brackets around it alone. A row of cells has a pair even if it has lost one of them.
    fn own_brackets(&self) -> usize {
        self.opened.min(self.closed).max(usize::from(self.form == Form::Bracketed))
    }

    pub fn opens_list(&self) -> bool {
        self.starts_table || self.opened > self.own_brackets()
    }

    pub fn closes_list(&self) -> bool {
        self.closed > self.own_brackets()
    }
}
