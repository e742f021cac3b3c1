//! Undoes what editors, web pages and string escapes do to text, so that the tokenizer sees ASCII.

const SPELLED: [(&str, &str); 15] = [
    ("\r\n", "\n"),
    ("\\n", "/"),
    ("\\r", ""),
    ("\\t", "\t"),
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", " "),
    ("&lt;", " "),
    ("&gt;", " "),
    ("<!--", "\n"),
    ("-->", "\n"),
    ("=>", ":"),
    ("->", ":"),
];

pub fn clean(text: &str) -> String {
    let (mut cleaned, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(symbol) = rest.chars().next() {
        let replaced = match symbol {
            '<' if !rest.starts_with("<!") => tag(rest),
            '"' if is_doubled_quote(&cleaned, rest) => Some(("\"\"", "\"")),
            '<' | '\r' | '\\' | '&' | '=' | '-' => {
                SPELLED.into_iter().find(|(spelling, _)| rest.starts_with(spelling))
            }
            _ => None,
        };
        match replaced {
            Some((_, meaning)) => cleaned.push_str(meaning),
            None => cleaned.extend(ordinary(symbol)),
        }
        rest = &rest[replaced.map_or(symbol.len_utf8(), |(spelling, _)| spelling.len())..];
    }
    cleaned
}

/// CSV doubles the quotes around a string that is inside a field. An empty string touches no word.
fn is_doubled_quote(before: &str, rest: &str) -> bool {
    let Some(after) = rest.strip_prefix("\"\"") else { return false };
    let touches_word =
        before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
    touches_word && !before.ends_with('"') && !after.starts_with('"')
}

/// An HTML tag or a type argument at the start of `text`, and what it does to the layout.
fn tag(text: &str) -> Option<(&str, &'static str)> {
    let end = 1 + text[1..].find(['<', '>', '\n'])?;
    let name = text[1..end].split(' ').next()?;
    let is_name = name.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic());
    let meaning = match name {
        "br" | "br/" | "/tr" | "/p" | "/div" | "/li" | "pre" | "/pre" => "\n",
        "/td" | "/th" => "\t",
        _ => "",
    };
    (is_name && text[end..].starts_with('>')).then(|| (&text[..=end], meaning))
}

fn ordinary(symbol: char) -> Option<char> {
    Some(match symbol {
        '\\' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => return None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '〉' | '\u{232a}' | '→' => ':',
        '·' => '.',
        '−' | '–' | '—' | '•' => '-',
        '×' => 'x',
        '│' | '┃' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0)?,
        _ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        _ => symbol,
    })
}
