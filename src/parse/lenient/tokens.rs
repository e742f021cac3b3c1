//! The tokenizer: words, strings and separators, nested by their brackets.

use super::limits::{self, Tally};
use crate::error::Result;

#[derive(Debug)]
pub enum Token<'a> {
    Word(&'a str),
    Quoted(&'a str),
    Group(Group<'a>),
    /// `,` `;` `|` or a tab.
    Separator(u8),
    /// `:` or `=`.
    Label,
    Slash,
    /// The marks that comment out the line they start.
    Comment,
    LineEnd,
}

impl<'a> Token<'a> {
    pub fn text(&self) -> Option<&'a str> {
        if let Self::Word(text) | Self::Quoted(text) = *self { Some(text) } else { None }
    }
}

#[derive(Debug, Default)]
pub struct Group<'a> {
    /// `[`, `{` or `(`. None for the whole text, a block comment or a multi-line string.
    pub bracket: Option<u8>,
    /// Whether no space comes before it, as in a call or a subscript.
    pub attached: bool,
    pub tokens: Vec<Token<'a>>,
    pub tally: Tally,
}

struct Tokenizer<'a> {
    text: &'a str,
    at: usize,
    current: Group<'a>,
    outer: Vec<Group<'a>>,
    /// Whether this line has had nothing but comment marks so far.
    fresh_line: bool,
    count: usize,
}

pub fn tree(text: &str) -> Result<Group<'_>> {
    let (current, outer) = (Group::default(), Vec::new());
    let mut tokenizer = Tokenizer { text, at: 0, current, outer, fresh_line: true, count: 0 };

    while tokenizer.at < text.len() {
        tokenizer.step();

        limits::check(&tokenizer.current, tokenizer.outer.len(), tokenizer.count)?;
    }
    while !tokenizer.outer.is_empty() {
        tokenizer.close();
    }
    Ok(tokenizer.current)
}

impl<'a> Tokenizer<'a> {
    fn step(&mut self) {
        let rest = &self.text[self.at..];
        let starts =
            |marks: &[&str]| marks.iter().find(|mark| rest.starts_with(**mark)).map(|m| m.len());
        let first = rest.as_bytes()[0];
        let (length, token) = match first {
            b' ' => (1, None),
            b'\n' => (1, Some(Token::LineEnd)),
            b',' | b';' | b'|' | b'\t' => (1, Some(Token::Separator(first))),
            b':' | b'=' => (1, Some(Token::Label)),
            _ if first.is_ascii_alphanumeric() => word(rest),
            b'`' if !rest.starts_with("``")
                && !self.in_fence()
                && quoted(rest, '`').1.is_some() =>
            {
                quoted(rest, '`')
            }
            _ => {
                if let Some(length) = starts(&["```", "`", "\"\"\"", "'''", "/*", "*/"]) {
                    self.fence(rest);
                    // Markdown names the language after its fence.
                    let name = rest[length..]
                        .bytes()
                        .take_while(|byte| byte.is_ascii_lowercase() || *byte == b'+');
                    (length + if rest.starts_with("```") { name.count() } else { 0 }, None)
                } else if let Some(length) = starts(&["//", "#"]) {
                    self.comment(rest, length)
                } else if self.fresh_line
                    && (first == b'>' || rest.starts_with("* ") && self.in_fence())
                {
                    (1, None)
                } else {
                    self.punctuation(rest)
                }
            }
        };
        self.at += length;
        if let Some(token) = token {
            self.push(token);
        }
    }

    fn push(&mut self, token: Token<'a>) {
        match token {
            Token::LineEnd => self.fresh_line = true,
            Token::Comment | Token::Separator(b'\t') => {}
            _ => self.fresh_line = false,
        }
        let before = self.current.tokens.len();
        limits::push(&mut self.current, token);
        self.count = self.count + self.current.tokens.len() - before;
    }

    /// A mark that starts its line hides nothing; one after code hides the rest of the line.
    fn comment(&self, rest: &'a str, length: usize) -> (usize, Option<Token<'a>>) {
        let remark = rest[length..].starts_with([' ', '\n']) || length > 1;
        let in_list = matches!(self.text.as_bytes()[..self.at].last(), Some(b'[' | b'\t' | b' '));
        if self.fresh_line {
            (length, Some(Token::Comment))
        } else if !remark && in_list && rest[length..].starts_with([',', ']', '\t']) {
            word(rest)
        } else {
            (rest.find('\n').unwrap_or(rest.len()), None)
        }
    }

    fn punctuation(&mut self, rest: &'a str) -> (usize, Option<Token<'a>>) {
        match rest.as_bytes()[0] {
            bracket @ (b'[' | b'{' | b'(') => self.open(Some(bracket)),
            b']' | b'}' | b')' if self.current.bracket.is_some() => self.close(),
            b']' | b'}' | b')' => {}
            b'/' => return (1, Some(Token::Slash)),
            quote @ (b'"' | b'\'') => return quoted(rest, quote.into()),
            _ => return word(rest),
        }
        (1, None)
    }

    /// Opens or closes a block comment or a multi-line string, in which lines count as they do outside.
    fn fence(&mut self, rest: &str) {
        if self.in_fence() && !rest.starts_with("/*") {
            while self.current.bracket.is_some() {
                self.close();
            }
            self.close();
        } else if !rest.starts_with("*/") {
            let fresh_line = self.fresh_line;
            self.open(None);
            self.fresh_line = fresh_line;
        }
    }

    fn in_fence(&self) -> bool {
        self.outer.iter().chain([&self.current]).skip(1).any(|group| group.bracket.is_none())
    }

    fn open(&mut self, bracket: Option<u8>) {
        let inner =
            Group { bracket, attached: !self.text[..self.at].ends_with(' '), ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.current, inner));
        self.fresh_line = false;
    }

    fn close(&mut self) {
        if let Some(outer) = self.outer.pop() {
            let inner = std::mem::replace(&mut self.current, outer);
            match (self.current.tokens.last_mut(), &inner.tokens[..]) {
                // NumPy prints a cell of a list as `np.int64(3)` or `np.str_('A')`.
                (Some(Token::Word(name)), &[Token::Word(cell) | Token::Quoted(cell)])
                    if name.starts_with("np.") =>
                {
                    *name = cell
                }
                _ => self.push(Token::Group(inner)),
            }
        }
    }
}

/// A quote that is never closed, or that holds brackets, is passed over: the board may be inside.
fn quoted(rest: &str, quote: char) -> (usize, Option<Token<'_>>) {
    match rest[1..].find([quote, '\n', '[', '{']) {
        Some(end) if rest[1 + end..].starts_with(quote) => {
            (end + 2, Some(Token::Quoted(&rest[1..=end])))
        }
        _ => (1, None),
    }
}

fn word(rest: &str) -> (usize, Option<Token<'_>>) {
    let bytes = rest.as_bytes();
    let ends = |at: &usize| {
        b" \n\t,;|:=/[]{}()\"`".contains(&bytes[*at]) || bytes[*at..].starts_with(b"*/")
    };
    let end = (1..bytes.len()).find(ends).unwrap_or(bytes.len());
    let text = rest[..end].trim_end_matches('\'');
    (text.len().max(1), Some(Token::Word(text)))
}
