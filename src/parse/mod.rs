//! Text to board. Attributes and links take the `plain` spellings and the `compact` form; people
//! paste anything, which `lenient` reads.

pub mod compact;
#[cfg(feature = "full")]
mod lenient;
pub mod plain;
#[cfg(feature = "full")]
mod reading;

#[cfg(feature = "full")]
pub use {
    lenient::{parse, read, read_all},
    reading::{Board, Parsed, Reading},
};

use crate::error::{Cause, Result};
use crate::puzzle::Puzzle;

pub const MAX_TEXT: usize = 4 << 20;

fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT { Err(Cause::TooMuchText.into()) } else { Ok(()) }
}

/// By whichever there are more of, letters or ids, so that one stray character is reported as that.
fn tell_puzzle(bytes: impl Iterator<Item = u8>) -> Option<Puzzle> {
    let (mut letters, mut ids, mut zeros) = (0, 0, 0);
    for byte in bytes {
        letters += usize::from(byte.is_ascii_alphabetic());
        ids += usize::from(matches!(byte, b'1'..=b'9'));
        zeros += usize::from(byte == b'0');
    }
    match () {
        _ if letters > 0 && letters >= ids => Some(Puzzle::Friends4),
        _ if ids + zeros > 0 => Some(Puzzle::BlockGame),
        _ => None,
    }
}
