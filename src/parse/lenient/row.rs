//! A row as it stood in the text.

use super::words::{could_be_row, figure, is_nothing, is_prose, is_title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A line or a string outside any list, which may yet prove to be a title or a size.
    Loose,
    /// A string in a list or a call.
    Listed,
    /// Cells in brackets of their own.
    Bracketed,
    /// The same, as the only row of an outer list.
    Wrapped,
}

/// The height and the width, as far as the text gives them.
pub type Stated = [Option<usize>; 2];

#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// Its cells, with `""` for a blank; or one string that holds them all.
    pub parts: Vec<&'a str>,
    pub form: Form,
    pub commented: bool,
    pub blank_lines_above: usize,
    /// The size stated just before it.
    pub stated: Stated,
}

/// The one or two numbers that these parts are, as in `4`, `4 5` or `4x5`.
pub fn figures(parts: &[&str]) -> Option<Vec<usize>> {
    let numbers = parts.iter().flat_map(|part| part.split('x')).filter(|text| !text.is_empty());
    let numbers: Vec<_> = numbers.map(figure).collect::<Option<_>>()?;
    (matches!(numbers.len(), 1 | 2) && numbers.iter().all(|&number| number < 1000))
        .then_some(numbers)
}

impl<'a> Row<'a> {
    pub fn is_bracketed(&self) -> bool {
        matches!(self.form, Form::Bracketed | Form::Wrapped)
    }

    pub fn width(&self) -> usize {
        match self.parts[..] {
            [text] if !self.is_bracketed() => text.chars().count(),
            _ => self.parts.len(),
        }
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.parts.iter().filter(|part| !is_nothing(part)).flat_map(|part| part.bytes())
    }

    pub fn loose_word(&self) -> Option<&'a str> {
        (self.form == Form::Loose && self.parts.len() == 1).then(|| self.parts[0])
    }

    /// A size or an answer, on a line of its own.
    pub fn could_be_figures(&self) -> bool {
        let blanks = self.parts.iter().filter(|part| part.is_empty()).count();
        self.form == Form::Loose && blanks < 2 && figures(&self.parts).is_some()
    }

    pub fn could_be_words(&self) -> bool {
        let odd = |word| is_title(word) || is_prose(word) || !could_be_row(word);
        self.loose_word().is_some_and(odd) || self.form == Form::Loose && self.parts == ["m", "n"]
    }
}
