//! The list of entries as it grows, and what is kept between one entry and the next.

use crate::parse::lenient::entry::{Appearance, Entry, Form, Stated};
use crate::parse::lenient::lines::{Line, Piece};
use crate::parse::lenient::words::{SEPARATORS, figure, items, split_unquoted, unquoted};

/// More lines of prose in a row than this, or more words before a row, tell nothing more.
const ENOUGH_PROSE: usize = 8;

#[derive(Default)]
pub struct List<'a> {
    entries: Vec<Entry<'a>>,
    /// What has been seen since the last entry, ready for the next.
    pub next: Entry<'a>,
    depth: usize,
    /// The depth of the last entry, and the least depth since.
    last_depth: usize,
    least_depth: usize,
}

impl<'a> List<'a> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn start_line(&mut self, line: &Line) {
        self.next.starts_table |= line.after_fence;
        self.next.commented = line.commented;
        self.next.lead.clear();
    }

    pub fn reach(&mut self, piece: &Piece) {
        self.depth = piece.depth;
        self.least_depth = self.least_depth.min(piece.depth);
    }

    pub fn add_lead(&mut self, words: impl Iterator<Item = &'a str>) {
        let room = ENOUGH_PROSE.saturating_sub(self.next.lead.len());
        self.next.lead.extend(words.filter(|word| word.contains(char::is_alphabetic)).take(room));
    }

    /// Labels count up (`row1 =`, `row2 =`), so their numbers are no part of the lead.
    pub fn add_label(&mut self, label: &'a str) {
        let is_dropped = |symbol: char| symbol.is_ascii_digit() || symbol == ':' || symbol == '=';
        self.add_lead(items(label).map(|word| word.trim_matches(is_dropped)));
    }

    /// A size is `m = 4`, `n = 5`, or two numbers in a row.
    pub fn note_sizes(&mut self, text: &str) {
        let stated = &mut self.next.stated;
        let mut before = None;
        for field in split_unquoted(text, |symbol| SEPARATORS.contains(&symbol)) {
            let (label, value) = field.rsplit_once(['=', ':']).unwrap_or(("", field));
            let number = figure(value.trim());
            match (items(label).last().map(unquoted), number) {
                (None, Some(_)) if before.is_some() => *stated = [before, number],
                (Some("m"), Some(_)) => stated[0] = number,
                (Some("n"), Some(_)) => stated[1] = number,
                _ => {}
            }
            before = number;
        }
    }

    pub fn push_row(&mut self, text: &'a str, form: Form) {
        self.push(text, form, Appearance::Row);
    }

    /// A line with no row in it. The size that it states is kept for the row after it.
    pub fn push_aside(&mut self, line: &'a str, appearance: Appearance) {
        let is_sentence = |entry: &Entry| {
            matches!(entry.appearance, Appearance::Words | Appearance::Code)
                && entry.text.trim().contains(' ')
        };
        if self
            .entries
            .last_chunk::<ENOUGH_PROSE>()
            .is_some_and(|last| last.iter().all(is_sentence))
        {
            self.entries.pop();
        }
        let stated: Stated = self.next.stated;
        self.next.lead.clear();
        self.push(line, Form::Line, appearance);
        self.next.stated = stated;
    }

    pub fn push(&mut self, text: &'a str, form: Form, appearance: Appearance) {
        self.close_last();
        let following = Entry { commented: self.next.commented, ..Entry::default() };
        let seen = std::mem::replace(&mut self.next, following);
        let opened = self.depth - self.least_depth;
        self.entries.push(Entry { text, form, appearance, opened, ..seen });
        self.last_depth = self.depth;
        self.least_depth = self.depth;
    }

    pub fn finish(mut self) -> Vec<Entry<'a>> {
        self.close_last();
        self.entries
    }

    fn close_last(&mut self) {
        if let Some(last) = self.entries.last_mut() {
            last.closed = self.last_depth - self.least_depth;
        }
    }
}
