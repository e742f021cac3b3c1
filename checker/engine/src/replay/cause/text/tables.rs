//! Finds the lines that are little but data.

use super::pairs::{Bracket, brackets_in};
use super::words::sorted;
use super::words::{is_constant, is_name, is_number};
use crate::replay::source::numbers_of;
use std::ops::Range;

/// Of the smallest box that holds a piece.
const FEWEST_CELLS: usize = 6;

/// One line of a table.
pub struct Table {
    pub line: u32,
    /// Of the variable that it is given to. Empty if it is an argument, say.
    pub name: String,
    pub numbers: Vec<i32>,
    /// Where it is part of a picture of a piece: whether that has as many of each value as most do.
    pub is_like_other_masks: Option<bool>,
}

/// Rows of plain values, one after another, on however many lines.
struct Mask<'a> {
    words: Range<usize>,
    values: Vec<&'a String>,
}

fn masks_in(words: &[String]) -> Vec<Mask<'_>> {
    let is_row = |row: &Bracket| {
        let is_call = words[..row.start].last().is_some_and(|word| is_name(word));
        !is_call && row.items.len() > 1 && row.items.iter().all(|item| item.len() == 1)
    };
    let mut masks: Vec<Mask> = Vec::new();
    for row in brackets_in(words).into_iter().filter(is_row) {
        let values: Vec<_> = row.items.iter().copied().flatten().collect();
        match masks.last_mut() {
            Some(mask) if values.len() < FEWEST_CELLS && mask.words.end + 1 == row.start => {
                mask.words.end = row.end + 1;
                mask.values.extend(values);
            }
            _ => masks.push(Mask { words: row.start..row.end + 1, values }),
        }
    }
    masks
}

/// None unless most of its size are pictures of four cells.
fn is_like_others(mask: &Mask, all: &[Mask]) -> Option<bool> {
    let peers = all.iter().filter(|other| other.values.len() == mask.values.len());
    let peers: Vec<_> = peers.map(|other| sorted(&other.values)).collect();
    let count_of = |values: &&Vec<_>| peers.iter().filter(|other| other == values).count();
    let usual = peers.iter().max_by_key(count_of)?;
    let kinds: Vec<_> = usual.chunk_by(|one, next| one == next).map(<[_]>::len).collect();
    let is_a_picture = kinds.len() == 2 && kinds.contains(&4) && usual.len() >= FEWEST_CELLS;
    let is_most = count_of(&usual) > 1 && count_of(&usual) * 2 > peers.len();
    (is_a_picture && is_most).then(|| sorted(&mask.values) == *usual)
}

fn is_data(value: &[String]) -> bool {
    let count = |is_one: fn(&str) -> bool| value.iter().filter(|word| is_one(word)).count();
    let names = count(|word| is_name(word) && !is_constant(word));
    let is_list = value.first().is_some_and(|first| ["(", "[", "{"].contains(&first.as_str()));
    let is_one_cell = is_list && count(is_number) == 2 && names == 0;
    let is_code =
        value.iter().any(|word| ["if", "for", "=>", "+", "return"].contains(&word.as_str()));
    let is_spelt = |text: &String| text.starts_with(['"', '\'']) && numbers_of(text).count() >= 3;
    is_one_cell
        || value.first().is_some_and(is_spelt)
        || count(is_constant) >= 3 && names <= 2 && !is_code
}

/// The name before the last `=`, if the line is still part of that value.
fn target_of(words: &[String], line: Range<usize>) -> Option<&String> {
    let sign = words[..line.end].iter().rposition(|word| word == "=")?;
    let mut depth = 0;
    for (at, word) in words.iter().enumerate().take(line.start).skip(sign + 1) {
        depth += i32::from(["(", "[", "{"].contains(&word.as_str()));
        depth -= i32::from([")", "]", "}"].contains(&word.as_str()));
        // Java has a type before the value: `new int[][] {`.
        let is_in_type = words[sign + 1] == "new" && ["[", "{"].contains(&words[at + 1].as_str());
        if depth <= 0 && word != "new" && !is_in_type {
            return None;
        }
    }
    words[..sign].iter().rfind(|word| is_name(word))
}

pub fn tables_in(lines: &[Vec<String>]) -> Vec<Table> {
    let words = lines.concat();
    let masks = masks_in(&words);
    let mut tables = Vec::new();
    let mut end = 0;
    for (index, line) in lines.iter().enumerate() {
        let start = end;
        end += line.len();
        let own = masks.iter().filter(|mask| mask.words.start < end && start < mask.words.end);
        let is_like_other_masks = own.filter_map(|mask| is_like_others(mask, &masks)).min();
        let value = line.rsplit(|word| word == "=").next().unwrap_or_default();
        if is_like_other_masks.is_none() && !is_data(value) {
            continue;
        }
        tables.push(Table {
            line: index as u32 + 1,
            name: target_of(&words, start..end).cloned().unwrap_or_default(),
            numbers: numbers_of(&value.concat()).collect(),
            is_like_other_masks,
        });
    }
    tables
}

/// How many items each list in the code has.
pub fn list_lengths_in(lines: &[Vec<String>]) -> Vec<usize> {
    let words = lines.concat();
    let is_list = |list: &&Bracket| {
        words[..list.start].last().is_some_and(|before| ["=", "]"].contains(&before.as_str()))
    };
    let length_of = |list: &Bracket| list.items.iter().filter(|item| !item.is_empty()).count();
    brackets_in(&words).iter().filter(is_list).map(length_of).filter(|&length| length > 2).collect()
}
