//! The spellings that only the full pages write: for a link, and as source code.

use crate::alphabet::{Alphabet, letter_rows};
use crate::error::Result;
use crate::grid::{EMPTY, Grid};
use crate::parse::compact;
use crate::puzzle::{Puzzle, Rules};
use crate::with_rules;

/// Longer than this, a plain spelling is no longer read by eye.
const READABLE_IN_A_LINK: usize = 200;

/// One line that names its own puzzle, and needs no escaping in a link or an attribute.
pub fn link(puzzle: Puzzle, grid: &Grid) -> Result<String> {
    let one_digit = grid.cells.iter().all(|&id| id < 10);
    let rows = match puzzle.alphabet() {
        Alphabet::Letters => letter_rows(grid),
        Alphabet::Ids => joined_ids(grid, if one_digit { "" } else { "," }),
    };
    let text = rows.join("/");
    // Chat apps and Markdown leave a final dot out of a link.
    let ends_well = puzzle.alphabet() == Alphabet::Ids || grid.cells.last() != Some(&EMPTY);
    if text.len() <= READABLE_IN_A_LINK && ends_well {
        Ok(text)
    } else {
        compact::write(puzzle, grid)
    }
}

fn joined_ids(grid: &Grid, separator: &str) -> Vec<String> {
    let join = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(separator);
    grid.rows().map(join).collect()
}

/// The board as source code, in each form that the page offers to copy.
#[derive(serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sources {
    pub python: String,
    pub java: String,
    pub cpp: String,
    pub javascript: String,
    /// The fields of the judge's test-case form, with their names.
    pub programmers: Vec<(&'static str, String)>,
}

pub fn sources(puzzle: Puzzle, grid: &Grid, answer: usize) -> Sources {
    let list = |open: &str, close: &str| {
        let rows: Vec<_> = match puzzle.alphabet() {
            Alphabet::Letters => letter_rows(grid).iter().map(|row| format!("\"{row}\"")).collect(),
            Alphabet::Ids => {
                joined_ids(grid, ", ").iter().map(|row| format!("{open}{row}{close}")).collect()
            }
        };
        // The space keeps `{{` out, which Jekyll would take for its own syntax in a post.
        let space = if open == "{" { " " } else { "" };
        format!("{open}{space}{}{space}{close}", rows.join(", "))
    };
    let java_type = if puzzle.alphabet() == Alphabet::Letters { "String[]" } else { "int[][]" };
    let takes_size = with_rules!(puzzle, R => R::TAKES_SIZE);
    let sizes = if takes_size { vec![("m", grid.height), ("n", grid.width)] } else { Vec::new() };
    let before: String = sizes.iter().map(|(_, size)| format!("{size}, ")).collect();
    let (square, curly) = (list("[", "]"), list("{", "}"));
    let sizes = sizes.into_iter().map(|(name, size)| (name, size.to_string()));
    Sources {
        python: format!("solution({before}{square})  # {answer}"),
        java: format!("solution({before}new {java_type} {curly}); // {answer}"),
        cpp: format!("solution({before}{curly}); // {answer}"),
        javascript: format!("solution({before}{square}); // {answer}"),
        programmers: sizes.chain([("board", square), ("return", answer.to_string())]).collect(),
    }
}
