//! What a line's text says of it, in any of the languages. None of it is a fault, and none is ever
//! told to the person: it only ranks lines that ran.

mod axes;
mod blocks;
mod confusions;
mod counters;
mod figures;
mod pairs;
mod phrases;
mod shapes;
mod sizes;
mod tables;
#[cfg(test)]
mod tests;
mod uses;
mod words;

use super::clue::Clue;
use crate::sort::distinct;
use axes::Axes;
pub use tables::Table;
use words::{is_constant, is_name, words_of};

/// Lines this close are read together.
const BESIDE: usize = 3;

pub struct Script {
    /// The words and signs of each line, less its comment.
    lines: Vec<Vec<String>>,
    indents: Vec<usize>,
    axes: Axes,
    index_uses: Vec<Vec<(String, i32)>>,
    pub tables: Vec<Table>,
    list_lengths: Vec<usize>,
    /// The box that holds a square or a piece: its shorter side, and its longer.
    figure: [i32; 2],
}

impl Script {
    pub fn new(code: &str, figure: [i32; 2]) -> Self {
        let lines: Vec<_> = code.lines().map(words_of).collect();
        let indent_of = |line: &str| {
            let blanks = line.chars().take_while(|symbol| symbol.is_whitespace());
            blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum()
        };
        let indents = code.lines().map(indent_of).collect();
        let mut script = Self {
            axes: Axes::of(&lines),
            index_uses: Vec::new(),
            tables: tables::tables_in(&lines),
            list_lengths: tables::list_lengths_in(&lines),
            lines,
            indents,
            figure,
        };
        script.straighten_loops();
        script.index_uses = script.lines.iter().map(|words| uses::index_uses_in(words)).collect();
        script
    }

    fn words_on(&self, line: u32) -> &[String] {
        self.lines.get(line as usize - 1).map_or(&[], Vec::as_slice)
    }

    /// Not so a print, or a bare `return answer`.
    pub fn says_something(&self, line: u32) -> bool {
        match self.words_on(line) {
            [] => false,
            [only] if only == "{" => false,
            [first, name] if first == "return" => !is_name(name) || is_constant(name),
            [first, ..] => !["print", "console", "System"].contains(&first.as_str()),
        }
    }

    pub fn sets_a_constant(&self, line: u32) -> bool {
        matches!(self.words_on(line), [.., sign, value] if sign == "=" && is_constant(value))
    }

    pub fn clues_on(&self, line: u32) -> Vec<Clue> {
        let index = line as usize - 1;
        let mut clues = self.phrases_in(index);
        clues.extend(self.size_clues(index));
        if self.table_on(index).is_some() {
            clues.retain(|(_, clue)| !clue.is_oddity());
            clues.extend(self.table_clue(index).map(|clue| (true, clue)));
        } else {
            clues.extend(self.axis_clues(index));
            clues.extend(self.use_clues(index));
            clues.extend(self.counter_clues(index));
            clues.extend(self.figure_clues(index));
            clues.extend(self.block_clues(index));
            clues.extend(self.likenesses(index));
        }
        distinct(clues.into_iter().filter(|&(is_there, _)| is_there).map(|(_, clue)| clue))
    }

    fn table_on(&self, index: usize) -> Option<&Table> {
        self.tables.iter().find(|table| table.line as usize == index + 1)
    }

    /// The other lines near this one.
    fn beside(&self, index: usize) -> impl Iterator<Item = &Vec<String>> {
        let near = index.saturating_sub(BESIDE)..self.lines.len().min(index + BESIDE + 1);
        near.filter(move |&other| other != index).map(|other| &self.lines[other])
    }

    /// A slip spoils the likeness of a line to its copy, or to its mirror image.
    fn likenesses(&self, index: usize) -> Vec<(bool, Clue)> {
        let own = &self.lines[index];
        if own.len() <= 3 || own[0] == "for" {
            return Vec::new();
        }
        let mirrored = self.axes.mirror_of(own);
        let differs_once = |one: &[String], other: &[String]| {
            one.len() == other.len() && one.iter().zip(other).filter(|(a, b)| a != b).count() == 1
        };
        let is_far = |&(other, _): &(usize, _)| other.abs_diff(index) > BESIDE;
        let far = || self.lines.iter().enumerate().filter(is_far).map(|(_, words)| words);
        let has_copy = far().any(|other| other == own);
        let has_mirror = mirrored != *own && self.lines.contains(&mirrored);
        let is_near_mirror = |other: &Vec<String>| differs_once(&mirrored, other) && other != own;
        vec![
            (has_mirror || has_copy, Clue::HasMirror),
            (self.beside(index).any(|other| other == own), Clue::Doubled),
            (
                !has_copy && own.len() > 6 && far().any(|other| differs_once(own, other)),
                Clue::NearCopy,
            ),
            (
                !has_mirror && mirrored != *own && self.beside(index).any(is_near_mirror),
                Clue::NearMirror,
            ),
        ]
    }
}
