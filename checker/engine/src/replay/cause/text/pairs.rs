//! The places in a line that may be a row and a column: `board[i][j]`, `(i, j)` and `check(i, j)`.

use super::words::{HALVES, is_name, is_number};

/// Their arguments lie along one axis.
pub const ALONG_ONE_AXIS: [&str; 5] = ["range", "min", "max", "slice", "splice"];

pub struct Pair<'a> {
    pub halves: [&'a [String]; 2],
    /// The name before it.
    pub owner: &'a str,
    pub is_index: bool,
}

/// A name and what is added to it, in each half.
pub type Offsets<'a> = ([&'a str; 2], [i32; 2]);

impl<'a> Pair<'a> {
    /// The `at` of `board[at[0]][at[1]]`, or of `board[at.r][at.c]`.
    pub fn holder(&self) -> Option<&'a str> {
        let holder_in = |half: &'a [String]| match half {
            [name, sign, ..] if sign == "[" || sign == "." => Some(name.as_str()),
            _ => None,
        };
        let [first, second] = self.halves.map(holder_in);
        first.filter(|_| first == second)
    }

    pub fn offsets(&self) -> Option<Offsets<'a>> {
        let [first, second] = self.halves.map(offset_in);
        let ((first_name, first), (second_name, second)) = (first?, second?);
        Some(([first_name, second_name], [first, second]))
    }
}

/// Of a slice, that of its start.
fn offset_in(half: &[String]) -> Option<(&str, i32)> {
    let half = half.split(|word| word == ":").next()?;
    let is_of_a_cell = half.get(1).is_some_and(|word| HALVES.contains(&word.as_str()));
    let (name, rest) = half[usize::from(is_of_a_cell)..].split_first()?;
    let offset = match rest {
        [] => 0,
        [sign, number] if is_number(number) => format!("{sign}{number}").parse().ok()?,
        _ => return None,
    };
    is_name(name).then_some((name, offset))
}

/// What stands between two brackets, cut at its own commas.
pub struct Bracket<'a> {
    pub start: usize,
    pub end: usize,
    pub items: Vec<&'a [String]>,
}

/// Each as it closes.
pub fn brackets_in(words: &[String]) -> Vec<Bracket<'_>> {
    let mut open: Vec<Bracket> = Vec::new();
    let mut closed = Vec::new();
    for (at, word) in words.iter().enumerate() {
        if ["(", "[", "{"].contains(&word.as_str()) {
            open.push(Bracket { start: at, end: at, items: Vec::new() });
        } else if [",", ")", "]", "}"].contains(&word.as_str())
            && let Some(bracket) = open.last_mut()
        {
            bracket.items.push(&words[bracket.end + 1..at]);
            bracket.end = at;
            if word != "," {
                closed.extend(open.pop());
            }
        }
    }
    closed
}

/// Less the `k` of `dx[k]`.
pub fn names_outside_indices(words: &[String]) -> Vec<&str> {
    let is_index = |bracket: &Bracket| {
        words[bracket.start] == "["
            || words[..bracket.start].last().is_some_and(|word| word == "get")
    };
    let indices: Vec<_> = brackets_in(words).into_iter().filter(is_index).collect();
    let is_outside = |&at: &usize| !indices.iter().any(|one| (one.start..one.end).contains(&at));
    let is_a_cell =
        |at: usize| words.get(at + 1).is_some_and(|next| HALVES.contains(&next.as_str()));
    let outer = (0..words.len())
        .filter(is_outside)
        .filter(|&at| !is_a_cell(at))
        .map(|at| words[at].as_str());
    outer.filter(|word| is_name(word)).collect()
}

pub fn pairs_in(words: &[String]) -> Vec<Pair<'_>> {
    let brackets = brackets_in(words);
    let mut pairs = Vec::new();
    for bracket in &brackets {
        let before = words[..bracket.start].last();
        let owner = before.filter(|word| is_name(word)).map_or("", String::as_str);
        let follows = |next: &&Bracket| {
            let link = words.get(bracket.end + 1..=next.start).unwrap_or_default();
            link == ["["] || link == [".", "charAt", "("]
        };
        if let Some(next) = brackets.iter().find(follows).filter(|_| words[bracket.start] == "[") {
            pairs.push(Pair { halves: [bracket.items[0], next.items[0]], owner, is_index: true });
            continue;
        }
        let is_one_list =
            owner == "in" && words.get(bracket.end + 1).is_none_or(|next| next != ",");
        if ALONG_ONE_AXIS.contains(&owner) || is_one_list {
            continue;
        }
        // In a longer list there is no telling, unless a call has one name twice running.
        let is_pair = |halves: &[&[String]; 2]| match bracket.items.len() {
            2 => !halves.concat().iter().any(|word| word == "for" || word == ","),
            _ => {
                !owner.is_empty()
                    && halves.iter().all(|half| half.len() == 1)
                    && halves[0] == halves[1]
            }
        };
        let neighbours = bracket.items.windows(2).map(|items| [items[0], items[1]]);
        pairs.extend(neighbours.filter(is_pair).map(|halves| Pair {
            halves,
            owner,
            is_index: false,
        }));
    }
    pairs
}
