//! Step 2. Cuts the text into lines, and each line into pieces at its brackets.
//!
//! There is no tree. Two brackets stand between any two rows of a list, so a row that has lost one
//! is still a piece by itself.

use super::words::{
    QUOTES, SEPARATORS, has_name, has_word, is_capitals, is_cell, items, leading_string, parts,
    split_label,
};
use crate::error::{Cause, Result};
use crate::grid::MAX_SIDE;

const MAX_DEPTH: usize = 64;
const MAX_PIECES_IN_A_LINE: usize = 128 * MAX_SIDE;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
/// Lines between two of these count as they do outside, but make no table with their neighbours.
const FENCES: [&str; 4] = ["```", "\"\"\"", "'''", "`"];

/// A line, less its comments. A row of cells that wraps inside its brackets stays on one.
#[derive(Debug, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub pieces: Vec<Piece<'a>>,
    /// Whether `//` or the like started it. A `#` stays in the text, as it may be a cell.
    pub commented: bool,
    /// Whether a fence stands just before it, or ends it.
    pub after_fence: bool,
    pub before_fence: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub start: Edge,
    pub end: Edge,
    pub depth: usize,
    /// The innermost open bracket.
    pub within: Option<Bracket>,
}

impl Piece<'_> {
    /// Whether it is inside square brackets that are no subscript.
    pub fn is_in_list(&self) -> bool {
        self.within.is_some_and(|bracket| bracket.symbol == '[' && !bracket.attached)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Line,
    Opener,
    Closer,
}

#[derive(Clone, Copy, Debug)]
pub struct Bracket {
    pub symbol: char,
    /// Whether it touches a name, as in a call or a subscript.
    pub attached: bool,
    /// Whether it starts the first item of another list, as in `[[`.
    pub doubled: bool,
}

pub struct Lines<'a> {
    text: &'a str,
    at: usize,
    open: Vec<Bracket>,
    /// The kinds of bracket that the text both opens and closes. Any other is a stray character.
    paired: Vec<(char, char)>,
    has_backticks: bool,
    in_block_comment: bool,
    after_fence: bool,
}

pub fn lines(text: &str) -> Lines<'_> {
    let is_paired = |&(opener, closer): &(char, char)| {
        let in_empty_lists = if opener == '[' { text.matches("[]").count() } else { 0 };
        let count = |bracket: char| text.matches(bracket).count() - in_empty_lists;
        count(opener) > 0 && count(closer) > 0 || count(opener) > MAX_DEPTH
    };
    Lines {
        text,
        at: 0,
        open: Vec::new(),
        paired: BRACKETS.into_iter().filter(is_paired).collect(),
        has_backticks: text.matches('`').nth(1).is_some(),
        in_block_comment: false,
        after_fence: false,
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Result<Line<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.at < self.text.len()).then(|| self.line())
    }
}

impl<'a> Lines<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn line(&mut self) -> Result<Line<'a>> {
        let commented = self.skip_comment_marks();
        let line_start = self.at;
        let mut pieces = Vec::new();
        let mut start = Edge::Line;
        loop {
            let text = self.take_piece(start, line_start);
            let depth = self.open.len();
            let within = self.open.last().copied();
            let end = self.take_bracket();
            pieces.push(Piece { text, start, end, depth, within });
            start = end;
            if self.open.len() > MAX_DEPTH {
                return Err(Cause::TooDeep.into());
            } else if pieces.len() > MAX_PIECES_IN_A_LINE {
                return Err(Cause::TooManyCells.into());
            } else if end == Edge::Line {
                break;
            }
        }
        let text = &self.text[line_start..self.at];
        let after_fence = self.after_fence;
        self.after_fence = self.take_line_end();
        Ok(Line { text, pieces, commented, after_fence, before_fence: self.after_fence })
    }

    /// A mark that starts its line hides nothing, so that a commented-out board counts.
    fn skip_comment_marks(&mut self) -> bool {
        let mut commented = false;
        loop {
            let rest = self.rest().trim_start_matches([' ', '\t']);
            let star = if self.in_block_comment { rest.strip_prefix("* ") } else { None };
            let Some(after) = rest.strip_prefix("//").or(rest.strip_prefix('>')).or(star) else {
                return commented;
            };
            commented |= rest.starts_with("//");
            self.at = self.text.len() - after.trim_start_matches('/').len();
        }
    }

    fn take_piece(&mut self, start: Edge, line_start: usize) -> &'a str {
        let from = self.at;
        if start == Edge::Opener {
            self.skip_until(|_, rest| rest.starts_with("//") || rest.starts_with("# "));
            if self.starts_with_bracket() && is_wrapped_row(&self.text[from..self.at]) {
                return &self.text[from..self.at];
            }
            self.at = from;
        }
        let text = self.text;
        self.skip_until(|at, rest| {
            rest.starts_with('\n') || starts_comment(&text[line_start..at], rest)
        });
        &text[from..self.at]
    }

    /// Goes on to the next bracket or fence, or to where `stops` says, but not into a string.
    fn skip_until(&mut self, stops: impl Fn(usize, &str) -> bool) {
        while let Some(symbol) = self.rest().chars().next() {
            let rest = self.rest();
            if self.starts_with_bracket() || self.fence().is_some() || stops(self.at, rest) {
                return;
            }
            let whole = leading_string(rest).or(rest.starts_with("[]").then_some("[]"));
            self.at += whole.map_or(symbol.len_utf8(), str::len);
        }
    }

    /// `[]` is a word: an empty cell, or part of a type.
    fn starts_with_bracket(&self) -> bool {
        let rest = self.rest();
        self.paired.iter().any(|&(opener, closer)| rest.starts_with([opener, closer]))
            && !rest.starts_with("[]")
    }

    fn take_bracket(&mut self) -> Edge {
        if !self.starts_with_bracket() {
            return Edge::Line;
        }
        let Some(symbol) = self.rest().chars().next() else {
            return Edge::Line;
        };
        let before = &self.text[..self.at];
        self.at += 1;
        if !BRACKETS.iter().any(|&(opener, _)| opener == symbol) {
            self.open.pop();
            return Edge::Closer;
        }
        let attached =
            before.ends_with(|last: char| last.is_alphanumeric() || "_])".contains(last));
        let doubled = before.trim_end().ends_with(['[', '{']);
        self.open.push(Bracket { symbol, attached, doubled });
        Edge::Opener
    }

    fn fence(&self) -> Option<&'static str> {
        let rest = self.rest();
        if rest.starts_with("/*") {
            // In `AB/**`, the slash ends a row.
            let in_row =
                self.text[..self.at].ends_with(|last: char| last.is_alphanumeric() || last == '*');
            return (!in_row).then_some("/*");
        } else if rest.starts_with("*/") {
            return self.in_block_comment.then_some("*/");
        }
        let fence = FENCES.into_iter().find(|fence| rest.starts_with(fence))?;
        (fence != "`" || self.has_backticks && leading_string(rest).is_none()).then_some(fence)
    }

    /// Passes the comment, fence or line end at which a line stopped. True for a fence.
    fn take_line_end(&mut self) -> bool {
        let rest = self.rest();
        let Some(fence) = self.fence() else {
            self.at += rest.find('\n').map_or(rest.len(), |end| end + 1);
            return false;
        };
        if let Some(length) = remark_length(&self.text[..self.at], rest) {
            self.at += length;
            return false;
        }
        self.in_block_comment = fence == "/*";
        let after = &rest[fence.len()..];
        // Markdown names the language after its fence.
        let is_name =
            |symbol: char| fence == "```" && (symbol.is_ascii_lowercase() || symbol == '+');
        self.at = self.text.len() - after.trim_start_matches(is_name).len();
        true
    }
}

/// Cells inside brackets, which printers wrap over as many lines as they like.
fn is_wrapped_row(text: &str) -> bool {
    let cells =
        parts(text).filter(|part| part.split_whitespace().all(is_cell) || is_cell(part)).count();
    2 * cells >= parts(text).count() && !has_name(split_label(text).0)
}

/// A block comment that may stand among the rows: a few words, or an item that is out of its list.
fn remark_length(before: &str, text: &str) -> Option<usize> {
    let inside = text.strip_prefix("/*")?;
    let (remark, after) = inside.split_at(inside.find(['*', '\n'])?);
    if !after.starts_with("*/") {
        return None;
    }
    let could_hold_board = remark.contains(['[', '{', '"'])
        || items(remark).any(is_capitals)
        || remark.contains(['\'', '/', '\t', '(']) && !has_word(remark);
    let is_item = before.trim_end().ends_with(',') || remark.ends_with(',');
    (is_item || !could_hold_board).then_some("/*".len() + remark.len() + "*/".len())
}

/// Whether the rest of the line is a comment on what stands before it. A `#` may be a cell instead.
fn starts_comment(before: &str, rest: &str) -> bool {
    if let Some(remark) = rest.strip_prefix("//") {
        return remark.starts_with(' ') || !before.ends_with(char::is_alphanumeric);
    }
    let Some(remark) = rest.strip_prefix('#') else { return false };
    let code = before.trim_end_matches([' ', '\t', ',', ';']);
    let follows_string = code.ends_with(QUOTES) && code.len() < before.len();
    if follows_string || code.ends_with([')', ']', '}']) {
        let ends_cell = remark.starts_with(SEPARATORS) || remark.starts_with([']', '}', ')', '\n']);
        return !ends_cell && !remark.is_empty();
    }
    let mut words_before = code.rsplit([' ', '/']).filter(|word| !word.is_empty());
    let (Some(last_word), Some(remark)) = (words_before.next(), remark.strip_prefix(' ')) else {
        return false;
    };
    let first_word = remark.split([' ', '\n']).next().unwrap_or("");
    let follows_cells =
        !last_word.contains('#') && (last_word.contains(',') || words_before.next().is_some());
    before.ends_with(' ')
        && (is_capitals(last_word) || has_word(first_word) || has_name(first_word) && follows_cells)
}
