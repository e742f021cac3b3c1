//! Whether a name is a row or a column, by how the other lines index with it. It need have no twin.

use super::Script;
use super::confusions::clauses_of;
use super::pairs::{names_outside_indices, pairs_in};
use super::words::has_phrase;
use crate::replay::cause::clue::Clue;
use std::ops::Range;

/// Each name in two indices, with 1 for the first and -1 for the second.
pub fn index_uses_in(words: &[String]) -> Vec<(String, i32)> {
    let mut uses = Vec::new();
    for pair in pairs_in(words).into_iter().filter(|pair| pair.is_index) {
        for (half, axis) in pair.halves.into_iter().zip([1, -1]) {
            let mut names = names_outside_indices(half);
            names.retain(|&name| Some(name) != pair.holder());
            uses.extend(names.into_iter().map(|name| (name.to_string(), axis)));
        }
    }
    uses
}

fn axis_by_convention(name: &str) -> i32 {
    let name = name.to_lowercase();
    let is_row = name.contains("row") || ["r", "nr"].contains(&name.as_str());
    let is_column =
        name.contains("col") && !name.contains("color") || ["c", "nc"].contains(&name.as_str());
    i32::from(is_row) - i32::from(is_column)
}

impl Script {
    /// The loop that counts with it, or else the function.
    fn scope_of(&self, name: &String, index: usize) -> Range<usize> {
        let counts = |&head: &usize| self.counters_of(head).contains(&name);
        let own = Some(index).filter(counts);
        let head =
            own.or(self.heads_over(index).find(|head| counts(head) || self.is_function(*head)));
        head.map_or(0..self.lines.len(), |head| head..self.body_of(head).end)
    }

    /// 1 for a first index, -1 for a second, and 0 if that does not show. The line itself has no say.
    fn axis_at(&self, name: &str, index: usize) -> i32 {
        let votes_in = |lines: Range<usize>| -> i32 {
            let uses =
                lines.filter(|&other| other != index).flat_map(|other| &self.index_uses[other]);
            uses.filter(|(other, _)| other == name).map(|(_, axis)| axis).sum()
        };
        // `row[c]` is a row's tiles, and no number.
        let is_a_list = ["[", "."].iter().any(|sign| has_phrase(&self.lines[index], &[name, sign]));
        let nearest_first = [
            votes_in(self.scope_of(&name.into(), index)),
            votes_in(0..self.lines.len()),
            if is_a_list { 0 } else { axis_by_convention(name) },
        ];
        nearest_first.into_iter().find(|&votes| votes != 0).map_or(0, i32::signum)
    }

    pub(super) fn use_clues(&self, index: usize) -> [(bool, Clue); 2] {
        let is_misplaced = |(name, axis): &(String, i32)| self.axis_at(name, index) == -axis;
        let mixes = |clause: &[String]| {
            let names = names_outside_indices(clause).into_iter();
            let axes: Vec<_> = names.map(|name| self.axis_at(name, index)).collect();
            axes.contains(&1) && axes.contains(&-1)
        };
        [
            (self.index_uses[index].iter().any(is_misplaced), Clue::MisplacedIndex),
            (clauses_of(&self.lines[index]).into_iter().any(mixes), Clue::MixedUses),
        ]
    }
}
