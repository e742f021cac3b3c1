//! Where counting starts and stops: in a loop's head, and in a variable that is added to.

use super::Script;
use super::pairs::brackets_in;
use super::words::{has_phrase, is_name, is_number};
use crate::replay::cause::clue::Clue;

/// Each name that the line gives a plain number, as `a = 0` and `a, b = 0, 1` do.
fn numbers_given(words: &[String]) -> Vec<(&str, &str)> {
    let mut given = Vec::new();
    for statement in words.split(|word| word == ";") {
        let mut sides = statement.splitn(2, |word| word == "=");
        let (Some(names), Some(values)) = (sides.next(), sides.next()) else { continue };
        let is_comma = |word: &String| word == ",";
        for pair in names.split(is_comma).zip(values.split(is_comma)) {
            if let ([name], [value]) = pair
                && is_number(value)
            {
                given.push((name.as_str(), value.as_str()));
            }
        }
    }
    given
}

impl Script {
    pub fn adds_to(&self, name: &str, line: u32) -> bool {
        ["+=", "++"].iter().any(|sign| has_phrase(self.words_on(line), &[name, sign]))
    }

    fn is_added_to(&self, name: &str) -> bool {
        (1..=self.lines.len() as u32).any(|line| self.adds_to(name, line))
    }

    pub(super) fn counter_clues(&self, index: usize) -> [(bool, Clue); 4] {
        let given = numbers_given(&self.lines[index]);
        let counts_from_above =
            |&(name, value): &(&str, &str)| value != "0" && self.is_added_to(name);
        let is_all_zero = !given.is_empty() && given.iter().all(|&(_, value)| value == "0");
        let head = self.heads_over(index).next();
        let is_chosen =
            head.is_some_and(|head| self.starts_with(head, &["if", "elif", "else", "}"]));
        [
            (is_all_zero && !is_chosen, Clue::StartsAtZero),
            (given.iter().any(counts_from_above), Clue::CountsFromAboveZero),
            (self.could_be_a_sum(index), Clue::LostSum),
            (self.leaves_a_needless_margin(index), Clue::NeedlessMargin),
        ]
    }

    fn could_be_a_sum(&self, index: usize) -> bool {
        let [name, sign, value @ ..] = &self.lines[index][..] else { return false };
        let starts_empty = |words: &Vec<String>| matches!(&words[..], [own, sign, value] if own == name && sign == "=" && ["0", "''", "\"\""].contains(&value.as_str()));
        sign == "="
            && value != ["0"]
            && !value.contains(name)
            && value.last().is_none_or(|last| last != "]")
            && !self.is_added_to(name)
            && self.lines[..index].iter().any(starts_empty)
            && self.heads_over(index).any(|head| self.starts_with(head, &["for", "while"]))
    }

    /// A loop that stops one early looks ahead, and one that starts late looks behind.
    fn leaves_a_needless_margin(&self, head: usize) -> bool {
        let Some(counter) = self.counters_of(head).first().copied() else { return false };
        let has = |phrase: &[&str]| has_phrase(&self.lines[head], phrase);
        let in_loop = &self.lines[head..self.body_of(head).end];
        let is_in_loop = |phrase: &[&str]| in_loop.iter().any(|words| has_phrase(words, phrase));
        let looks = |sign| is_in_loop(&[counter, sign]);
        // A function may do the looking ahead.
        let is_handed_on = is_in_loop(&["+", counter])
            || in_loop[1..].iter().any(|words| self.hands_on(counter, words));
        let counts_up = has(&["range"]) && !has(&[",", "-", "1", ")"]) || has(&["++"]);
        let is_its_start = ["<", "<="].iter().any(|sign| has(&["1", ";", counter, sign]));
        let stops_early = has(&["-", "1", ")"]) || has(&["-", "1", ";"]) && !is_its_start;
        let is_padded = has(&["+", "1", ")"]) || has(&["<="]) && self.figure == [2, 2];
        let starts_late = !is_padded
            && ["1", "2"].iter().any(|start| has(&["(", start, ","]) || has(&["=", start, ";"]));
        counts_up && (stops_early && !looks("+") && !is_handed_on || starts_late && !looks("-"))
    }

    /// Whether the line gives it to one of the program's own functions.
    fn hands_on(&self, name: &str, words: &[String]) -> bool {
        let is_defined = |callee: &String| {
            let is_head = |head: usize| self.is_function(head) && !self.body_of(head).is_empty();
            (0..self.lines.len()).any(|head| self.lines[head].contains(callee) && is_head(head))
        };
        brackets_in(words).iter().any(|call| {
            let callee = words[..call.start].last().filter(|_| words[call.start] == "(");
            call.items.iter().any(|item| *item == [name])
                && callee.is_some_and(|callee| is_name(callee) && is_defined(callee))
        })
    }
}
