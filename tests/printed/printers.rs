//! A board as languages, libraries and people print it. Each printer follows the real one's layout.

use std::fmt::{self, Debug};

/// What a program holds in a cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A string or a character, which some printers quote.
    Text(String),
    /// A number, `None` or the like, which none does.
    Bare(String),
}

pub type Rows = [Vec<Value>];

impl Value {
    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Bare(text)) = self;
        text
    }

    fn quoted(&self, quote: char) -> String {
        match self {
            Self::Text(text) => format!("{quote}{}{quote}", text.replace('\0', "\\x00")),
            Self::Bare(text) => text.clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Printer {
    pub name: &'static str,
    pub print: fn(&Rows) -> String,
    /// Whether nothing parts the cells, so that only those one character wide can be told apart.
    pub joins: bool,
}

impl Debug for Printer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

const fn printer(name: &'static str, print: fn(&Rows) -> String) -> Printer {
    Printer { name, print, joins: false }
}

const fn joiner(name: &'static str, print: fn(&Rows) -> String) -> Printer {
    Printer { name, print, joins: true }
}

pub const PRINTERS: &[Printer] = &[
    printer("Python print(board)", |rows| list(rows, "[", ", ", "]", python)),
    printer("Python print(row)", |rows| lines(rows, python)),
    printer("Python pprint", |rows| list(rows, "[", ",\n ", "]", python)),
    printer("Python tuples", |rows| lines(rows, |row| format!("({})", quoted(row, '\'', ", ")))),
    printer("Python deques", |rows| lines(rows, |row| format!("deque({})", python(row)))),
    joiner("Python strings", |rows| {
        list(rows, "[", ", ", "]", |row| format!("'{}'", bare(row, "")))
    }),
    printer("Java toString", |rows| lines(rows, java)),
    printer("Java deepToString", |rows| list(rows, "[", ", ", "]", java)),
    joiner("Java strings", |rows| list(rows, "[", ", ", "]", |row| bare(row, ""))),
    printer("Java source", |rows| {
        list(rows, "map = {\n    ", ",\n    ", "\n};", |row| {
            format!("{{{}}}", quoted(row, '\'', ", "))
        })
    }),
    printer("JavaScript console.log", |rows| {
        list(rows, "[\n  ", ",\n  ", "\n]", |row| node(row, "  "))
    }),
    printer("JavaScript rows", |rows| lines(rows, |row| node(row, ""))),
    printer("JavaScript JSON", |rows| {
        list(rows, "[", ",", "]", |row| format!("[{}]", quoted(row, '"', ",")))
    }),
    joiner("JavaScript strings", |rows| {
        list(rows, "[\n  ", ",\n  ", "\n]", |row| format!("\"{}\"", bare(row, "")))
    }),
    printer("JavaScript console.table", console_table),
    printer("numpy print", |rows| {
        list(rows, "[", "\n ", "]", |row| format!("[{}]", quoted(row, '\'', " ")))
    }),
    printer("numpy repr", |rows| list(rows, "array([", ",\n       ", "], dtype=object)", python)),
    printer("pandas print", pandas),
    printer("pandas to_csv", |rows| lines(&headed(rows, ""), |row| bare(row, ","))),
    printer("CSV", |rows| lines(rows, |row| bare(row, ","))),
    printer("CSV, quoted", |rows| lines(rows, |row| quoted(row, '"', ","))),
    printer("CSV, semicolons", |rows| lines(rows, |row| bare(row, ";")) + "\n"),
    printer("a spreadsheet", |rows| lines(rows, |row| bare(row, "\t"))),
    printer("Markdown", |rows| markdown(rows, "---")),
    printer("Markdown, headed", |rows| markdown(&headed(rows, ""), ":-:")),
    printer("Markdown, short rule", |rows| markdown(&headed(rows, ""), "-")),
    printer("HTML", |rows| html(rows, "")),
    printer("HTML, a cell a line", |rows| html(rows, "\n  ")),
    joiner("bare", |rows| lines(rows, |row| bare(row, ""))),
    joiner("bare, titled", |rows| {
        format!("round 2\n{}\n\ncount: 14\n", lines(rows, |row| bare(row, "")))
    }),
    printer("bare, spaced", |rows| lines(rows, |row| bare(row, " "))),
    printer("bare, a space after each", |rows| lines(rows, |row| bare(row, " ") + " ") + "\n"),
    joiner("bare, boxed", |rows| lines(rows, |row| format!("[{}]", bare(row, "][")))),
];

fn bare(row: &[Value], separator: &str) -> String {
    row.iter().map(Value::text).collect::<Vec<_>>().join(separator)
}

fn quoted(row: &[Value], quote: char, separator: &str) -> String {
    row.iter().map(|value| value.quoted(quote)).collect::<Vec<_>>().join(separator)
}

fn lines(rows: &Rows, print: impl Fn(&[Value]) -> String) -> String {
    list(rows, "", "\n", "", print)
}

fn list(
    rows: &Rows,
    open: &str,
    between: &str,
    close: &str,
    print: impl Fn(&[Value]) -> String,
) -> String {
    let rows: Vec<_> = rows.iter().map(|row| print(row)).collect();
    format!("{open}{}{close}", rows.join(between))
}

fn python(row: &[Value]) -> String {
    format!("[{}]", quoted(row, '\'', ", "))
}

fn java(row: &[Value]) -> String {
    format!("[{}]", bare(row, ", "))
}

/// Node wraps an array of more than six items.
fn node(row: &[Value], indent: &str) -> String {
    if row.len() <= 6 {
        return format!("[ {} ]", quoted(row, '\'', ", "));
    }
    let parts: Vec<_> =
        row.chunks(4).map(|part| format!("{indent}  {}", quoted(part, '\'', ", "))).collect();
    format!("[\n{}\n{indent}]", parts.join(",\n"))
}

/// With a row and a column of indices.
fn headed(rows: &Rows, corner: &str) -> Vec<Vec<Value>> {
    let index = |index: usize| Value::Bare(index.to_string());
    let header = [Value::Bare(corner.into())].into_iter().chain((0..rows[0].len()).map(index));
    let body = rows.iter().enumerate().map(|(at, row)| [&[index(at)], &row[..]].concat());
    [header.collect()].into_iter().chain(body).collect()
}

fn pandas(rows: &Rows) -> String {
    let table = headed(rows, "");
    let width = |col: usize| table.iter().map(|row| row[col].text().len()).max().unwrap();
    lines(&table, |row| {
        let cell = |col: usize| format!("  {:>1$}", row[col].text(), width(col));
        format!("{:<1$}", row[0].text(), width(0)) + &(1..row.len()).map(cell).collect::<String>()
    })
}

fn console_table(rows: &Rows) -> String {
    let table = headed(rows, "(index)");
    let line = |row: &[Value]| format!("│ {} │", quoted(row, '\'', " │ "));
    let border = |ends: [char; 3]| {
        format!(
            "{}{}{}",
            ends[0],
            vec!["─────"; table[0].len()].join(&ends[1].to_string()),
            ends[2]
        )
    };
    let top = border(['┌', '┬', '┐']);
    let middle = border(['├', '┼', '┤']);
    let bottom = border(['└', '┴', '┘']);
    [top, line(&table[0]), middle, lines(&table[1..], line), bottom].join("\n")
}

fn markdown(rows: &Rows, rule: &str) -> String {
    let line = |row: &[Value]| format!("| {} |", bare(row, " | "));
    let delimiter = format!("|{}|", vec![rule; rows[0].len()].join("|"));
    [line(&rows[0]), delimiter, lines(&rows[1..], line)].join("\n")
}

fn html(rows: &Rows, gap: &str) -> String {
    let row = |row: &[Value]| {
        format!("<tr>{gap}<td>{}</td>{gap}</tr>", bare(row, &format!("</td>{gap}<td>")))
    };
    list(rows, "<table>\n", "\n", "\n</table>", row)
}
