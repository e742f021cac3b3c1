//! What a single word looks like.

/// Marks that debug prints use for an empty cell, besides `.`, `0` and a blank.
pub const EMPTY_MARKS: [&str; 5] = ["-", "_", "*", "#", "@"];
const NOTHING: [&str; 5] = ["None", "null", "undefined", "nullptr", "nil"];
const TITLES: [&str; 12] = [
    "board", "input", "output", "test", "case", "example", "sample", "answer", "result", "before",
    "after", "friends",
];

/// Titles only with a number after them, as without one they are likely rows.
const NUMBERED_TITLES: [&str; 2] = ["tc", "ex"];

pub fn is_nothing(word: &str) -> bool {
    NOTHING.contains(&word)
}

pub fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
        && unsigned.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

/// A number that could be a size or an answer. Leading zeros make it a row of cells instead.
pub fn figure(word: &str) -> Option<usize> {
    (word == "0" || !word.starts_with(['0', '+'])).then(|| word.parse().ok())?
}

/// Whether the word could be one cell, valid or not.
pub fn is_cell(word: &str) -> bool {
    word.chars().nth(1).is_none() || is_number(word) || is_nothing(word)
}

/// Whether at least half of the word is what rows are made of.
fn mostly(word: &str, fits: impl Fn(&char) -> bool) -> bool {
    let fitting = word.chars().filter(|symbol| fits(symbol) || "._-*".contains(*symbol)).count();
    fitting * 2 >= word.chars().count()
}

/// A run of capitals, which is a row wherever it stands.
pub fn is_capitals(word: &str) -> bool {
    word.len() > 1
        && !is_number(word)
        && !word.contains(|symbol: char| symbol.is_ascii_lowercase())
        && word.contains(|symbol: char| symbol.is_ascii_uppercase())
        && mostly(word, |symbol| symbol.is_ascii_uppercase() || *symbol == '0')
}

/// A word that is a row if it stands where rows do.
pub fn could_be_row(word: &str) -> bool {
    mostly(word, char::is_ascii_alphanumeric)
}

pub fn is_rule(word: &str) -> bool {
    word.bytes().all(|byte| b"-+*~_".contains(&byte))
}

pub fn is_title(word: &str) -> bool {
    let name = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_named = |title: &&str| title.eq_ignore_ascii_case(name);
    TITLES.iter().any(is_named)
        || name != word && !word.ends_with('0') && NUMBERED_TITLES.iter().any(is_named)
}

/// Written as words are: small letters after the first, and not one letter repeated.
pub fn is_prose(word: &str) -> bool {
    let mut small = word.bytes().filter(u8::is_ascii_lowercase);
    let first = small.next();
    small.any(|letter| Some(letter) != first)
}
