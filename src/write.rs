//! Board to text. Whatever is written here, the reader reads back the same.

use crate::error::Result;
use crate::friends4::letter;
use crate::grid::{EMPTY, Grid};
use crate::parse::compact;
use crate::puzzle::Puzzle;

/// Longer than this, a plain spelling is no longer read by eye.
const READABLE_IN_A_LINK: usize = 200;

pub fn letter_rows(grid: &Grid) -> Vec<String> {
    grid.rows().map(|row| row.iter().map(|&tile| letter(tile)).collect()).collect()
}

pub fn number_rows(grid: &Grid) -> Vec<Vec<u32>> {
    grid.rows().map(<[u32]>::to_vec).collect()
}

/// A row a line. Ids are spaced and aligned.
pub fn plain(puzzle: Puzzle, grid: &Grid) -> String {
    let digits = |id: u32| id.checked_ilog10().unwrap_or(0);
    let widest = digits(grid.cells.iter().copied().max().unwrap_or(0));
    let mut text = String::new();
    for (row, col) in grid.positions() {
        let cell = grid[(row, col)];
        text.extend((row > 0 && col == 0).then_some('\n'));
        match puzzle {
            Puzzle::Friends4 => text.push(letter(cell)),
            Puzzle::BlockGame => {
                text.extend((0..widest - digits(cell) + u32::from(col > 0)).map(|_| ' '));
                text.push_str(&cell.to_string());
            }
        }
    }
    text
}

/// One line that names its own puzzle, and needs no escaping in a link or an attribute.
pub fn link(puzzle: Puzzle, grid: &Grid) -> Result<String> {
    let one_digit = grid.cells.iter().all(|&id| id < 10);
    let rows = match puzzle {
        Puzzle::Friends4 => letter_rows(grid),
        Puzzle::BlockGame => joined_ids(grid, if one_digit { "" } else { "," }),
    };
    let text = rows.join("/");
    // Chat apps and Markdown leave a final dot out of a link.
    let ends_well = puzzle == Puzzle::BlockGame || grid.cells.last() != Some(&EMPTY);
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
#[cfg(feature = "full")]
#[derive(serde::Serialize)]
pub struct Sources {
    pub python: String,
    pub java: String,
    pub cpp: String,
    pub javascript: String,
    /// The fields of the judge's test-case form, with their names.
    pub programmers: Vec<(&'static str, String)>,
}

#[cfg(feature = "full")]
pub fn sources(puzzle: Puzzle, grid: &Grid, answer: usize) -> Sources {
    let list = |open: &str, close: &str| {
        let rows: Vec<_> = match puzzle {
            Puzzle::Friends4 => letter_rows(grid).iter().map(|row| format!("\"{row}\"")).collect(),
            Puzzle::BlockGame => {
                joined_ids(grid, ", ").iter().map(|row| format!("{open}{row}{close}")).collect()
            }
        };
        // The space keeps `{{` out, which Jekyll would take for its own syntax in a post.
        let space = if open == "{" { " " } else { "" };
        format!("{open}{space}{}{space}{close}", rows.join(", "))
    };
    let (sizes, java_type) = match puzzle {
        Puzzle::Friends4 => (vec![("m", grid.height), ("n", grid.width)], "String[]"),
        Puzzle::BlockGame => (Vec::new(), "int[][]"),
    };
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
