//! What the checker's engine needs of this crate. None of it is part of the promise.

pub use crate::alphabet::{Alphabet, letter};
pub use crate::blockgame::generate::random_kind;
pub use crate::blockgame::pieces::{Piece, Pieces};
pub use crate::blockgame::rules::Field;
pub use crate::blockgame::shapes::SHAPES;
pub use crate::cell::{Cell, Place, neighbours};
pub use crate::error::Result;
pub use crate::friends4::generate::{push_square, random, stable};
pub use crate::friends4::rules::{Round, Stacks};
pub use crate::friends4::squares::{is_square, square_at};
pub use crate::generate::{Dice, Generate, Recipe};
pub use crate::grid::{EMPTY, Grid};
pub use crate::parse::plain;
pub use crate::parse::reading::board_of;
pub use crate::puzzle::{Puzzle, Rules};
pub use crate::timeline::Timeline;
#[cfg(all(target_arch = "wasm32", feature = "js-pages"))]
pub use crate::web::{boards::grid_of, intake, values::to_js};
pub use crate::with_rules;
pub use crate::write::{plain as plain_text, spellings::link};

/// What only `web` calls. Dead code is looked for in the wasm build that has all of `web`.
#[cfg(not(all(target_arch = "wasm32", feature = "js-tools", feature = "js-simulators")))]
pub mod for_pages {
    pub use crate::explain::Explain;
    pub use crate::generate::generate;
    #[cfg(feature = "reader")]
    pub use crate::parse::lenient::read_tests;
    pub use crate::predict::grade;
    pub use crate::scene::*;
    pub use crate::write::spellings::sources;
}
