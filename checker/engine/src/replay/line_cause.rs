//! What is said of a line that may have caused the divergence.

use blockstep::internal::Cell;
use serde::Serialize;

#[derive(Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct LineCause {
    pub step: usize,
    pub line: u32,
    pub fact: Fact,
    /// The values that the line worked from, each with its name.
    pub given: Vec<(String, String)>,
    pub remark: Option<LineRemark>,
}

#[derive(Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Fact {
    /// The terms that settled a condition, as they are written and, if that says more, with their values.
    Test {
        code: String,
        worked: Option<String>,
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
    /// Listed or flagged.
    Entered {
        cells: Vec<Cell>,
    },
    /// A tile of 0 empties the cell.
    Wrote {
        cell: Cell,
        tile: u32,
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
        code: String,
    },
    /// It has no step in this run.
    Reads {
        code: String,
    },
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LineRemark {
    NeverRead {
        cell: Cell,
    },
    /// A loop's counter never had the value of this cell's row or column.
    NeverCameTo {
        cell: Cell,
        is_row: bool,
        index: i64,
    },
    LeftOut {
        cell: Cell,
    },
    NotRepeated,
    ResultDropped,
    /// It gave the score a new value each time, and those add up to the answer.
    Overwrote,
    AddedInAll {
        total: i64,
        answer: i64,
    },
    NeverRan {
        kept_out_by: Option<u32>,
    },
    /// A repair adds a statement there.
    MissingAfter,
}
