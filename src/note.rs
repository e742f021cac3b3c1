//! Remarks on input that was accepted.

use crate::error::excerpt;
use serde::Serialize;
use std::fmt::Display;

/// Something worth knowing about a board that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// A stable name, such as `"unofficial"` or `"size_mismatch"`.
    pub code: &'static str,
    /// An English sentence.
    pub message: String,
    details: Details,
}

/// What the page needs to write the sentence in another language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Details {
    found: String,
}

impl Note {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), details: Details { found: String::new() } }
    }

    pub(crate) fn found(mut self, found: impl ToString) -> Self {
        self.details.found = found.to_string();
        self
    }
}

/// What the reader had to interpret or leave out.
#[derive(Clone, Copy, Debug)]
pub enum Remark {
    Commented,
    EmptyMark,
    Indices,
    Margin,
    PuzzleAssumed,
    Shapes,
    SizeMismatch,
    Skipped,
}

impl Remark {
    pub fn found(self, found: impl Display) -> Note {
        let found = excerpt(found);
        match self {
            Self::Commented => Note::new("commented", "Rows that are commented out were read too."),
            Self::EmptyMark => {
                Note::new("empty_mark", format!("“{found}” was read as an empty cell."))
            }
            Self::Indices => Note::new("indices", "Row and column headings were left out."),
            Self::Margin => Note::new(
                "margin",
                "Blanks along the board's edge were left out. If they are cells, write dots.",
            ),
            Self::PuzzleAssumed => Note::new(
                "puzzle_assumed",
                "With no tile to tell by, it was read as Friends 4 Block.",
            ),
            Self::Shapes => {
                Note::new("shapes", format!("{found} tables of single shapes were left out."))
            }
            Self::SizeMismatch => Note::new(
                "size_mismatch",
                format!("The stated size is {found}, but the rows make another. The rows win."),
            ),
            Self::Skipped => {
                Note::new("skipped", format!("“{found}” was left out, as no part of the board."))
            }
        }
        .found(found)
    }
}

impl From<Remark> for Note {
    fn from(remark: Remark) -> Self {
        remark.found("")
    }
}
