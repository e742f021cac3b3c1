//! Numbers that fit neither a square or a piece, nor the list that they count through.

use super::Script;
use super::words::sorted;
use super::words::{has_phrase, is_number};
use crate::replay::cause::clue::Clue;

/// Each takes the index that is just past its last.
const RANGES: [&str; 5] = ["range", "slice", "substr", "substring", "fill"];

/// Each two numbers in a row, as in `fits(r, c, 2, 3)`, the smaller first.
fn boxes_in(words: &[String]) -> impl Iterator<Item = Vec<i32>> {
    words.windows(4).filter_map(|run| match run {
        [one, comma, other, end] if comma == "," && [")", "]", ","].contains(&end.as_str()) => {
            Some(sorted(&[one.parse().ok()?, other.parse().ok()?]))
        }
        _ => None,
    })
}

/// The 4 of `range(4)` or of `k < 4;`.
fn fixed_bound_in(words: &[String]) -> Option<usize> {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    (0..words.len()).find_map(|at| match words[at..] {
        ["range", "(", bound, ")", ..]
        | ["range", "(", _, ",", bound, ")", ..]
        | ["<", bound, ";", ..] => bound.parse().ok(),
        _ => None,
    })
}

impl Script {
    pub(super) fn size_clues(&self, index: usize) -> [(bool, Clue); 4] {
        let words = &self.lines[index];
        let is_a_length = |length: usize| self.list_lengths.contains(&length);
        let bound = fixed_bound_in(words);
        let walks_a_list = bound.is_some_and(is_a_length);
        let stops_one_short = bound.is_some_and(|bound| is_a_length(bound.saturating_add(1)));
        [
            (self.has_large_number(words) && !walks_a_list, Clue::LargeNumber),
            (stops_one_short && !walks_a_list, Clue::ShortOfList),
            (self.has_odd_box(words), Clue::OddBox),
            (words.iter().any(|word| self.is_lone_number(word, index)), Clue::HasLoneNumber),
        ]
    }

    fn has_large_number(&self, words: &[String]) -> bool {
        let has = |phrase: &[&str]| has_phrase(words, phrase);
        let count_of = |side: i32| words.iter().filter(|word| word.parse() == Ok(side)).count();
        let [short, long] = self.figure;
        let has_an_end = RANGES.iter().any(|range| has(&[range])) || has(&["for"]) && has(&["<"]);
        let ends_a_figure = has_an_end && !has(&["-", &long.to_string()]);
        let names_the_box = short < long && count_of(short) == count_of(long);
        let least = if ends_a_figure || names_the_box { long + 1 } else { long };
        let counts_down = has(&["--"]) || has(&["-", "1", ",", "-", "1"]);
        let starts_above_the_floor =
            counts_down && (has(&["-", "2", ","]) || has(&["-", "2", ";"]));
        // A square and a piece both have four cells.
        (least..10).any(|number| number != 4 && count_of(number) > 0)
            && !has(&[":"])
            && !starts_above_the_floor
    }

    fn has_odd_box(&self, words: &[String]) -> bool {
        let is_right = |sides: Vec<i32>| sides == self.figure;
        self.figure[0] < self.figure[1]
            && boxes_in(words).any(|sides| sides[0] > 0 && !is_right(sides))
            && self.lines.iter().any(|words| boxes_in(words).any(is_right))
    }

    fn is_lone_number(&self, word: &str, index: usize) -> bool {
        let others = self.lines[..index].iter().chain(&self.lines[index + 1..]);
        is_number(word) && others.flatten().all(|other| other != word)
    }
}
