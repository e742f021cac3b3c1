//! Keeps the tree of tokens small: prose is thinned out, and the rest is refused past a limit.

use super::tokens::{Group, Token};
use super::words::{is_capitals, is_cell};
use crate::error::{Cause, Result};
use crate::grid::MAX_SIDE;

const MAX_DEPTH: usize = 64;
/// Room for the largest board with a comma and a line end after each cell.
const MAX_TOKENS: usize = 4 * MAX_SIDE * MAX_SIDE;
const MAX_TOKENS_IN_A_LINE: usize = 8 * MAX_SIDE;
const MAX_LINES_IN_A_GROUP: usize = 32 * MAX_SIDE;
/// More lines of prose in a row than this, or words in a line, tell nothing more.
const ENOUGH_PROSE: usize = 8;

#[derive(Debug, Default)]
pub struct Tally {
    line_start: usize,
    lines: usize,
    prose_lines: usize,
}

fn is_wordy(token: &Token) -> bool {
    matches!(token, Token::Word(text) if !is_cell(text) && !is_capitals(text))
}

fn is_prose(line: &[Token]) -> bool {
    let words = line.iter().filter(|token| matches!(token, Token::Word(_))).count();
    let is_plain = |token: &Token| match token {
        Token::Word(text) => !is_capitals(text),
        token => matches!(token, Token::Comment | Token::Separator(b',')),
    };
    let wordy = line.iter().filter(|token| is_wordy(token)).count();
    words > 1 && 2 * wordy >= words && line.iter().all(is_plain)
}

pub fn push<'a>(Group { bracket, tokens, tally, .. }: &mut Group<'a>, token: Token<'a>) {
    let line = &tokens[tally.line_start..];
    if matches!(token, Token::LineEnd | Token::Slash) {
        let is_prose = line.is_empty() || bracket.is_none() && is_prose(line);
        tally.prose_lines = if is_prose { tally.prose_lines + 1 } else { 0 };
        if tally.prose_lines > ENOUGH_PROSE {
            return tokens.truncate(tally.line_start);
        }
        (tally.line_start, tally.lines) = (tokens.len() + 1, tally.lines + 1);
    } else if is_wordy(&token)
        && line.last_chunk::<ENOUGH_PROSE>().is_some_and(|last| last.iter().all(is_wordy))
    {
        return;
    }
    tokens.push(token);
}

pub fn check(Group { tokens, tally, .. }: &Group, depth: usize, all_tokens: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        Err(Cause::TooDeep.into())
    } else if tokens.len() - tally.line_start > MAX_TOKENS_IN_A_LINE
        || tally.lines > MAX_LINES_IN_A_GROUP
    {
        Err(Cause::TooManyCells.into())
    } else if all_tokens > MAX_TOKENS {
        Err(Cause::TooMuchText.into())
    } else {
        Ok(())
    }
}
