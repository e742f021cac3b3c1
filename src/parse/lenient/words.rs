//! The vocabulary that every step shares: what a word or a string looks like by itself.

/// Symbols that debug prints use for an empty cell. Any of them may also be a slip of the finger.
const MARKS: &str = "-_*#@!$%^~+□■";
/// What languages print for an empty cell.
const NOTHING: [&str; 11] =
    ["None", "nullptr", "null", "undefined", "nil", "False", "false", "NaN", "nan", "[]", "\0"];
const TITLES: [&str; 16] = [
    "board", "input", "output", "test", "case", "example", "sample", "answer", "result", "before",
    "after", "friends", "debug", "info", "error", "trace",
];
/// Titles only with a number after them, as without one they are likely rows.
const NUMBERED_TITLES: [&str; 2] = ["tc", "ex"];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// In the order in which they are preferred, where a row has several.
pub const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];
/// The cells of a square or of a piece, and so the fewest that a game leaves empty.
pub const CLEARED_AT_ONCE: usize = 4;
/// A square's side, and so the fewest whole rows or columns that a game leaves empty.
pub const NARROWEST_CLEARING: usize = 2;

pub fn is_mark(word: &str) -> bool {
    word == "-1" || is_single(word) && MARKS.contains(word)
}

pub fn is_nothing(word: &str) -> bool {
    NOTHING.contains(&word)
}

/// Whether the word stands for an empty cell in some prints.
pub fn could_be_empty(word: &str) -> bool {
    matches!(word, "" | " " | "." | "0" | "0." | "0.0") || is_mark(word) || is_nothing(word)
}

pub fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

pub fn is_capital(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z'])
}

/// A Korean letter outside a syllable, as keys that were meant for A to Z give.
pub fn is_jamo(symbol: char) -> bool {
    ('ㄱ'..='ㅣ').contains(&symbol)
}

fn is_single(word: &str) -> bool {
    !word.is_empty() && word.chars().nth(1).is_none()
}

/// Any number as languages print it, but for `0070`, which is a row of digits. `007` is padded.
pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_decimal = |text: &str| {
        text.starts_with(|symbol: char| symbol.is_ascii_digit())
            && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && text.matches('.').count() < 2
    };
    match split_exponent(digits) {
        Some((mantissa, power)) => is_decimal(mantissa) && is_decimal(power),
        None => is_decimal(digits) && !matches!(digits.as_bytes(), [b'0', b'0'..=b'9', _, _, ..]),
    }
}

pub fn split_exponent(word: &str) -> Option<(&str, &str)> {
    let (mantissa, power) = word.split_once(['e', 'E'])?;
    Some((mantissa, power.strip_prefix(['+', '-']).unwrap_or(power)))
}

/// A number that could be a size or an answer.
pub fn figure(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&figure: &usize| figure < 1000 && figure.to_string() == word)
}

/// Whether the word, quoted or not, could be one cell, valid or not.
pub fn is_cell(word: &str) -> bool {
    let word = unquoted(word);
    word.chars().nth(1).is_none() || is_number(word) || is_nothing(word)
}

/// A run of capitals and empty marks, which is a row wherever it stands.
pub fn is_capitals(word: &str) -> bool {
    !is_cell(word)
        && symbols(word).any(is_capital)
        && symbols(word)
            .all(|symbol| symbol != " " && (is_capital(symbol) || could_be_empty(symbol)))
}

pub fn is_title(word: &str) -> bool {
    let name = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_named = |title: &&str| title.eq_ignore_ascii_case(name);
    let is_numbered = name != word && !word.ends_with('0');
    TITLES.iter().any(is_named) || is_numbered && NUMBERED_TITLES.iter().any(is_named)
}

/// A small letter, or a letter of another script.
pub fn is_small(symbol: &str) -> bool {
    is_single(symbol) && symbol.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_uppercase())
}

/// Whether two different small letters stand together, as they do in words and not in `xxDE`.
pub fn has_word(text: &str) -> bool {
    let mut pairs = symbols(text).zip(symbols(text).skip(1));
    pairs.any(|(first, second)| first != second && is_small(first) && is_small(second))
}

/// Whether something in the text can only be a name or a title, however short.
pub fn has_name(text: &str) -> bool {
    symbols(text).any(is_small)
        || text.split(|symbol: char| !symbol.is_alphanumeric()).any(is_title)
}

/// The cells of a row with no separators: its characters, but `None` and `-1` whole.
pub fn symbols(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    // In `--1-`, the 1 is an id.
    let has_minus_ones =
        text.split("-1").all(|between| !between.contains(|c: char| c == '-' || c.is_ascii_digit()));
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let is_whole = |name: &&str| {
            let after = text.strip_prefix(*name);
            after.is_some_and(|after| {
                after.starts_with(*name) || !after.starts_with(|c: char| c.is_ascii_lowercase())
            })
        };
        let name = NOTHING.into_iter().chain(has_minus_ones.then_some("-1")).find(is_whole);
        let symbol;
        (symbol, text) = text.split_at(name.map_or(first.len_utf8(), str::len));
        Some(symbol)
    })
}

/// The string that starts the text, with its quotes. A quote is only a character if it is never
/// closed, if a list that may be the board is inside it, or if its partner opens another string.
pub fn leading_string(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    let opens_list =
        |at: usize| text[at..].starts_with(['[', '{']) && !text[at..].starts_with("[]");
    let (end, symbol) = (text.char_indices().skip(1))
        .find(|&(at, symbol)| symbol == quote || symbol == '\n' || opens_list(at))?;
    let (string, after) = text.split_at(end + 1);
    let opens_another = after.starts_with(|next: char| {
        let follows_strings = next.is_whitespace() || ",;|:=)]}".contains(next);
        next.is_ascii_alphanumeric()
            || next == quote
            || !follows_strings && text[..end].ends_with([' ', ','])
    });
    (symbol == quote && !opens_another).then_some(string)
}

pub fn unquoted(word: &str) -> &str {
    let inside = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.into_iter().find_map(inside).unwrap_or(word)
}

/// The place of the first such character that is in no string.
pub fn find_unquoted(text: &str, is_wanted: impl Fn(char) -> bool) -> Option<usize> {
    let mut at = 0;
    while let Some(symbol) = text[at..].chars().next() {
        if is_wanted(symbol) {
            return Some(at);
        }
        at += leading_string(&text[at..]).map_or(symbol.len_utf8(), str::len);
    }
    None
}

/// Like `str::split`, but strings stay whole. The separators must be ASCII.
pub fn split_unquoted(
    text: &str,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = find_unquoted(text, &is_separator);
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

/// The words and strings of a text, whatever separates them.
pub fn items(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |symbol: char| symbol.is_ascii_whitespace() || SEPARATORS.contains(&symbol);
    split_unquoted(text, is_separator).filter(|item| !item.is_empty())
}

pub fn separator_of(text: &str) -> Option<char> {
    let is_there = |&wanted: &char| find_unquoted(text, |symbol| symbol == wanted).is_some();
    SEPARATORS.into_iter().find(is_there)
}

/// What stands between separators, with `""` where two meet. Outer pipes only frame the row.
pub fn fields(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let framed = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let inside = if separator == '|' { framed.unwrap_or(text) } else { text };
    split_unquoted(inside, move |symbol| symbol == separator).map(str::trim)
}

/// What stands between separators if there are any, or else between spaces.
pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    let separator = separator_of(text);
    let ends_part = move |symbol: char| {
        separator.map_or(symbol.is_ascii_whitespace(), |separator| symbol == separator)
    };
    split_unquoted(text, ends_part).map(str::trim).filter(|part| !part.is_empty())
}

/// `row 0:` or `board =`, and what follows it. A run of capitals is a row, and never a label.
pub fn split_label(text: &str) -> (&str, &str) {
    let Some(at) = find_unquoted(text, |symbol| symbol == ':' || symbol == '=') else {
        return ("", text);
    };
    let label = &text[..at];
    let rest = &text[at + 1..];
    let after_space = rest.strip_prefix([' ', '\t']);
    let is_index = figure(label.trim()).is_some() && after_space.is_some();
    let is_assigned = text[at..].starts_with("= ")
        && label.strip_suffix(' ').is_some_and(|name| is_capital(name.trim_start()));
    // After `row 0:`, blanks are a row too.
    let is_numbered =
        label.ends_with(|last: char| last.is_ascii_digit()) && !is_title(&label.replace(' ', ""));
    let has_rest = !rest.trim().is_empty() || is_numbered && rest.len() > NARROWEST_CLEARING;
    if (has_name(label) || is_index || is_assigned) && has_rest {
        (label, after_space.unwrap_or(rest))
    } else {
        ("", text)
    }
}

pub fn all_equal(mut lengths: impl Iterator<Item = usize>) -> bool {
    lengths.next().is_none_or(|first| lengths.all(|length| length == first))
}
