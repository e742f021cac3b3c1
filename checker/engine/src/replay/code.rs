//! The kinds of event that a recorder reports.

use serde::Deserialize;

/// Each is followed by the numbers that its comment names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Code {
    /// site. A loop's head is a step each time that it is tested, the last time too.
    Step,
    /// scope
    Call,
    Return,
    /// call: a generator yields, and later goes on. The number is the recorder's own.
    Suspend,
    Resume,
    /// site, token
    Value,
    /// site, 1 or 0: which way a choice, a loop or a term of `and` or `or` went.
    Branch,
    /// variable, token
    Set,
    /// variable, container
    Bind,
    /// container, token: how it is written when empty: `[]`, `()`, `{}`, `set()`, or `{:}` for a map.
    New,
    /// container, index, how many items go from there, how many come.
    Splice,
    /// container, index, token. A map's items each have a key.
    Key,
    /// container, index, token
    Item,
    /// container, index, token as for `NEW`, length, that many tokens: an item with items of its own.
    Row,
    /// container, index, index, token
    Cell,
    /// container: no variable holds it any more, or it has grown too large to follow.
    Forget,
    /// site, container, index, index: as the program wrote them, so perhaps out of range.
    AtCell,
    /// site, container, index
    AtItem,
    /// site, container, token
    AtKey,
    /// site, container, index, from, to: these items of one row.
    InRow,
    /// site, container, from, to
    InItems,
    /// token
    Print,
}
