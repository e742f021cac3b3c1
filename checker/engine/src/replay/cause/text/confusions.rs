//! The lines that confuse rows with columns.

use super::Script;
use super::pairs::{ALONG_ONE_AXIS, Bracket, Pair, brackets_in, pairs_in};
use super::words::is_name;
use crate::replay::cause::clue::Clue;
use std::ops::Range;

/// The parts of a line that should each keep to one axis.
pub fn clauses_of(words: &[String]) -> Vec<&[String]> {
    let brackets = brackets_in(words);
    let is_along_one_axis = |at: usize| {
        let around = brackets.iter().find(|bracket| (bracket.start..bracket.end).contains(&at));
        let owner = around.and_then(|bracket| words[..bracket.start].last());
        owner.is_some_and(|owner| ALONG_ONE_AXIS.contains(&owner.as_str()))
    };
    let has_several_targets = |at: usize| match &words[..at] {
        [.., comma, _, close] if close == "]" => comma == ",",
        [.., comma, _] => comma == ",",
        _ => false,
    };
    let is_between = |&at: &usize| match words[at].as_str() {
        "," => {
            !is_along_one_axis(at)
                || words[..at].contains(&"for".into())
                    && words.get(at + 2).is_some_and(|word| word == "in")
        }
        "in" => has_several_targets(at),
        "=" => {
            has_several_targets(at)
                || words.iter().filter(|&word| word == "=").count() > 1 && words[0] != "for"
        }
        word => ["and", "or", "for", "if", "*", "/", "%", ")", ":"].contains(&word),
    };
    let mut start = 0;
    let ends = (0..words.len()).filter(is_between).chain([words.len()]);
    ends.map(|end| &words[std::mem::replace(&mut start, end + 1)..end]).collect()
}

impl Script {
    /// A loop may call its columns `i` and its rows `j` throughout. It is read with the names exchanged.
    pub(super) fn straighten_loops(&mut self) {
        for head in 0..self.lines.len() {
            let Some(counter) = self.counters_of(head).first().map(|&name| name.clone()) else {
                continue;
            };
            let twins = [self.axes.mirrored(&counter), counter];
            let block = head..self.body_of(head).end;
            let before = self.confusions_in(block.clone());
            if before < 2 {
                continue;
            }
            self.exchange(&twins, block.clone());
            if self.confusions_in(block.clone()) + 2 > before {
                self.exchange(&twins, block);
            }
        }
    }

    fn exchange(&mut self, twins: &[String; 2], lines: Range<usize>) {
        for word in self.lines[lines].iter_mut().flatten() {
            if let Some(side) = twins.iter().position(|twin| twin == word) {
                word.clone_from(&twins[1 - side]);
            }
        }
    }

    fn confusions_in(&self, lines: Range<usize>) -> usize {
        lines.flat_map(|index| self.axis_clues(index)).filter(|&(is_there, _)| is_there).count()
    }

    /// As `tops[r]` does, where most have `tops[c]`.
    fn has_odd_index(&self, index: usize) -> bool {
        let sides_in = |words: &[String]| -> Vec<(String, usize, i32)> {
            let is_single = |one: &&Bracket| {
                words[one.start] == "[" && words.get(one.end + 1).is_none_or(|next| next != "[")
            };
            let side_of = |one: &Bracket| {
                let owner = words[..one.start].last().filter(|word| is_name(word))?;
                let (family, side) = self.axes.side_of(one.items[0].first()?)?;
                (one.items.len() == 1).then(|| (owner.clone(), family, side))
            };
            brackets_in(words).iter().filter(is_single).filter_map(side_of).collect()
        };
        sides_in(&self.lines[index]).iter().any(|own| {
            let all = self.lines.iter().flat_map(|words| sides_in(words));
            let peers = all.filter(|other| (&other.0, other.1) == (&own.0, own.1));
            peers.map(|other| other.2 * own.2).sum::<i32>() <= 0
        })
    }

    pub(super) fn axis_clues(&self, index: usize) -> [(bool, Clue); 4] {
        let axes = &self.axes;
        let pairs = pairs_in(&self.lines[index]);
        let is_swapped = |pair: &Pair| {
            let Some((family, side)) = axes.order_of(pair) else { return false };
            let is_peer = |other: &Pair| {
                other.is_index == pair.is_index && (pair.is_index || other.owner == pair.owner)
            };
            let peers = self.lines.iter().flat_map(|words| pairs_in(words)).filter(is_peer);
            let orders = peers.filter_map(|other| axes.order_of(&other));
            let agreeing: i32 =
                orders.filter(|order| order.0 == family).map(|order| order.1 * side).sum();
            // With as many one way as the other, `[j][i]` is the odd one.
            agreeing < 0 || agreeing == 0 && pair.is_index && side < 0
        };
        let mut parts = clauses_of(&self.lines[index]);
        parts.extend(pairs.iter().flat_map(|pair| pair.halves));
        // A line that builds the board on its side mixes them on purpose.
        if pairs.iter().any(|pair| pair.is_index)
            && self.lines[index].iter().filter(|&word| word == "for").count() > 1
        {
            parts.clear();
        }
        [
            (pairs.iter().any(is_swapped), Clue::SwappedAxes),
            (pairs.iter().any(|pair| axes.repeats(pair)), Clue::SameAxisTwice),
            (parts.into_iter().any(|part| axes.mixes(part)), Clue::MixedAxes),
            (self.has_odd_index(index), Clue::OddIndex),
        ]
    }
}
