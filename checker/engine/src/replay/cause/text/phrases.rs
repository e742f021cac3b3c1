//! Operators and small phrases where right programs seldom have them.

use super::Script;
use super::figures::has_repeats;
use super::words::{has_phrase, is_constant, is_name, is_number};
use crate::replay::cause::clue::Clue;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
/// Each has an opposite to be mistaken for.
const OPERATORS: [&str; 19] = [
    "all", "any", "every", "some", "+", "-", "+=", "and", "or", "min", "max", "True", "False",
    "true", "false", "break", "continue", "while", "if",
];

impl Script {
    pub(super) fn phrases_in(&self, index: usize) -> Vec<(bool, Clue)> {
        let words: Vec<_> = self.lines[index].iter().map(String::as_str).collect();
        let has = |phrase: &[&str]| has_phrase(&self.lines[index], phrase);
        let has_any = |is_it: fn(&[&str]) -> bool| (0..words.len()).any(|at| is_it(&words[at..]));
        let is_operator = |word: &&&str| {
            is_number(word)
                || COMPARISONS.contains(word)
                || OPERATORS.contains(word)
                || self.axes.has_twin(word)
        };
        let operators = words.iter().filter(is_operator).count();
        // As `[0, id, id]` is.
        let is_a_picture = words.contains(&"0");
        let is_grouped = has(&["and", "("]) || has(&["or", "("]);
        let compares_cells = |sign| {
            words.windows(4).any(|run| matches!(run, ["]", found, _, "["] if *found == sign))
        };
        vec![
            (operators >= 1, Clue::HasOperator),
            (operators >= 4, Clue::HasSeveralOperators),
            (operators >= 12, Clue::HasManyOperators),
            (has_any(is_odd_arithmetic), Clue::OddArithmetic),
            (
                matches!(words[..], [.., "=" | "return", "1" | "2"])
                    && !words.contains(&"[")
                    && !self.is_flag(&words),
                Clue::OddConstant,
            ),
            (has_any(compares_with_one), Clue::ComparesWithOne),
            (has(&["+", "2"]) || has(&["-", "2"]), Clue::HasOffsetOfTwo),
            (has(&["!="]), Clue::HasInequality),
            (has_any(fills_with_one), Clue::FillsWithOne),
            (
                has(&["and"]) && has(&["or"]) && !is_grouped
                    || compares_cells("==") && compares_cells("!="),
                Clue::MixedLogic,
            ),
            (self.subtracts_what_is_added(&words), Clue::OddSign),
            (has_any(names_twice) && !is_a_picture, Clue::NameTwice),
            (has_a_term_twice(&words), Clue::TermTwice),
            (has_any(leaves_out_zero), Clue::OddAboutZero),
            (
                self.is_unbalanced(index, "min", "max") || self.is_unbalanced(index, "max", "min"),
                Clue::Unbalanced,
            ),
        ]
    }

    /// Whether the line sets a variable that is tested by itself.
    fn is_flag(&self, words: &[&str]) -> bool {
        let [.., name, "=", _] = *words else { return false };
        let mut pairs = self.lines.iter().flat_map(|words| words.windows(2));
        pairs.any(|pair| ["if", "while", "not", "!"].contains(&pair[0].as_str()) && pair[1] == name)
    }

    /// As `x - dx` does, or `x - step` where another line has `x + step`.
    fn subtracts_what_is_added(&self, words: &[&str]) -> bool {
        let is_added = |one: &str, other: &str| {
            let mut runs = self.lines.iter().flat_map(|words| words.windows(3));
            runs.any(|run| run == [one, "+", other] || run == [other, "+", one])
        };
        let is_a_direction = |name: &str| name.starts_with('d') && self.axes.has_twin(name);
        words.windows(3).any(|run| match *run {
            [one, "-", other] if is_name(one) && is_name(other) => {
                is_a_direction(other) || is_added(one, other)
            }
            _ => false,
        })
    }

    fn is_unbalanced(&self, index: usize, word: &str, opposite: &str) -> bool {
        let own = &self.lines[index];
        let count =
            |word| self.beside(index).chain([own]).flatten().filter(|&other| other == word).count();
        own.iter().any(|other| other == word)
            && count(word) >= 3
            && (1..count(word)).contains(&count(opposite))
    }
}

fn has_a_term_twice(words: &[&str]) -> bool {
    let is_around = |word: &&str| ["(", ")", "}", "if", "elif", "else", "return"].contains(word);
    let words: Vec<_> = words.iter().copied().filter(|word| !is_around(word)).collect();
    let terms = words.split(|word| ["and", "or"].contains(word));
    let terms: Vec<_> = terms.filter(|term| term.len() > 2).collect();
    let has_a_side_twice = |term: &&[&str]| {
        let sides = term.split(|word| COMPARISONS.contains(word));
        has_repeats(&Vec::from_iter(sides.filter(|side| !side.is_empty())))
    };
    has_repeats(&terms) || terms.iter().any(has_a_side_twice)
}

fn is_odd_arithmetic(rest: &[&str]) -> bool {
    match *rest {
        ["+=" | "-=", number] => is_number(number) && number != "1",
        ["+" | "-" | "*", "0", ..] => true,
        [one, "+" | "-" | "*", other, ref after @ ..] => {
            is_name(one) && one == other && after.first() != Some(&"[")
        }
        _ => false,
    }
}

fn compares_with_one(rest: &[&str]) -> bool {
    match rest {
        [sign, "1", ..] if COMPARISONS.contains(sign) => true,
        [before, "1", "<" | "<=", ..] => !["+", "-"].contains(before),
        _ => false,
    }
}

fn fills_with_one(rest: &[&str]) -> bool {
    matches!(
        rest,
        ["]", "=", "1"]
            | ["[", "1" | "True", "]", "*", ..]
            | ["[", "1" | "True", "for", ..]
            | ["fill", "(", "1" | "true", ..]
    )
}

fn names_twice(rest: &[&str]) -> bool {
    match *rest {
        [before, one, ",", other, "," | ")" | "]" | "in", ..] => {
            one == other
                && is_name(one)
                && !is_constant(one)
                && ["(", "[", ",", "for"].contains(&before)
        }
        _ => false,
    }
}

/// An index may be 0, and a cell of 0 is no piece.
fn leaves_out_zero(rest: &[&str]) -> bool {
    match *rest {
        ["]", ">=", "0", ..] => true,
        [name, ">" | "<=", "0", ..] | ["0", "<", name, ..] => is_name(name),
        _ => false,
    }
}
