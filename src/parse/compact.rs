//! The compact form that links use for large boards, such as `v1:b:4x4:411120`.
//! It is stored in other people's posts, so what `docs/links.md` specifies can never change.

use crate::error::{Cause, Result};
use crate::grid::Grid;
use crate::puzzle::{Packing, Puzzle};
use crate::with_rules;

/// The first half end a number, and the second half say that more follows.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = 31;

pub fn is_compact(text: &str) -> bool {
    let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    text.starts_with('v') && digits > 0 && text.as_bytes().get(digits + 1) == Some(&b':')
}

pub fn read(text: &str, expected: Option<Puzzle>) -> Result<(Puzzle, Grid)> {
    let mut fields = text.split([':', ':']);
    let mut field = || fields.next().ok_or(Cause::BadCompact);
    let version = field()?;
    if version != "v1" {
        return Err(Cause::NewerCompact.found(version));
    }
    let found_tag = field()?;
    let puzzle = Puzzle::ALL
        .into_iter()
        .find(|&puzzle| tag(puzzle) == found_tag)
        .ok_or(Cause::BadCompact)?;
    if let Some(expected) = expected.filter(|&expected| expected != puzzle) {
        return Err(Cause::BadArgument.found(puzzle.name()).expected(expected.name()));
    }
    let (height, width) = field()?.split_once(['x', 'x']).ok_or(Cause::BadCompact)?;
    let mut grid = Grid::checked(side(height)?, side(width)?)?;
    let mut numbers = Numbers(field()?.as_bytes());
    let filled = with_rules!(puzzle, R => R::unpack(&mut || numbers.take(), &mut grid));
    filled.filter(|()| numbers.0.is_empty() && fields.next().is_none()).ok_or(Cause::BadCompact)?;
    Ok((puzzle, grid))
}

fn tag(puzzle: Puzzle) -> &'static str {
    with_rules!(puzzle, R => R::TAG)
}

/// A decimal number. One too long to count is still a number, and too large for a side.
fn side(digits: &str) -> Result<usize> {
    let push = |side: usize, digit: char| {
        Some(side.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
    };
    Ok(digits.chars().try_fold(0, push).ok_or(Cause::BadCompact)?)
}

struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn take(&mut self) -> Option<usize> {
        let mut number = 0;
        // Five digits hold any number that the form needs, and cannot overflow.
        for _ in 0..5 {
            let symbol = self.0.split_off_first()?;
            let digit = DIGITS.iter().position(|digit| digit == symbol)?;
            number = number * BASE + digit % BASE;
            if digit < BASE {
                return Some(number);
            }
        }
        None
    }
}

fn push_number(text: &mut String, number: usize) {
    for place in (0..=number.checked_ilog(BASE).unwrap_or(0)).rev() {
        let more = if place > 0 { BASE } else { 0 };
        text.push(DIGITS[number / BASE.pow(place) % BASE + more].into());
    }
}

pub fn write(puzzle: Puzzle, grid: &Grid) -> Result<String> {
    let mut text = format!("v1:{}:{}x{}:", tag(puzzle), grid.height, grid.width);
    for number in with_rules!(puzzle, R => R::pack(grid))? {
        push_number(&mut text, number);
    }
    Ok(text)
}
