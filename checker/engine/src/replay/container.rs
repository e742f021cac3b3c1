//! A list, a set or a map of the program's, as its edits leave it.

use super::event::{Edit, Indices};
use super::recording::{Recording, Token};

/// No recorder follows a longer container.
const MOST_ITEMS: usize = 5000;
const MOST_SHOWN: usize = 12;
const MAP: &str = "{:}";

#[derive(Clone, Debug)]
pub enum Item {
    One(Token),
    Row { empty: Token, tokens: Vec<Token> },
}

impl Item {
    pub fn tokens(&self) -> &[Token] {
        match self {
            Self::One(token) => std::slice::from_ref(token),
            Self::Row { tokens, .. } => tokens,
        }
    }

    fn text(&self, recording: &Recording) -> String {
        match self {
            Self::One(token) => recording.token(*token).into(),
            Self::Row { empty, tokens } => {
                let texts = tokens.iter().map(|&token| recording.token(token).into());
                listed(recording.token(*empty), texts)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Container {
    /// How it is written with nothing in it.
    empty: Token,
    pub items: Vec<Item>,
    /// A map's, one for each item.
    pub keys: Option<Vec<Token>>,
}

/// What two indices lead to: an item of a row, or a character of a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    Token(Token),
    Char(char),
}

pub fn string_in(token: &str) -> Option<&str> {
    token.strip_prefix('\'')?.strip_suffix('\'')
}

/// The whole numbers in `3`, `(1, 2)`, `'1,2'` or `{r: 1, c: 2}`. A long row is no cell, and has none.
pub fn numbers_in(tokens: &[Token], recording: &Recording) -> Vec<i32> {
    if tokens.len() > 3 {
        return Vec::new();
    }
    tokens.iter().flat_map(|&token| numbers_of(recording.token(token))).collect()
}

fn numbers_of(token: &str) -> impl Iterator<Item = i32> {
    let is_between = |symbol: char| !symbol.is_ascii_digit() && symbol != '-';
    token.split(is_between).filter_map(|word| word.parse().ok())
}

impl Container {
    pub fn new(empty: Token, recording: &Recording) -> Self {
        Self { empty, items: Vec::new(), keys: (recording.token(empty) == MAP).then(Vec::new) }
    }

    /// The numbers in each of its items or keys. A map from ids to cells, or to lists of cells, gives those.
    pub fn members(&self, recording: &Recording) -> Vec<Vec<i32>> {
        let Some(keys) = &self.keys else {
            return self.items.iter().map(|item| numbers_in(item.tokens(), recording)).collect();
        };
        let alone = |token: &Token| numbers_in(&[*token], recording);
        let is_pair = |numbers: &Vec<i32>| numbers.len() > 1;
        let pairs_in = |item: &Item| match item.tokens() {
            tokens if tokens.iter().map(alone).all(|numbers| is_pair(&numbers)) => {
                tokens.iter().map(alone).collect()
            }
            tokens => vec![numbers_in(tokens, recording)],
        };
        let of_keys: Vec<_> = keys.iter().map(alone).collect();
        let of_values: Vec<_> = self.items.iter().flat_map(pairs_in).filter(is_pair).collect();
        if of_keys.iter().any(is_pair) || of_values.is_empty() { of_keys } else { of_values }
    }

    /// The numbers in the member that came last. A map's lists grow in any order, so there it is one not `seen`.
    pub fn newest(&self, seen: impl Fn(&[i32]) -> bool, recording: &Recording) -> Option<Vec<i32>> {
        if self.keys.is_none() {
            return Some(numbers_in(self.items.last()?.tokens(), recording));
        }
        let mut members = self.members(recording);
        let unseen = members.iter().rposition(|numbers| !seen(numbers));
        Some(members.swap_remove(unseen.or(members.len().checked_sub(1))?))
    }

    /// In a map, the index is a key.
    pub fn item(&self, index: i32, recording: &Recording) -> Option<&Item> {
        let position = match &self.keys {
            Some(keys) => keys.iter().position(|&key| recording.token(key).parse() == Ok(index))?,
            None => usize::try_from(index).ok()?,
        };
        self.items.get(position)
    }

    /// None if there is no such item, or it has no items of its own.
    pub fn row_length(&self, index: i32, recording: &Recording) -> Option<usize> {
        match self.item(index, recording)? {
            Item::One(token) => Some(string_in(recording.token(*token))?.chars().count()),
            Item::Row { tokens, .. } => Some(tokens.len()),
        }
    }

    /// Its length, and its first row's.
    pub fn size(&self, recording: &Recording) -> (usize, usize) {
        (self.items.len(), self.row_length(0, recording).unwrap_or(0))
    }

    pub fn atom(&self, [first, second]: Indices, recording: &Recording) -> Option<Atom> {
        let second = usize::try_from(second).ok()?;
        match self.item(first, recording)? {
            Item::One(token) => {
                string_in(recording.token(*token))?.chars().nth(second).map(Atom::Char)
            }
            Item::Row { tokens, .. } => tokens.get(second).copied().map(Atom::Token),
        }
    }

    /// Its first items, as source code writes them.
    pub fn text(&self, recording: &Recording) -> String {
        let entries = self.items.iter().enumerate().map(|(index, item)| match &self.keys {
            Some(keys) => format!("{}: {}", recording.token(keys[index]), item.text(recording)),
            None => item.text(recording),
        });
        listed(recording.token(self.empty), entries)
    }

    /// None if the edit does not fit it, which changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Option<()> {
        match edit {
            Edit::Splice { index, removed, added } => {
                let range = index..index.checked_add(removed)?;
                self.items.get(range.clone())?;
                let added = added.min(MOST_ITEMS - (self.items.len() - removed));
                self.items.splice(range.clone(), vec![Item::One(Token::MAX); added]);
                if let Some(keys) = &mut self.keys {
                    keys.splice(range, vec![Token::MAX; added]);
                }
            }
            Edit::Key { index, token } => *self.keys.as_mut()?.get_mut(index)? = token,
            Edit::Item { index, token } => *self.items.get_mut(index)? = Item::One(token),
            Edit::Row { index, empty, tokens } => {
                let tokens = tokens.iter().map(|&token| token as Token).collect();
                *self.items.get_mut(index)? = Item::Row { empty, tokens };
            }
            Edit::Cell { indices: [first, second], token } => {
                if let Item::Row { tokens, .. } = self.items.get_mut(first as usize)? {
                    *tokens.get_mut(second as usize)? = token;
                }
            }
            Edit::New { .. } | Edit::Forget => {}
        }
        Some(())
    }
}

fn listed(empty: &str, texts: impl ExactSizeIterator<Item = String>) -> String {
    if texts.len() == 0 {
        return empty.replace(':', "");
    }
    let (open, close) = match empty {
        "[]" => ('[', ']'),
        "()" => ('(', ')'),
        _ => ('{', '}'),
    };
    let more = (texts.len() > MOST_SHOWN).then(|| "…".to_string());
    let shown: Vec<_> = texts.take(MOST_SHOWN).chain(more).collect();
    format!("{open}{}{close}", shown.join(", "))
}
