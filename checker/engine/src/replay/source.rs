//! The program's text, by the ranges that a recording names.

use super::recording::Span;
use std::ops::RangeInclusive;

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

    pub fn text(&self, Span(start, end): Span) -> String {
        String::from_utf16_lossy(self.units.get(start as usize..end as usize).unwrap_or(&[]))
    }

    /// Counted from 1.
    pub fn span_of_line(&self, line: u32) -> Span {
        let start_of =
            |index: usize| self.line_starts.get(index).copied().unwrap_or(self.units.len() as u32);
        Span(start_of((line as usize).saturating_sub(1)), start_of(line as usize))
    }

    /// The one that it starts on, counted from 1.
    pub fn line(&self, Span(start, _): Span) -> u32 {
        self.line_starts.partition_point(|&line_start| line_start <= start) as u32
    }

    pub fn lines(&self, span: Span) -> RangeInclusive<u32> {
        self.line(span)..=self.line(Span(span.1.saturating_sub(1), span.1))
    }
}
