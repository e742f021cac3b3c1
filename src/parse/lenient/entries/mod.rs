//! Step 3. Lists whatever may be a row, in order. Nothing is ruled out yet: a line with no row in
//! it is an entry too.

mod bare;
mod code;
mod list;

use super::entry::{Appearance, Entry, Form};
use super::lines::{Edge, Line};
use super::words::{could_be_empty, has_name, has_word, is_capitals, is_letter, items};
use crate::error::{Cause, Result};
use crate::grid::MAX_SIDE;
use list::List;

const MAX_ENTRIES: usize = 64 * MAX_SIDE;

pub fn entries<'a>(lines: impl Iterator<Item = Result<Line<'a>>>) -> Result<Vec<Entry<'a>>> {
    let mut list = List::default();
    for line in lines {
        read_line(&line?, &mut list);
        if list.len() > MAX_ENTRIES {
            return Err(Cause::TooManyCells.into());
        }
    }
    Ok(list.finish())
}

fn read_line<'a>(line: &Line<'a>, list: &mut List<'a>) {
    let first = &line.pieces[0];
    let is_whole = first.depth == 0 && !line.after_fence && !line.before_fence;
    list.start_line(line);
    if line.text.is_empty() || line.text.trim().is_empty() && !is_whole {
        list.next.empty_lines_above += usize::from(is_whole);
    } else if is_remark_in_brackets(line) {
        line.pieces.iter().for_each(|piece| list.reach(piece));
    } else if line.pieces.len() == 1 && !first.is_in_list() && !code::lists_rows(line.text) {
        list.reach(first);
        bare::read(line.text, list);
    } else {
        read_code(line, list);
    }
}

/// Such a comment may stand among the rows without ending them.
fn is_remark_in_brackets(line: &Line) -> bool {
    let is_comment = line.commented || line.text.trim_start().starts_with("# ");
    let could_hold_row = line.text.contains(['"', '\'', '[', '{']);
    is_comment && line.pieces[0].depth > 0 && has_word(line.text) && !could_hold_row
}

/// How many pieces a log's `[TAG] ` takes up, before the rest of its line.
fn tag_length(line: &Line) -> usize {
    let [before, tag, after, ..] = &line.pieces[..] else { return 0 };
    let is_followed = after.text.starts_with(' ') && after.text.contains(char::is_alphanumeric);
    if before.depth == 0 && is_capitals(tag.text) && is_followed { 2 } else { 0 }
}

fn read_code<'a>(line: &Line<'a>, list: &mut List<'a>) {
    let before = list.len();
    let after_hash = line.text.trim_start().strip_prefix('#').unwrap_or("");
    list.next.commented |= after_hash.starts_with([' ', '"', '\'', '[']) || has_word(after_hash);
    for piece in &line.pieces[tag_length(line)..] {
        list.reach(piece);
        code::read(piece, list.len() > before, list);
    }
    if list.len() > before {
        return;
    }
    let is_pair =
        line.pieces.iter().any(|piece| piece.start == Edge::Opener && piece.end == Edge::Closer);
    let is_cell =
        |item: &str| is_letter(item) || item != "0" && item != "#" && could_be_empty(item);
    let has_cells = line.pieces.iter().any(|piece| items(piece.text).any(is_cell));
    let is_call =
        line.pieces.iter().any(|piece| piece.within.is_some_and(|bracket| bracket.attached));
    if has_name(line.text) {
        let is_code = is_call || line.text.contains(['=', ';', '{', '}']);
        list.push_aside(line.text, if is_code { Appearance::Code } else { Appearance::Words });
    } else if is_pair || has_cells {
        // With no name on it, it is no code. It may be a row with a slip in it.
        list.next.lead.clear();
        list.push(line.text, Form::Line, Appearance::of_line(line.text));
    }
}
