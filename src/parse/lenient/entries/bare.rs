//! A line with no brackets and no list of strings: a row, rows split by slashes, or neither.

use super::list::List;
use crate::grid::MAX_SIDE;
use crate::parse::lenient::entry::{Appearance, Form};
use crate::parse::lenient::words::{
    all_equal, figure, has_name, has_word, is_capitals, is_cell, is_number, items, split_label,
};

pub fn read<'a>(line: &'a str, list: &mut List<'a>) {
    let (label, labelled) = split_label(line);
    let (mark, text) = split_list_mark(without_lone_quote(labelled));
    list.next.commented |= mark.starts_with('#');
    if has_name(label) {
        list.add_label(label);
    }

    if let Some(rows) = slashed_rows(text) {
        list.next.starts_table |= !label.is_empty();
        return rows.into_iter().for_each(|row| list.push_row(row, Form::String));
    }
    // What follows an index is a row, whatever it looks like.
    let is_indexed = !label.is_empty() && !has_name(label);
    let appearance = if is_indexed { Appearance::Row } else { Appearance::of_line(text) };
    let is_statement = text.contains('=') || text.find(';') == text.trim_end().len().checked_sub(1);
    let is_value =
        matches!(appearance, Appearance::Figures | Appearance::Words) || text.contains('=');
    if has_name(label) && is_value || appearance == Appearance::Words && is_statement {
        list.note_sizes(line);
        list.push_aside(line, Appearance::Code);
    } else if appearance == Appearance::Words {
        list.push_aside(text, appearance);
    } else {
        list.push(text, Form::Line, appearance);
    }
}

/// A string that runs over several lines leaves one quote on its first, and one on its last.
fn without_lone_quote(line: &str) -> &str {
    if line.matches('"').count() == 1 { line.trim_matches('"') } else { line }
}

/// The `1.` that starts a line, or the `#`, `-` or `*` before words, where it cannot be a cell.
fn split_list_mark(line: &str) -> (&str, &str) {
    let Some((mark, rest)) = line.trim_start().split_once(' ') else { return ("", line) };
    let is_bullet = mark == "-" || mark == "*" || mark.bytes().all(|byte| byte == b'#');
    let word = rest.trim();
    let are_words =
        !word.is_empty() && !items(word).any(is_cell) || word.len() > 3 && is_number(word);
    // NumPy's `1. 0. 0.` are cells.
    let is_ordinal = mark.strip_suffix('.').and_then(figure).is_some_and(|number| number > 0)
        && !items(rest).any(|item| is_number(item) && item.ends_with('.'));
    if is_ordinal || is_bullet && (are_words || has_word(rest)) { (mark, rest) } else { ("", line) }
}

/// The rows of `AAB/AAC`. A size or a name before them, and an answer after, are no part of them.
fn slashed_rows(text: &str) -> Option<Vec<&str>> {
    let inside = text.trim_end().strip_suffix(['/', ';']).unwrap_or(text);
    let inside = inside.strip_prefix('#').filter(|rest| !rest.contains('#')).unwrap_or(inside);
    let mut rows: Vec<_> = inside.split('/').take(MAX_SIDE + 1).collect();
    let [first, .., last] = &mut rows[..] else { return None };
    let has_more =
        |row: &str| items(row).any(|item| figure(item).is_some() || has_word(item) || item == "=");
    *first =
        items(first).last().filter(|word| is_capitals(word) && has_more(first)).unwrap_or(first);
    *last = items(last).next().filter(|word| is_capitals(word) && has_more(last)).unwrap_or(last);
    if all_equal(rows.iter().map(|row| row.trim().len())) {
        rows.iter_mut().for_each(|row| *row = row.trim());
    }
    let is_sentence = rows.iter().any(|row| has_word(row) && row.trim().contains([' ', '|']));
    (!is_sentence).then_some(rows)
}
