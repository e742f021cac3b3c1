//! Whether some tokens make a row, judged by themselves.

use super::tokens::{Group, Token};
use super::words::{could_be_row, figure, is_capitals, is_cell, is_number, is_rule};

/// The row that a pair of brackets holds. An `item` stands where the rows of a list do, so it is a
/// row whatever its cells are.
pub fn bracketed_row<'a>(group: &Group<'a>, item: bool) -> Option<Vec<&'a str>> {
    let (bracket, tokens) = (group.bracket?, &group.tokens[..]);
    let parts = between_separators(tokens).filter(|_| !lists_strings(tokens))?;
    let (cells, others) = count_cells(tokens);
    let all_words = bracket == b'[' && cells == 0 && others > 1;
    let all_cells = others == 0 && (parts.len() > 1 || matches!(tokens, [Token::Quoted(_)]));
    let mostly_cells = bracket != b'(' && cells > others.max(1);
    (item || all_words || all_cells || mostly_cells).then_some(parts)
}

/// Cells with some expression among them, such as `[0, f(x), 0]`.
pub fn is_broken_row(group: &Group) -> bool {
    group.bracket == Some(b'[') && count_cells(&group.tokens).0 > 1 && !lists_strings(&group.tokens)
}

/// The row that a line holds with no brackets: its cells, or one word.
pub fn bare_row<'a>(tokens: &[Token<'a>]) -> Option<Vec<&'a str>> {
    let mut parts = between_separators(tokens)?;
    match count_cells(tokens) {
        (0, 1) if tokens.iter().any(|token| matches!(token, Token::Word(_))) => {
            // Only words in another script are sure to be no row. `■■DE` is a row with bad cells.
            let is_foreign = |word: &str| {
                word.contains(char::is_alphabetic)
                    && !word.contains(|c: char| c.is_ascii_uppercase())
            };
            parts.retain(|word| !word.is_empty() && (could_be_row(word) || !is_foreign(word)));
        }
        (cells, others) if others * 3 > cells || lists_strings(tokens) => return None,
        _ => {}
    }
    Some(parts).filter(|parts| !parts.is_empty())
}

/// A line such as `-----`, `|:-:|:-:|` or `+---+`.
pub fn is_ruled(line: &[Token]) -> bool {
    line.iter().all(|token| match token {
        Token::Word(text) => is_rule(text),
        token => matches!(token, Token::Label | Token::Separator(b'|')),
    }) && !matches!(line, [.., Token::Separator(_), Token::Separator(_)])
}

/// A ruled line that belongs to a table, and so does not end it.
pub fn is_border(line: &[Token]) -> bool {
    line.iter().any(|token| {
        matches!(token, Token::Separator(_)) || token.text().is_some_and(|text| text.contains('+'))
    })
}

/// With `""` where two separators meet. None if the tokens are no flat list.
fn between_separators<'a>(tokens: &[Token<'a>]) -> Option<Vec<&'a str>> {
    let has = |mark: u8| tokens.iter().any(|t| matches!(t, Token::Separator(m) if *m == mark));
    let separator = b"|,;\t".iter().copied().find(|&mark| has(mark));
    let (mut parts, mut blank, mut commented) = (Vec::new(), true, false);
    for token in tokens {
        match *token {
            Token::Word(text) if commented && !is_cell(text) => {}
            Token::Word(text) | Token::Quoted(text) => {
                parts.push(text);
                blank = false;
            }
            Token::Separator(mark) if Some(mark) == separator => {
                parts.extend(blank.then_some(""));
                blank = true;
            }
            Token::Separator(_) => {}
            Token::Group(ref group) if is_remark(group) => {}
            Token::Group(_) | Token::Label | Token::Slash => return None,
            Token::Comment | Token::LineEnd => commented = matches!(token, Token::Comment),
        }
    }
    parts.extend((blank && separator.is_some()).then_some(""));
    match (separator, &parts[..]) {
        (Some(b'|'), ["", inside @ .., ""]) => Some(inside.to_vec()),
        _ => Some(parts),
    }
}

/// A block comment of a few words.
fn is_remark(group: &Group) -> bool {
    group.bracket.is_none()
        && group.tokens.iter().all(|token| matches!(token, Token::Word(text) if !is_capitals(text)))
}

/// How many of the tokens are single cells, and how many are other words or strings.
fn count_cells(tokens: &[Token]) -> (usize, usize) {
    let texts = tokens.iter().filter_map(Token::text);
    let cells = texts.clone().filter(|text| is_cell(text)).count();
    (cells, texts.count() - cells)
}

/// Whether strings that each hold a row outnumber strings that each hold a cell.
fn lists_strings(tokens: &[Token]) -> bool {
    let (mut rows, mut cells) = (0, 0);
    for token in tokens {
        match token {
            Token::Quoted(text) if text.chars().nth(1).is_none() => cells += 1,
            Token::Quoted(_) => rows += 1,
            Token::Word(text) if is_capitals(text) => rows += 1,
            _ => {}
        }
    }
    // Short numbers, none starting with 0, are ids that a spreadsheet has quoted.
    let texts = || tokens.iter().filter_map(Token::text);
    let short = rows > 3 && texts().all(|text| figure(text).is_some_and(|id| id < 1000));
    let ids = texts().all(is_number) && (cells > 0 || short);
    rows > 0 && rows >= cells && !ids
}
