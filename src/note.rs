//! Remarks on input that was accepted.

use crate::error::excerpt;
use crate::puzzle::Rules;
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
    remark: Remark,
    found: String,
}

/// What the reader had to interpret or leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Remark {
    Commented,
    EmptyMark,
    Indices,
    Margin,
    PuzzleAssumed,
    Shapes,
    SizeMismatch,
    Skipped,
    Unofficial,
}

impl Remark {
    pub fn found(self, found: impl Display) -> Note {
        let found = excerpt(found);
        let message = match self {
            Self::Commented => "Rows that are commented out were left out.".into(),
            Self::EmptyMark => format!("“{found}” was read as an empty cell."),
            Self::Indices => "Row and column headings were left out.".into(),
            Self::Margin => {
                "Blanks along the board's edge were left out. If they are cells, write dots.".into()
            }
            Self::PuzzleAssumed => {
                "With no tile to tell by, it was read as Friends 4 Block.".into()
            }
            Self::Shapes => format!("{found} tables of single shapes were left out."),
            Self::SizeMismatch => {
                format!("The stated size is {found}, but the rows make another. The rows win.")
            }
            Self::Skipped => format!("“{found}” was left out, as no part of the board."),
            Self::Unofficial => "This board plays, but the problem itself allows only".into(),
        };
        Note { code: self.code(), message, details: Details { remark: self, found } }
    }

    fn code(self) -> &'static str {
        match self {
            Self::Commented => "commented",
            Self::EmptyMark => "empty_mark",
            Self::Indices => "indices",
            Self::Margin => "margin",
            Self::PuzzleAssumed => "puzzle_assumed",
            Self::Shapes => "shapes",
            Self::SizeMismatch => "size_mismatch",
            Self::Skipped => "skipped",
            Self::Unofficial => "unofficial",
        }
    }
}

impl Note {
    pub(crate) fn unofficial<R: Rules>() -> Self {
        let note = Remark::Unofficial.found(R::NAME);
        Self { message: format!("{} {}.", note.message, R::OFFICIAL), ..note }
    }
}

impl From<Remark> for Note {
    fn from(remark: Remark) -> Self {
        remark.found("")
    }
}
