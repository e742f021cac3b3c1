//! What a recorder reports: raw facts about one run, with nothing in them about any puzzle.
//!
//! This file and `event.rs` are the format's one definition, and `tests/conformance` holds each
//! recorder to it. It is internal, and no stored format.

use super::code::Code;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Debug, Default, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    /// Each event is an index into `codes`, and then that code's numbers.
    #[serde(deserialize_with = "copied_apart")]
    #[tsify(type = "Int32Array")]
    pub events: Vec<i32>,
    /// The recorder's own numbering, so that no number has to agree between two languages.
    pub codes: Vec<Code>,
    /// Values as source code writes them, but with every string in single quotes.
    pub tokens: Vec<String>,
    /// The same for one program, however much detail is recorded. Not so the sites.
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
    /// Whether a negative index counts from the end.
    pub wraps: bool,
    /// Whether a limit stopped the run.
    pub is_cut: bool,
}

/// There may be millions of events, and serde would fetch them one call at a time.
fn copied_apart<'de, D: Deserializer<'de>>(events: D) -> Result<Vec<i32>, D::Error> {
    IgnoredAny::deserialize(events)?;
    Ok(Vec::new())
}

/// An index into [`Recording::tokens`].
pub type Token = u32;

impl Recording {
    pub fn token(&self, token: Token) -> &str {
        self.tokens.get(token as usize).map_or("?", String::as_str)
    }
}

/// A range of the source, in UTF-16 units: where it starts, and just past its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, tsify::Tsify)]
pub struct Span(pub u32, pub u32);

impl Span {
    pub fn contains(self, inner: Self) -> bool {
        self.0 <= inner.0 && inner.1 <= self.1
    }
}

#[derive(Debug, Deserialize, tsify::Tsify)]
pub struct Variable {
    pub name: String,
    /// The function whose calls each have their own. 0 is the file, which fields belong to too.
    pub scope: u32,
    /// Where its name means it.
    pub span: Span,
}

/// A part of the source that events can name.
#[derive(Debug, Deserialize, tsify::Tsify)]
pub struct Site {
    pub role: Role,
    /// Of a statement with a body, the head alone.
    pub span: Span,
    /// Of a function or a loop: all of it. Of a choice: all of it, and what runs if it is true. Of a
    /// `return`: its result, if it has one. Of an index or a sweep: what is reached into, and each index.
    #[serde(default)]
    pub inner: Vec<Span>,
    /// Of a step, less its body: the names that it reads, and those that it gives a value.
    #[serde(default)]
    pub reads: Vec<String>,
    #[serde(default)]
    pub sets: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    // These are run as steps.
    Function,
    Statement,
    /// A `break` or a `continue`.
    Jump,
    Return,
    /// An `if`.
    Choice,
    Loop,
    /// A loop over the items of something.
    Each,
    /// A comprehension, which takes a step for each element.
    Element,
    // These have values.
    Name,
    Call,
    Comparison,
    /// An `and`, an `or` or a `not`.
    Logic,
    Operation,
    /// `board[i][j]`, `board[i][j:j + 2]` or `cells[key]`, to read it or to write it.
    Read,
    Write,
    /// A row that is read whole, or walked by a loop.
    Sweep,
}

impl Role {
    pub fn is_step(self) -> bool {
        use Role::*;
        matches!(self, Function | Choice | Loop | Each | Element) || self.is_simple()
    }

    /// A statement with no body.
    pub fn is_simple(self) -> bool {
        matches!(self, Self::Statement | Self::Jump | Self::Return)
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::Loop | Self::Each)
    }
}

impl Site {
    /// A statement with its body.
    pub fn extent(&self) -> Span {
        match self.role {
            Role::Function | Role::Choice | Role::Loop | Role::Each => self.base(),
            _ => self.span,
        }
    }

    /// What a `return` gives back.
    pub fn result(&self) -> Option<Span> {
        self.inner.first().copied().filter(|_| self.role == Role::Return)
    }

    /// The `board` of `board[i][j]`.
    pub fn base(&self) -> Span {
        self.inner.first().copied().unwrap_or(self.span)
    }

    pub fn indices(&self) -> &[Span] {
        self.inner.get(1..).unwrap_or(&[])
    }
}
