//! What is said of a known mistake, and how it would show on the program's board.

use serde::Serialize;

/// Public, in the command's JSON and in `findCounterexample`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MistakeCode {
    PartialFall,
    TopRowStays,
    TopRowNotCleared,
    PartCleared,
    LetterAsMark,
    ErasesWhileScanning,
    CountsTwice,
    WholeGroup,
    OneRound,
    FallsTooSoon,
    ShortScan,
    NoRetry,
    WholePieceOpen,
    IgnoresCover,
    UnreachableBlack,
    OneGap,
    #[serde(rename = "cover_in_row_0")]
    CoverInRow0,
    FirstColumn,
    Edge,
    MissingShape,
    #[serde(rename = "id_200")]
    Id200,
    IdsWithGaps,
    AbsentIds,
}

/// What a replay can see go wrong. The numbers alone may fit another fault too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub enum Symptom {
    WrongRemoval,
    MissedRemoval,
    /// A piece that was erased in part was not overlooked.
    PartRemoval,
    WrongFall,
    WrongCount,
    NoAnswer,
}

impl Symptom {
    pub const ANY: &[Self] = &[
        Self::WrongRemoval,
        Self::MissedRemoval,
        Self::PartRemoval,
        Self::WrongFall,
        Self::WrongCount,
        Self::NoAnswer,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Hint {
    pub code: MistakeCode,
    pub message: String,
    /// The tile that the message names, if it names one.
    pub letter: Option<char>,
    /// It is given only if the replay shows one of these, or nothing.
    pub symptoms: &'static [Symptom],
}

impl Hint {
    pub fn new(code: MistakeCode, message: &str, symptoms: &'static [Symptom]) -> Self {
        Self { code, message: message.into(), letter: None, symptoms }
    }
}
