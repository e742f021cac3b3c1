//! Why input was refused, and where.

use crate::cell::{Cell, MAX_SIDE};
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

/// Declares the causes: each one's name, its code, and its English sentence.
macro_rules! causes {
    ($found:ident, $expected:ident; $($(#[$only:meta])? $name:ident: $code:ident, $sentence:literal;)*) => {
        /// Finer than [`ErrorCode`] and free to change. `src/js/i18n` has each one's Korean, by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub enum Cause {
            $($(#[$only])? $name,)*
        }

        impl Cause {
            fn code(self) -> ErrorCode {
                match self {
                    $($(#[$only])? Self::$name => ErrorCode::$code,)*
                }
            }

            #[cfg(target_arch = "wasm32")]
            pub fn name(self) -> &'static str {
                match self {
                    $($(#[$only])? Self::$name => stringify!($name),)*
                }
            }

            fn write(self, f: &mut fmt::Formatter, $found: &str, $expected: &str) -> fmt::Result {
                match self {
                    $($(#[$only])? Self::$name => write!(f, $sentence),)*
                }
            }
        }
    };
}

causes! {
    found, expected;
    NoCells: Empty, "No board was found. Give rows of letters or of numbers.";
    Ragged: Ragged, "Its length is {found}, but the board is {expected} wide.";
    BadTile: BadTile, "“{found}” is not a tile. Use A–Z, or . for empty.";
    BadId: BadId, "“{found}” is not an id. Use 1 to 999999, or 0 for empty.";
    BadShape: BadShape, "The cells of id {found} are not one J, L or T piece.";
    TooManyCells: TooLarge, "A board has at most {MAX_SIDE} cells a side.";
    TooMuchText: TooLarge, "Too much text: the limit is one board in 4 MiB.";
    TooDeep: TooLarge, "The brackets are nested too deeply for a board.";
    BadRound: BadRound, "There is no round {found}. Use 0 to {expected}.";
    BadArgument: BadArgument, "Expected {expected}, but got {found}.";
    BadJson: BadArgument, "The JSON is broken at “{found}”.";
    BadCompact: BadLink, "The link is damaged or cut short. Copy all of it again.";
    NewerCompact: BadLink, "Format {found} needs a newer blockstep.";
    #[cfg(feature = "reader")]
    Expression: Ragged, "“{found}” is not worked out. Write every cell.";
    #[cfg(feature = "reader")]
    ExponentId: BadId, "“{found}” has an exponent, which may hide digits. Write the id out in full.";
    #[cfg(feature = "reader")]
    StrayCell: BadShape, "This {found} belongs to no piece. With {expected} here, the board is valid.";
    #[cfg(feature = "reader")]
    RepeatedId: BadShape, "Id {found} is used for two pieces, here and at {expected}. Give each its own.";
    #[cfg(feature = "reader")]
    ManyBoards: ManyBoards, "The text holds {found} boards. Give one at a time.";
    #[cfg(feature = "reader")]
    KoreanKeyboard: BadTile, "“{found}” was typed with the Korean keyboard on. Switch to English, and type the row again.";
    MixedCase: Ambiguous, "Among capitals, “{found}” may be a tile or an empty cell. Use a capital or a dot.";
    #[cfg(feature = "reader")]
    RowOrNot: Ambiguous, "“{found}” may be a row or a heading. Remove it, or quote the rows.";
    #[cfg(feature = "reader")]
    BlanksOrSpacing: Ambiguous, "The blanks may be empty cells or only spacing. Use . for empty, or remove them.";
}

impl Cause {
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
    pub cause: Cause,
    pub found: String,
    pub expected: String,
    row: Option<usize>,
    col: Option<usize>,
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
        self.0.cause.code()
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
        cause.write(f, found, expected)
    }
}

impl std::error::Error for Error {}
