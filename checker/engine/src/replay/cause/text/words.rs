//! Cuts a line into names, numbers and signs.

use crate::sort::Sort;

const LONG_SIGNS: [&str; 17] = [
    "===", "!==", "==", "!=", "<=", ">=", "+=", "-=", "|=", "++", "--", "&&", "||", "=>", "->",
    "<<", ">>",
];
/// These say nothing of what a line does.
const FILLERS: [&str; 10] =
    ["let", "const", "var", "int", "self.", "this.", "Math.", "?.", "`", "$"];
/// What [`words_of`] makes of the `[0]` and `[1]` of a cell.
pub const HALVES: [&str; 2] = ["_first", "_second"];

pub fn is_name(word: &str) -> bool {
    word.starts_with(|symbol: char| symbol.is_alphabetic() || symbol == '_')
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|symbol: char| symbol.is_ascii_digit())
}

pub fn is_truth(word: &str) -> bool {
    ["true", "false", "True", "False"].contains(&word)
}

pub fn is_constant(word: &str) -> bool {
    is_number(word) || is_truth(word)
}

pub fn has_phrase(words: &[String], phrase: &[&str]) -> bool {
    words.windows(phrase.len()).any(|run| run == phrase)
}

/// Less its comment. JavaScript's `===` is `==`, `of` is `in`, and `&&` and `||` are `and` and `or`.
pub fn words_of(line: &str) -> Vec<String> {
    // A key such as `${i},${j}` is a pair like any other.
    let line = if line.contains("${") { line.replace(['{', '}'], "") } else { line.into() };
    let mut rest = line.trim_start();
    let mut words = Vec::new();
    while !rest.is_empty() && !rest.starts_with('#') && !rest.starts_with("//") {
        let word = &rest[..length_of_word(rest)];
        rest = rest[word.len()..].trim_start();
        let plain = match word {
            "===" | "!==" => &word[..2],
            "of" => "in",
            "&&" => "and",
            "||" => "or",
            _ => word,
        };
        if !FILLERS.contains(&word) {
            words.push(plain.to_string());
        }
    }
    while words.last().is_some_and(|last| [";", "{", ":"].contains(&last.as_str()))
        && !opens_a_list(&words)
    {
        words.pop();
    }
    name_halves(&mut words);
    words
}

fn opens_a_list(words: &[String]) -> bool {
    match words {
        [.., before, last] => last == "{" && (before == "=" || before == "]"),
        _ => words == ["{"],
    }
}

/// What ends `cell[0]` and `cell[1]` is read as a name, which is a row or a column as any may be.
fn name_halves(words: &mut Vec<String>) {
    for at in (1..words.len()).rev() {
        let before = words[at - 1].as_str();
        let is_an_index =
            before == "]" || is_name(before) && !["in", "return", "or", "else"].contains(&before);
        let next = words.get(at + 3).map_or("", String::as_str);
        let is_last = !["[", "."].contains(&next) && !HALVES.contains(&next);
        let is_measured = at >= 3 && words[at - 3] == "len";
        let half = match &words[at..] {
            [open, digit, close, ..] if open == "[" && close == "]" => {
                digit.parse().ok().and_then(|side: usize| HALVES.get(side))
            }
            _ => None,
        };
        if let Some(&half) = half.filter(|_| is_an_index && is_last && !is_measured) {
            words.splice(at..at + 3, [half.into()]);
        }
    }
}

fn length_of_word(text: &str) -> usize {
    let owners = FILLERS.iter().filter(|filler| filler.ends_with('.'));
    if let Some(known) = LONG_SIGNS.iter().chain(owners).find(|known| text.starts_with(**known)) {
        return known.len();
    }
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    match text.chars().next() {
        Some(quote @ ('\'' | '"')) => text[1..].find(quote).map_or(1, |end| end + 2),
        Some(first) if !is_in_word(first) => first.len_utf8(),
        _ => text.find(|symbol| !is_in_word(symbol)).unwrap_or(text.len()),
    }
}

pub fn sorted<Item: Ord + Clone>(items: &[Item]) -> Vec<Item> {
    let mut items = items.to_vec();
    items.order_by(Clone::clone);
    items
}
