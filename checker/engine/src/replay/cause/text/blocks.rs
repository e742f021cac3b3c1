//! What is odd about a line within its block. Blocks are told by indentation, in every language.

use super::Script;
use super::words::{is_name, is_truth};
use crate::replay::cause::clue::Clue;
use std::ops::Range;

/// A head that starts with none of these is a function's.
const HEADS: [&str; 8] = ["if", "elif", "else", "for", "while", "do", "try", "}"];

impl Script {
    /// The lines under a head.
    pub(super) fn body_of(&self, head: usize) -> Range<usize> {
        let is_past = |&index: &usize| {
            !self.lines[index].is_empty() && self.indents[index] <= self.indents[head]
        };
        head + 1..(head + 1..self.lines.len()).find(is_past).unwrap_or(self.lines.len())
    }

    /// Innermost first.
    pub(super) fn heads_over(&self, index: usize) -> impl Iterator<Item = usize> {
        let heads = (0..index).rev().filter(|&head| !self.lines[head].is_empty());
        heads.filter(move |&head| self.body_of(head).contains(&index))
    }

    pub(super) fn starts_with(&self, index: usize, words: &[&str]) -> bool {
        self.lines[index].first().is_some_and(|first| words.contains(&first.as_str()))
    }

    pub(super) fn is_function(&self, head: usize) -> bool {
        !self.starts_with(head, &HEADS)
    }

    /// The names that a `for` gives values to.
    pub(super) fn counters_of(&self, head: usize) -> Vec<&String> {
        if !self.starts_with(head, &["for"]) {
            return Vec::new();
        }
        let targets = self.lines[head][1..].iter();
        let targets = targets.take_while(|word| !["in", "=", ":"].contains(&word.as_str()));
        targets.filter(|word| is_name(word)).collect()
    }

    fn uses(&self, lines: Range<usize>, name: &String) -> bool {
        self.lines[lines].iter().any(|words| words.contains(name))
    }

    pub(super) fn block_clues(&self, index: usize) -> [(bool, Clue); 5] {
        [
            (self.could_be_a_while(index), Clue::IfForWhile),
            (self.returns_as_all_others_do(index), Clue::StuckReturn),
            (self.continues_at_the_end(index), Clue::IdleContinue),
            (self.has_twin_of_unused_counter(index), Clue::TwinOfUnused),
            (self.repeats_a_fixed_number_of_times(index), Clue::FixedRepeats),
        ]
    }

    fn could_be_a_while(&self, head: usize) -> bool {
        if !self.starts_with(head, &["if"]) {
            return false;
        }
        let condition = &self.lines[head][1..];
        let operands: Vec<_> =
            condition.iter().filter(|&word| word != "(" && word != ")").collect();
        if matches!(operands[..], [only] if is_truth(only)) {
            return true;
        }
        let body = self.body_of(head);
        let indent = self.indents.get(body.start);
        let mut own_lines = body.filter(|&index| self.indents.get(index) == indent);
        own_lines.any(|index| condition.iter().any(|name| works_on(name, &self.lines[index])))
    }

    fn returned_on(&self, index: usize) -> Option<&String> {
        let words = &self.lines[index];
        words.get(words.iter().position(|word| word == "return")? + 1)
    }

    fn returns_as_all_others_do(&self, index: usize) -> bool {
        let Some(own) = self.returned_on(index).filter(|word| is_truth(word)) else { return false };
        let Some(function) = self.heads_over(index).find(|&head| self.is_function(head)) else {
            return false;
        };
        let all: Vec<_> =
            self.body_of(function).filter_map(|line| self.returned_on(line)).collect();
        all.len() > 1 && all.iter().all(|&other| other == own)
    }

    fn continues_at_the_end(&self, index: usize) -> bool {
        let innermost =
            self.heads_over(index).find(|&head| self.starts_with(head, &["for", "while"]));
        let Some(head) = innermost else { return false };
        let mut rest = self.lines[index + 1..self.body_of(head).end].iter().flatten();
        self.lines[index].last().is_some_and(|last| last == "continue")
            && rest.all(|word| word == "}")
    }

    fn has_twin_of_unused_counter(&self, index: usize) -> bool {
        self.heads_over(index).any(|head| {
            self.counters_of(head).into_iter().any(|counter| {
                self.axes.has_twin(counter)
                    && !self.uses(self.body_of(head), counter)
                    && self.lines[index].contains(&self.axes.mirrored(counter))
            })
        })
    }

    fn repeats_a_fixed_number_of_times(&self, head: usize) -> bool {
        let [counter] = self.counters_of(head)[..] else { return false };
        let is_plain = |word: &String| {
            !is_name(word) || word == counter || ["for", "in", "range"].contains(&word.as_str())
        };
        let body = self.body_of(head);
        self.lines[head].iter().all(is_plain) && !body.is_empty() && !self.uses(body, counter)
    }
}

/// Whether a line steps a counter, sets a flag or takes from a queue.
fn works_on(name: &str, line: &[String]) -> bool {
    let words: Vec<_> = line.iter().map(String::as_str).collect();
    let mut mentions = (0..words.len()).filter(|&at| words[at] == name && is_name(name));
    mentions.any(|at| match words[at + 1..] {
        ["+=" | "-=" | "++" | "--", ..] | [".", "pop" | "popleft" | "shift" | "poll", ..] => true,
        ["=", value] => is_truth(value),
        _ => false,
    })
}
