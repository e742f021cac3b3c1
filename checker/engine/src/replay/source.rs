//! The program's text, by the ranges that a recording names.

use super::recording::Span;

pub struct Source {
    units: Vec<u16>,
    line_starts: Vec<u32>,
}

impl Source {
    pub fn new(code: &str) -> Self {
        let units: Vec<u16> = code.encode_utf16().collect();
        let after_line_ends = (1..).zip(&units).filter(|&(_, &unit)| unit == u16::from(b'\n'));
        let line_starts = [0].into_iter().chain(after_line_ends.map(|(at, _)| at)).collect();
        Self { units, line_starts }
    }

    pub fn whole(&self) -> String {
        String::from_utf16_lossy(&self.units)
    }

    pub fn text(&self, Span(start, end): Span) -> String {
        String::from_utf16_lossy(self.units.get(start as usize..end as usize).unwrap_or(&[]))
    }

    /// The one that it starts on, counted from 1.
    pub fn line(&self, Span(start, _): Span) -> u32 {
        self.line_starts.partition_point(|&line_start| line_start <= start) as u32
    }

    pub fn last_line(&self, Span(_, end): Span) -> u32 {
        self.line(Span(end.saturating_sub(1), end))
    }
}

/// Its names, keywords and numbers.
pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |symbol: char| !symbol.is_alphanumeric() && symbol != '_' && symbol != '$';
    text.split(is_between).filter(|word| !word.is_empty())
}

pub fn numbers_of(text: &str) -> impl Iterator<Item = i32> {
    let is_between = |symbol: char| !symbol.is_ascii_digit() && symbol != '-';
    text.split(is_between).filter_map(|word| word.parse().ok())
}
