//! The exports, all of which are internal.

mod replay;
mod search;
