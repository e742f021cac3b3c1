//! The exports, all of which are internal.

mod given;
mod replay;
mod search;
