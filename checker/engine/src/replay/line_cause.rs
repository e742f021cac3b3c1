//! What is said of a line that may have caused the divergence.

use super::access::Overrun;
use blockstep::internal::Cell;
use serde::Serialize;

#[derive(Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct LineCause {
    pub step: usize,
    pub line: u32,
    pub fact: Fact,
    /// The numbers that the line's indices and arguments were made from, each with its name.
    pub given: Vec<(String, String)>,
    pub remark: Option<LineRemark>,
}

#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Fact {
    /// The term that settled a condition, as it is written and, if that says more, with its values.
    Test {
        code: String,
        worked: Option<String>,
        is_true: bool,
    },
    /// A condition that no one term settled.
    Choice {
        worked: String,
        is_true: bool,
    },
    Range {
        name: String,
        first: i32,
        last: i32,
    },
    Turns {
        turns: u32,
    },
    /// With the loop's head as it was worked out.
    NoTurn {
        worked: String,
    },
    Entered {
        cells: Vec<Cell>,
        name: String,
    },
    Added {
        name: String,
        amount: i64,
    },
    Set {
        name: String,
        value: String,
    },
    Ran {
        worked: String,
    },
    Table {
        entry: String,
        read_on: u32,
    },
}

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LineRemark {
    NeverRead {
        cell: Cell,
    },
    /// Since the board was last right.
    NotReadAgain {
        cell: Cell,
    },
    NeverReached {
        cell: Cell,
    },
    LeftOut {
        cell: Cell,
    },
    /// The test that let it run.
    Because {
        line: u32,
        worked: String,
        is_true: bool,
    },
    /// What the test let run, on its own line.
    LedTo {
        code: String,
    },
    /// The call that it returned to.
    Answered {
        line: u32,
        call: String,
    },
    Cleared {
        round: usize,
        cells: usize,
    },
    Times {
        runs: usize,
    },
    Always {
        is_true: bool,
    },
    Outside {
        overrun: Overrun,
    },
}
