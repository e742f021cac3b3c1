//! The checker's engine: it finds a board that breaks a solution, and reads a recording of the run.
//! It never runs the solution. Its wasm also has the pages' part of `blockstep`.

#![forbid(unsafe_code)]

mod blockgame;
mod friends4;
pub mod replay;
pub mod search;
mod sort;
#[cfg(target_arch = "wasm32")]
mod web;
