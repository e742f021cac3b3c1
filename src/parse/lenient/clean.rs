//! Step 1. Undoes what editors, web pages and printers do to a board, and leaves plain text.

const SPELLED: [(&str, &str); 25] = [
    ("\r\n", "\n"),
    ("\\n", "/"),
    ("\\r", ""),
    ("\\t", "\t"),
    ("\\x00", "\0"),
    ("\\u0000", "\0"),
    ("\\0", "\0"),
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", " "),
    ("&lt;", " "),
    ("&gt;", " "),
    ("<!-- ", "\n"),
    ("<!--", "\n"),
    (" -->", "\n"),
    ("-->", "\n"),
    ("/* ", "/*"),
    (" */", "*/"),
    ("<-", " //"),
    ("=>", ":"),
    ("->", ":"),
    ("list([])", "[]"),
    // The corner of a `console.table`.
    ("(index)", ""),
];

pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(symbol) = rest.chars().next() {
        let after = match symbol {
            '<' => tag(rest, &mut cleaned).or_else(|| spelled(rest, &mut cleaned)),
            '"' => doubled_quote(rest, &mut cleaned),
            '[' => boxed_cells(rest, &mut cleaned),
            'n' => numpy_scalar(rest, &mut cleaned),
            '\r' | '\\' | '&' | '=' | '-' | '(' | 'l' | ' ' | '/' => spelled(rest, &mut cleaned),
            _ => None,
        };
        rest = after.unwrap_or_else(|| {
            cleaned.extend(ordinary(symbol));
            &rest[symbol.len_utf8()..]
        });
    }
    cleaned
}

// Each of these rewrites the start of `text` into `cleaned` and returns the rest, or does nothing.

fn spelled<'a>(text: &'a str, cleaned: &mut String) -> Option<&'a str> {
    let (spelling, meaning) = SPELLED.iter().find(|(spelling, _)| text.starts_with(spelling))?;
    cleaned.push_str(meaning);
    Some(&text[spelling.len()..])
}

/// CSV doubles the quotes around a string that is inside a field. An empty string touches no word.
fn doubled_quote<'a>(text: &'a str, cleaned: &mut String) -> Option<&'a str> {
    let after = text.strip_prefix("\"\"")?;
    let touches_word =
        cleaned.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
    if !touches_word || cleaned.ends_with('"') || after.starts_with('"') {
        return None;
    }
    cleaned.push('"');
    Some(after)
}

/// An HTML tag or a type argument. A table's row becomes one line, `|A|B|`.
fn tag<'a>(text: &'a str, cleaned: &mut String) -> Option<&'a str> {
    let end = 1 + text[1..].find(['<', '>', '\n'])?;
    let after = text[end..].strip_prefix('>')?;
    let name = text[1..end].split(' ').next()?.to_ascii_lowercase();
    if !name.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let table_part = match name.as_str() {
        "td" | "th" => "|",
        "tr" | "/table" => "\n",
        "/tr" => "|\n",
        "/td" | "/th" | "thead" | "/thead" | "tbody" | "/tbody" => "",
        "br" | "br/" | "/p" | "/div" | "/li" | "pre" | "/pre" => {
            cleaned.push('\n');
            return Some(after);
        }
        "table" => {
            cleaned.push_str("```");
            return Some(after);
        }
        _ => return Some(after),
    };
    // The source's own line ends and indentation mean nothing inside a table.
    if table_part != "|" {
        cleaned.truncate(cleaned.trim_end().len());
    }
    cleaned.push_str(table_part);
    Some(after.trim_start())
}

/// A line such as `[A][B][C]` becomes `|A|B|C|`.
fn boxed_cells<'a>(text: &'a str, cleaned: &mut String) -> Option<&'a str> {
    let before = cleaned.trim_end_matches(' ');
    if !before.is_empty() && !before.ends_with('\n') {
        return None;
    }
    let line = text.lines().next()?.trim_end();
    let boxes = line.strip_suffix(']')?.split(']').map(|cell| cell.trim_start().strip_prefix('['));
    let is_cell = |cell: &&str| !cell.trim().contains([',', ' ', '[']);
    let cells: Vec<_> = boxes.map(|cell| cell.filter(is_cell)).collect::<Option<_>>()?;
    // With a space between them, `[] []` are empty marks in a row that needs no rewriting.
    if cells.len() < 2 || line.starts_with("[] ") || line.starts_with("[]\t") {
        return None;
    }
    cleaned.push_str(&format!("|{}|", cells.join("|")));
    Some(&text[line.len()..])
}

/// NumPy prints a cell of a list as `np.int64(3)` or `np.str_('A')`.
fn numpy_scalar<'a>(text: &'a str, cleaned: &mut String) -> Option<&'a str> {
    let is_name = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    let argument = text.strip_prefix("np.")?.trim_start_matches(is_name).strip_prefix('(')?;
    let (cell, after) = argument.split_at(argument.find(['(', ')', '[', ',', '\n'])?);
    let after = after.strip_prefix(')')?;
    cleaned.push_str(cell);
    Some(after)
}

fn ordinary(symbol: char) -> Option<char> {
    Some(match symbol {
        '\\' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => return None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '〉' | '\u{232a}' | '→' => ':',
        '·' => '.',
        '−' | '–' | '—' | '•' | '─' | '━' | '═' => '-',
        '×' => 'x',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0)?,
        _ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        _ => symbol,
    })
}
