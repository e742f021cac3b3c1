//! The compact form that links use for large boards, such as `v1:b:4x4:411120`.
//! It is stored in other people's posts, so what `docs/links.md` specifies can never change.

use crate::blockgame::{MAX_ID, Piece, Pieces};
use crate::error::{Cause, Result};
use crate::grid::{EMPTY, Grid};
use crate::puzzle::Puzzle;

/// The first half end a number, and the second half say that more follows.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = 31;
const BEFORE_A: u32 = 'A' as u32 - 1;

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
    let puzzle = match field()? {
        "f" => Puzzle::Friends4,
        "b" => Puzzle::BlockGame,
        _ => return Err(Cause::BadCompact.into()),
    };
    if let Some(expected) = expected.filter(|&expected| expected != puzzle) {
        return Err(Cause::BadArgument.found(puzzle.name()).expected(expected.name()));
    }
    let (height, width) = field()?.split_once(['x', 'x']).ok_or(Cause::BadCompact)?;
    let mut grid = Grid::checked(side(height)?, side(width)?)?;
    let numbers = Numbers(field()?.as_bytes());
    let filled = match puzzle {
        Puzzle::Friends4 => read_runs(numbers, &mut grid),
        Puzzle::BlockGame => read_pieces(numbers, &mut grid),
    };
    filled.filter(|()| fields.next().is_none()).ok_or(Cause::BadCompact)?;
    Ok((puzzle, grid))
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

fn read_runs(mut numbers: Numbers, grid: &mut Grid) -> Option<()> {
    let mut rest = grid.cells.as_mut_slice();
    while !rest.is_empty() {
        let run = numbers.take()?;
        let tile = match run % BASE {
            0 => EMPTY,
            letter @ 1..=26 => BEFORE_A + letter as u32,
            _ => return None,
        };
        rest.split_off_mut(..=run / BASE)?.fill(tile);
    }
    numbers.0.is_empty().then_some(())
}

fn read_pieces(mut numbers: Numbers, grid: &mut Grid) -> Option<()> {
    let mut first = 0;
    for _ in 0..numbers.take()? {
        first += numbers.take()?;
        let kind = numbers.take()?;
        let id = Some(numbers.take()? as u32).filter(|id| (1..=MAX_ID).contains(id))?;
        let piece = Piece::starting_at(id, kind, (first / grid.width, first % grid.width))?;
        piece.place(grid).then_some(())?;
    }
    numbers.0.is_empty().then_some(())
}

pub fn write(puzzle: Puzzle, grid: &Grid) -> Result<String> {
    let mut data = String::new();
    let mut push = |number: usize| push_number(&mut data, number);
    let tag = match puzzle {
        Puzzle::Friends4 => {
            for run in grid.cells.chunk_by(|a, b| a == b) {
                push((run.len() - 1) * BASE + run[0].saturating_sub(BEFORE_A) as usize);
            }
            'f'
        }
        Puzzle::BlockGame => {
            let (pieces, mut previous) = (Pieces::find(grid.clone())?.list, 0);
            push(pieces.len());
            for piece in pieces {
                let (row, col) = piece.cells()[0];
                let first = row * grid.width + col;
                [first - previous, piece.kind, piece.id as usize].into_iter().for_each(&mut push);
                previous = first;
            }
            'b'
        }
    };
    Ok(format!("v1:{tag}:{}x{}:{data}", grid.height, grid.width))
}
