//! A piece of a line of code: cells in brackets, strings, or the words that lead up to them.

use super::list::List;
use crate::grid::MAX_SIDE;
use crate::parse::lenient::entry::{Form, figures};
use crate::parse::lenient::lines::{Edge, Piece};
use crate::parse::lenient::words::{
    QUOTES, SEPARATORS, figure, find_unquoted, has_name, has_word, is_capitals, is_cell, is_small,
    is_title, items, leading_string, parts, split_label, split_unquoted, unquoted,
};

/// `follows_row` if the line has had a row already.
pub fn read<'a>(piece: &Piece<'a>, follows_row: bool, list: &mut List<'a>) {
    let (text, name) = split_name(piece);
    if follows_row && is_operator(piece) {
        list.push_row(text, Form::Operator);
    } else if let Some(cells) = bracketed_cells(piece, text) {
        let is_first_of_list =
            piece.start == Edge::Opener && piece.within.is_some_and(|bracket| bracket.doubled);
        list.next.starts_table |= is_first_of_list;
        list.push_row(cells, Form::Bracketed);
    } else {
        list.note_sizes(text);
        read_fields(piece, text, list);
    }
    list.add_lead(items(name));
}

/// Whether a line holds rows as strings, or as runs of capitals between separators, and not cells.
pub fn lists_rows(text: &str) -> bool {
    let is_separated = text.trim().contains([',', '\t']);
    let is_row = |item: &&str| {
        string_in(item).is_some_and(|string| !is_cell(string)) || is_separated && is_capitals(item)
    };
    // Not a size or an answer, nor the punctuation of code.
    let is_single = |item: &&str| {
        is_cell(item) && figure(item).is_none_or(|figure| figure == 0) && !"=:+#-*".contains(*item)
    };
    // Alone, `"1110"` is a row. Among others, `"10"` is an id.
    let mut strings = items(text).filter_map(string_in);
    let is_one_string =
        strings.next().is_some_and(|string| unquoted(string).len() > 2) && strings.next().is_none();
    let singles = items(text).filter(is_single).count();
    items(text).filter(is_row).count() > singles
        || is_one_string && singles <= 1 && parts(text).count() == 1
}

/// A piece less the name that it ends with, as in `3, 4, arrayOf(`.
fn split_name<'a>(piece: &Piece<'a>) -> (&'a str, &'a str) {
    let ends_name = |symbol: char| symbol.is_whitespace() || ",=:\"'".contains(symbol);
    let name = piece.text.rsplit(ends_name).next().unwrap_or("");
    let is_name = piece.end == Edge::Opener && (has_name(name) || is_capitals(name));
    piece.text.split_at(piece.text.len() - if is_name { name.len() } else { 0 })
}

fn is_operator(piece: &Piece) -> bool {
    let text = piece.text.trim();
    let is_argument = piece.within.is_some_and(|bracket| bracket.symbol == '(');
    let is_product = text.starts_with('*') && !text.starts_with("*,");
    piece.start == Edge::Closer
        && !is_argument
        && (is_product || text == "+" && piece.end == Edge::Opener)
}

/// The cells of a piece that is a row in brackets, or that was one until it lost a bracket.
fn bracketed_cells<'a>(piece: &Piece, text: &'a str) -> Option<&'a str> {
    let has_opener = piece.start == Edge::Opener;
    let has_closer = piece.end == Edge::Closer;
    // A comma next to a neighbour's bracket is the outer list's.
    let mut cells = text;
    if !has_opener {
        cells = cells.trim_start().strip_prefix(',').unwrap_or(cells);
    }
    if !has_closer {
        cells = cells.trim_end().strip_suffix(',').unwrap_or(cells);
    }
    let count = parts(cells).count();
    // In parentheses, small letters are variables.
    let in_parentheses = piece.within.is_some_and(|bracket| bracket.symbol == '(');
    let singles =
        parts(cells).filter(|part| is_cell(part) && !(in_parentheses && is_small(part))).count();
    let is_line_of_list =
        piece.is_in_list() && piece.start == Edge::Line && piece.end == Edge::Line;
    let has_own_edge = has_opener || has_closer || is_line_of_list && count > 1;
    let has_label = parts(cells).any(|part| has_name(split_label(part).0));
    let is_blank_row = |field: &str| field.len() > 2 && field.bytes().all(|byte| byte == b' ');
    if !has_own_edge || has_label || has_opener && has_closer && cells.split(',').any(is_blank_row)
    {
        return None;
    }

    let is_row = if count == 0 || count == 1 && cells.trim_start().starts_with(',') {
        cells.contains(',')
    } else if count == 1 && !cells.contains(',') {
        // Outside a list of lists, one word in brackets is a subscript, an argument or a heading.
        let is_nested = piece.depth > 1
            && !in_parentheses
            && piece.within.is_some_and(|bracket| !bracket.attached);
        let is_whole = has_opener && (has_closer || piece.text != text);
        is_whole && is_nested && singles == 1 && string_in(cells.trim()).is_none()
    } else if has_opener && has_closer {
        2 * singles >= count
    } else {
        // It has had its one slip, so it is no row if it is also a size, or leads on to a type.
        2 * singles > count && figures(cells).is_none() && !has_word(cells)
    };
    is_row.then_some(cells)
}

fn read_fields<'a>(piece: &Piece, text: &'a str, list: &mut List<'a>) {
    let fields: Vec<_> =
        split_unquoted(text, |symbol| SEPARATORS.contains(&symbol)).take(2 * MAX_SIDE).collect();
    let is_whole = piece.start == Edge::Opener && piece.end == Edge::Closer;
    let is_heading = is_whole && piece.depth == 1 && fields.len() == 1;
    let is_among_rows = lists_rows(text);
    for (index, &field) in fields.iter().enumerate() {
        if index > 0 {
            list.next.lead.clear();
        }
        // A list that is printed without quotes has one space after each comma. More are cells.
        let field = match index {
            _ if !is_whole => field.trim(),
            0 => field,
            _ => field.strip_prefix(' ').unwrap_or(field),
        };
        let leads_on = piece.end == Edge::Opener && index == fields.len() - 1;
        let is_item = piece.is_in_list() && !is_heading || is_among_rows && !has_name(field);
        if is_item && !leads_on && is_unquoted_row(field) {
            list.push_row(field.trim_matches(QUOTES), Form::String);
        } else {
            read_value(field, list);
        }
    }
}

/// In a list, anything but a size or a labelled value must be a row, however bad.
fn is_unquoted_row(field: &str) -> bool {
    let is_product = find_unquoted(field, |symbol| symbol == '*').is_some();
    let has_string = items(field).any(|item| string_in(item).is_some());
    let is_nothing = field.trim_start_matches('#').is_empty() && field.len() < 2 || field == " ";
    let is_labelled = !split_label(field).0.is_empty()
        || field.trim_end().ends_with([':', '=']) && has_name(field);
    if has_string {
        is_product && !field.starts_with('*')
    } else {
        !is_nothing && !is_labelled && figure(field).is_none()
    }
}

/// Takes the strings and the runs of capitals from code or prose.
fn read_value<'a>(field: &'a str, list: &mut List<'a>) {
    let sides = split_unquoted(field, |symbol| symbol == ':' || symbol == '=');
    // In `"AAB" => 4`, the string is no label.
    let row = sides.clone().next().filter(|side| {
        string_in(side)
            .is_some_and(|string| is_capitals(unquoted(string)) && !is_title(unquoted(string)))
    });
    let value = row.or_else(|| sides.last()).unwrap_or(field);
    list.add_label(field.strip_suffix(value).unwrap_or(""));
    let mut in_prose = false;
    let apart = |item: &'a str| {
        let has_strings = item.contains(QUOTES);
        split_unquoted(item, move |symbol| has_strings && symbol == '/')
    };
    for item in items(value).flat_map(apart) {
        let word = item.trim_matches(QUOTES);
        if let Some(string) = string_in(item) {
            read_string(unquoted(string), list);
        } else if word.contains('/') && word.split('/').any(is_capitals) {
            read_string(word, list);
        } else if is_capitals(word) && !is_title(word) && !in_prose {
            list.push_row(word, Form::Line);
        } else {
            in_prose = has_word(item);
            list.add_lead([item].into_iter());
        }
    }
}

/// A string is a row, or a table of its own if it holds several.
fn read_string<'a>(string: &'a str, list: &mut List<'a>) {
    let rows = string.strip_suffix('/').unwrap_or(string);
    let is_table = rows.contains('/');
    list.next.starts_table |= is_table;
    rows.split('/').take(MAX_SIDE + 1).for_each(|row| list.push_row(row, Form::String));
    list.next.starts_table |= is_table;
}

/// The string in an item such as `"AAB"`, `r"AAB"` or `"AAB".split`.
fn string_in(item: &str) -> Option<&str> {
    leading_string(&item[item.find(QUOTES)?..])
}
