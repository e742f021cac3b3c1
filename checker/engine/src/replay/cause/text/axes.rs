//! Which names stand for rows and which for columns.

use super::pairs::{Pair, names_outside_indices, pairs_in};
use super::words::{HALVES, is_name};
use crate::sort::distinct;
use std::collections::HashMap;

/// Two names are twins if they differ only by these, at their start or their end, as `nx` and `ny` do.
const AFFIXES: [[&str; 2]; 14] = [
    HALVES,
    ["row", "col"],
    ["Row", "Col"],
    ["height", "width"],
    ["top", "left"],
    ["y", "x"],
    ["Y", "X"],
    ["r", "c"],
    ["R", "C"],
    ["i", "j"],
    ["h", "w"],
    ["H", "W"],
    ["m", "n"],
    ["M", "N"],
];

struct Twin {
    name: String,
    /// Which of [`AFFIXES`] tells the two apart, and 1 for its first or -1 for its second.
    family: usize,
    side: i32,
}

#[derive(Default)]
pub struct Axes {
    twins: HashMap<String, Twin>,
    /// How much more often a family's first side is a first index than a second.
    leanings: [i32; AFFIXES.len()],
    is_indexed: [bool; AFFIXES.len()],
}

/// The end is tried first, as `rc` is more likely a column than a row.
fn twin_of(name: &str, names: &[&str]) -> Option<Twin> {
    let swaps = AFFIXES.into_iter().enumerate().flat_map(|(family, [first, second])| {
        [(family, 1, first, second), (family, -1, second, first)]
    });
    let by_end = swaps.clone().filter_map(|(family, side, own, other)| {
        Some(Twin { name: format!("{}{other}", name.strip_suffix(own)?), family, side })
    });
    let by_start = swaps.filter_map(|(family, side, own, other)| {
        Some(Twin { name: format!("{other}{}", name.strip_prefix(own)?), family, side })
    });
    by_end.chain(by_start).find(|twin| names.contains(&twin.name.as_str()))
}

/// 1 if it is next a first index, and -1 if a second.
fn next_use_of(counter: &String, lines: &[Vec<String>]) -> Option<i32> {
    let mut pairs = lines.iter().flat_map(|words| pairs_in(words)).filter(|pair| pair.is_index);
    pairs.find_map(|pair| match pair.halves.map(|half| half.contains(counter)) {
        [true, false] => Some(1),
        [false, true] => Some(-1),
        _ => None,
    })
}

impl Axes {
    pub fn of(lines: &[Vec<String>]) -> Self {
        let words = lines.iter().flatten().map(String::as_str);
        let names = distinct(words.filter(|word| is_name(word)).chain(HALVES));
        let twins = names.iter().filter_map(|&name| Some((name.into(), twin_of(name, &names)?)));
        let mut axes = Self { twins: twins.collect(), ..Self::default() };
        for pair in lines.iter().flat_map(|words| pairs_in(words)).filter(|pair| pair.is_index) {
            axes.lean(pair.halves[0], 1);
            axes.lean(pair.halves[1], -1);
        }
        axes.is_indexed = axes.leanings.map(|leaning| leaning != 0);
        // `m` and `n` are never indices, but each is the bound of one.
        for (index, words) in lines.iter().enumerate() {
            if words.first().is_some_and(|word| word == "for")
                && let Some(counter) = words[1..].iter().find(|word| is_name(word))
            {
                let axis = next_use_of(counter, &lines[index..]).unwrap_or(axes.axis_of(counter));
                axes.lean_bounds(words, axis);
            }
        }
        axes
    }

    fn lean(&mut self, words: &[String], axis: i32) {
        for twin in words.iter().filter_map(|word| self.twins.get(word)) {
            self.leanings[twin.family] += twin.side * axis;
        }
    }

    fn lean_bounds(&mut self, head: &[String], axis: i32) {
        let is_bound = |word: &&String| {
            self.twins.get(*word).is_some_and(|twin| !self.is_indexed[twin.family])
        };
        let bounds: Vec<_> = head.iter().filter(is_bound).cloned().collect();
        self.lean(&bounds, axis);
    }

    /// 1 for a first index, -1 for a second, and 0 if that does not show.
    fn axis_of(&self, name: &str) -> i32 {
        self.twins.get(name).map_or(0, |twin| twin.side * self.leanings[twin.family].signum())
    }

    pub fn has_twin(&self, name: &str) -> bool {
        self.twins.contains_key(name)
    }

    /// Its family, and its side in that.
    pub fn side_of(&self, name: &str) -> Option<(usize, i32)> {
        self.twins.get(name).map(|twin| (twin.family, twin.side))
    }

    pub fn mirrored(&self, word: &str) -> String {
        self.twins.get(word).map_or(word, |twin| &twin.name).into()
    }

    /// With rows for columns.
    pub fn mirror_of(&self, words: &[String]) -> Vec<String> {
        // Sizes may be the same both ways, so only a name that is an index somewhere is mirrored.
        let is_index = |word: &String| {
            let is_indexed = |twin: &Twin| self.is_indexed[twin.family];
            self.twins.get(word).is_some_and(is_indexed) || HALVES.contains(&word.as_str())
        };
        let mirror_of =
            |word: &String| if is_index(word) { self.mirrored(word) } else { word.clone() };
        words.iter().map(mirror_of).collect()
    }

    /// Positive if two names lie along the same axis, and negative if they lie across each other.
    fn agreement(&self, one: &str, other: &str) -> i32 {
        match (self.twins.get(one), self.twins.get(other)) {
            (Some(one), Some(other)) if one.family == other.family => one.side * other.side,
            _ => self.axis_of(one) * self.axis_of(other),
        }
    }

    fn names_in<'a>(&self, words: &'a [String]) -> Vec<&'a str> {
        let mut names = names_outside_indices(words);
        names.retain(|name| self.has_twin(name));
        names
    }

    pub fn mixes(&self, words: &[String]) -> bool {
        let names = self.names_in(words);
        names.iter().any(|one| names.iter().any(|other| self.agreement(one, other) < 0))
    }

    pub fn repeats(&self, pair: &Pair) -> bool {
        let [first, second] = pair.halves.map(|half| self.names_in(half));
        let is_alike = |one: &str, other: &str| {
            let (one, other) = (&self.twins[one], &self.twins[other]);
            (one.family, one.side) == (other.family, other.side)
        };
        if pair.holder().is_some() {
            return false;
        }
        let is_flat = pair.halves[1].iter().any(|word| word == "%");
        !is_flat && first.iter().any(|one| second.iter().any(|other| is_alike(one, other)))
    }

    /// The family of both its halves, and the side that comes first.
    pub fn order_of(&self, pair: &Pair) -> Option<(usize, i32)> {
        let [first, second] = pair.halves.map(|half| self.twins.get(*self.names_in(half).first()?));
        let (first, second) = (first?, second?);
        (first.family == second.family && first.side != second.side)
            .then_some((first.family, first.side))
    }
}
