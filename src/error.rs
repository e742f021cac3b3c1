//! Why input was refused, and where.

use crate::grid::{Cell, MAX_SIDE};
use std::fmt::{self, Display};

pub type Result<T> = std::result::Result<T, Error>;

/// The stable kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// No cells at all.
    Empty,
    /// A row's length differs from the others'.
    Ragged,
    /// A Friends 4 Block cell is neither a letter nor empty.
    BadTile,
    /// A Block Game cell is not an integer in `0..=999_999`.
    BadId,
    /// The cells of one id are not one of the 12 shapes.
    BadShape,
    /// The text holds several boards.
    ManyBoards,
    /// The text can be read in two ways.
    Ambiguous,
    /// The board or the text is past the limits.
    TooLarge,
    /// The game has no such round.
    BadRound,
    /// An argument has the wrong type or form.
    BadArgument,
    /// A board in the compact form is damaged, or comes from a later version.
    BadLink,
}

impl ErrorCode {
    /// The code as JavaScript sees it, such as `"bad_tile"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Ragged => "ragged",
            Self::BadTile => "bad_tile",
            Self::BadId => "bad_id",
            Self::BadShape => "bad_shape",
            Self::ManyBoards => "many_boards",
            Self::Ambiguous => "ambiguous",
            Self::TooLarge => "too_large",
            Self::BadRound => "bad_round",
            Self::BadArgument => "bad_argument",
            Self::BadLink => "bad_link",
        }
    }
}

/// Finer than [`ErrorCode`] and free to change: each has its own sentence in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoCells,
    Ragged,
    Expression,
    BadTile,
    BadId,
    ExponentId,
    BadShape,
    StrayCell,
    RepeatedId,
    ManyBoards,
    MixedCase,
    RowOrNot,
    BlanksOrSpacing,
    TooManyCells,
    TooMuchText,
    TooDeep,
    BadRound,
    BadArgument,
    BadJson,
    BadCompact,
    NewerCompact,
}

impl Cause {
    /// Its code, and its key in the interface's catalogues.
    fn names(self) -> (ErrorCode, &'static str) {
        match self {
            Self::NoCells => (ErrorCode::Empty, "noCells"),
            Self::Ragged => (ErrorCode::Ragged, "ragged"),
            Self::Expression => (ErrorCode::Ragged, "expression"),
            Self::BadTile => (ErrorCode::BadTile, "badTile"),
            Self::BadId => (ErrorCode::BadId, "badId"),
            Self::ExponentId => (ErrorCode::BadId, "exponentId"),
            Self::BadShape => (ErrorCode::BadShape, "badShape"),
            Self::StrayCell => (ErrorCode::BadShape, "strayCell"),
            Self::RepeatedId => (ErrorCode::BadShape, "repeatedId"),
            Self::ManyBoards => (ErrorCode::ManyBoards, "manyBoards"),
            Self::MixedCase => (ErrorCode::Ambiguous, "mixedCase"),
            Self::RowOrNot => (ErrorCode::Ambiguous, "rowOrNot"),
            Self::BlanksOrSpacing => (ErrorCode::Ambiguous, "blanksOrSpacing"),
            Self::TooManyCells => (ErrorCode::TooLarge, "tooManyCells"),
            Self::TooMuchText => (ErrorCode::TooLarge, "tooMuchText"),
            Self::TooDeep => (ErrorCode::TooLarge, "tooDeep"),
            Self::BadRound => (ErrorCode::BadRound, "badRound"),
            Self::BadArgument => (ErrorCode::BadArgument, "badArgument"),
            Self::BadJson => (ErrorCode::BadArgument, "badJson"),
            Self::BadCompact => (ErrorCode::BadLink, "badCompact"),
            Self::NewerCompact => (ErrorCode::BadLink, "newerCompact"),
        }
    }

    pub fn error(self) -> Error {
        self.found("")
    }

    /// An error that quotes what was found.
    #[cold]
    pub fn found(self, found: impl Display) -> Error {
        let found = excerpt(found);
        Error(Box::new(Details {
            cause: self,
            found,
            expected: String::new(),
            row: None,
            col: None,
        }))
    }
}

/// Cut to a length that fits in a message.
pub fn excerpt(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some((cut, _)) = text.char_indices().nth(24) {
        text.truncate(cut);
        text.push('…');
    }
    text
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    cause: Cause,
    pub found: String,
    pub expected: String,
    row: Option<usize>,
    col: Option<usize>,
}

impl Details {
    pub fn key(&self) -> &'static str {
        self.cause.names().1
    }
}

/// Refused input. `Display` gives an English sentence that names the cause and the place.
///
/// ```
/// use blockstep::{ErrorCode, Friends4};
///
/// let error = Friends4::new(&["AAB", "A?B"]).unwrap_err();
/// assert_eq!((error.code(), error.row(), error.col()), (ErrorCode::BadTile, Some(1), Some(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error(pub(crate) Box<Details>);

impl Error {
    /// What kind of error this is.
    pub fn code(&self) -> ErrorCode {
        self.0.cause.names().0
    }

    /// The board row at fault, if there is one.
    pub fn row(&self) -> Option<usize> {
        self.0.row
    }

    /// The board column at fault, if there is one.
    pub fn col(&self) -> Option<usize> {
        self.0.col
    }

    pub(crate) fn in_row(mut self, row: usize) -> Self {
        self.0.row = Some(row);
        self
    }

    pub(crate) fn at(mut self, (row, col): Cell) -> Self {
        self.0.col = Some(col);
        self.in_row(row)
    }

    pub(crate) fn expected(mut self, expected: impl Display) -> Self {
        self.0.expected = expected.to_string();
        self
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        cause.error()
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Details { cause, found, expected, row, col } = &*self.0;
        match (row, col) {
            (Some(row), Some(col)) => write!(f, "Row {row}, column {col}: ")?,
            (Some(row), None) => write!(f, "Row {row}: ")?,
            _ => {}
        }
        match cause {
            Cause::NoCells => write!(f, "No board was found. Give rows of letters or of numbers."),
            Cause::Ragged => write!(f, "Its length is {found}, but the board is {expected} wide."),
            Cause::Expression => write!(f, "“{found}” is not worked out. Write every cell."),
            Cause::BadTile => write!(f, "“{found}” is not a tile. Use A–Z, or . for empty."),
            Cause::BadId => write!(f, "“{found}” is not an id. Use 1 to 999999, or 0 for empty."),
            Cause::BadShape => write!(f, "The cells of id {found} are not one J, L or T piece."),
            Cause::ExponentId => write!(
                f,
                "“{found}” has an exponent, which may hide digits. Write the id out in full."
            ),
            Cause::StrayCell => write!(
                f,
                "This {found} belongs to no piece. With {expected} here, the board is valid."
            ),
            Cause::RepeatedId => write!(
                f,
                "Id {found} is used for two pieces, here and at {expected}. Give each its own."
            ),
            Cause::ManyBoards => write!(f, "The text holds {found} boards. Give one at a time."),
            Cause::MixedCase => write!(
                f,
                "Among capitals, “{found}” may be a tile or an empty cell. Use a capital or a dot."
            ),
            Cause::RowOrNot => {
                write!(f, "“{found}” may be a row or a heading. Remove it, or quote the rows.")
            }
            Cause::BlanksOrSpacing => write!(
                f,
                "The blanks may be empty cells or only spacing. Use . for empty, or remove them."
            ),
            Cause::TooManyCells => write!(f, "A board has at most {MAX_SIDE} cells a side."),
            Cause::TooMuchText => write!(f, "Too much text: the limit is one board in 4 MiB."),
            Cause::TooDeep => write!(f, "The brackets are nested too deeply for a board."),
            Cause::BadRound => write!(f, "There is no round {found}. Use 0 to {expected}."),
            Cause::BadArgument => write!(f, "Expected {expected}, but got {found}."),
            Cause::BadJson => write!(f, "The JSON is broken at “{found}”."),
            Cause::BadCompact => {
                write!(f, "The link is damaged or cut short. Copy all of it again.")
            }
            Cause::NewerCompact => write!(f, "Format {found} needs a newer blockstep."),
        }
    }
}

impl std::error::Error for Error {}
