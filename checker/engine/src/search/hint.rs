//! A known mistake by name. `checker/i18n/mistakes.ts` has the sentences.
//! A replay's referee says whether the board bears it out.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Hint {
    pub code: MistakeCode,
    /// The tile that its sentence names, if it names one.
    pub letter: Option<char>,
}
