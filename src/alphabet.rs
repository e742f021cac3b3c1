//! What a board's cells are written in. Readers and writers know this much of a puzzle.

use crate::error::{Cause, Result};
use crate::grid::EMPTY;
use crate::grid::Grid;

pub const MAX_ID: u32 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// `A` to `Z`, kept as their character codes. A row is a string.
    Letters,
    /// Whole numbers up to [`MAX_ID`]. A row is a list.
    Ids,
}

impl Alphabet {
    /// By whichever there are more of, so that one stray character is reported as that.
    pub fn of(bytes: impl Iterator<Item = u8>) -> Option<Self> {
        let mut letters = 0;
        let mut ids = 0;
        let mut zeros = 0;
        for byte in bytes {
            letters += usize::from(byte.is_ascii_alphabetic());
            ids += usize::from(matches!(byte, b'1'..=b'9'));
            zeros += usize::from(byte == b'0');
        }
        match () {
            _ if letters > 0 && letters >= ids => Some(Self::Letters),
            _ if ids + zeros > 0 => Some(Self::Ids),
            _ => None,
        }
    }

    /// One cell, as the plain spellings write it.
    pub fn read_cell(self, text: &str) -> Result<u32> {
        let push_digit =
            |id: u32, digit: char| Some(id * 10 + digit.to_digit(10)?).filter(|&id| id <= MAX_ID);
        match (self, text.as_bytes()) {
            (Self::Letters, &[letter]) => tile(letter.into()),
            (Self::Letters, _) => Err(Cause::BadTile.found(text)),
            (Self::Ids, b".") => Ok(EMPTY),
            (Self::Ids, b"") => Err(Cause::BadId.found(text)),
            (Self::Ids, _) => {
                let id = text.chars().try_fold(0, push_digit);
                id.ok_or_else(|| Cause::BadId.found(text))
            }
        }
    }
}

pub fn tile(letter: char) -> Result<u32> {
    match letter {
        'A'..='Z' => Ok(letter.into()),
        '.' => Ok(EMPTY),
        _ => Err(Cause::BadTile.found(letter)),
    }
}

pub fn letter(tile: u32) -> char {
    if tile == EMPTY { '.' } else { char::from(tile as u8) }
}

pub fn letter_rows(grid: &Grid) -> Vec<String> {
    grid.rows().map(|row| row.iter().map(|&tile| letter(tile)).collect()).collect()
}

pub fn number_rows(grid: &Grid) -> Vec<Vec<u32>> {
    grid.rows().map(<[u32]>::to_vec).collect()
}
