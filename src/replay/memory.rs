//! The program's variables and containers, as the events leave them.

use super::recording::{Edit, Event, Indices, Recording, Token};
use std::collections::HashMap;

/// No recorder follows a longer container.
const MOST_ITEMS: usize = 5000;
const MOST_SHOWN: usize = 12;

#[derive(Clone, Debug)]
pub enum Item {
    One(Token),
    Row(Vec<Token>),
}

#[derive(Clone, Debug)]
pub struct Container {
    brackets: Token,
    pub items: Vec<Item>,
}

/// What two indices lead to: an item of a row, or a character of a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    Token(Token),
    Char(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Scalar(Token),
    Container(u32),
}

#[derive(Clone, Debug, Default)]
struct Call {
    scope: u32,
    values: Vec<(usize, Value)>,
}

#[derive(Clone, Debug)]
pub struct Memory {
    containers: HashMap<u32, Container>,
    /// For each variable, the container that it was last given, in whichever call.
    holdings: Vec<Option<u32>>,
    /// The file, and then each call that has not returned.
    calls: Vec<Call>,
}

pub fn string_in(token: &str) -> Option<&str> {
    token.strip_prefix('\'')?.strip_suffix('\'')
}

impl Container {
    /// None if there is no such item, or it has no items of its own.
    pub fn row_length(&self, index: i32, recording: &Recording) -> Option<usize> {
        match self.items.get(usize::try_from(index).ok()?)? {
            Item::One(token) => Some(string_in(recording.token(*token))?.chars().count()),
            Item::Row(tokens) => Some(tokens.len()),
        }
    }

    pub fn atom(&self, [first, second]: Indices, recording: &Recording) -> Option<Atom> {
        let second = usize::try_from(second).ok()?;
        match self.items.get(usize::try_from(first).ok()?)? {
            Item::One(token) => {
                string_in(recording.token(*token))?.chars().nth(second).map(Atom::Char)
            }
            Item::Row(tokens) => tokens.get(second).copied().map(Atom::Token),
        }
    }

    /// Its first items, as source code writes them.
    pub fn text(&self, recording: &Recording) -> String {
        let brackets = recording.token(self.brackets);
        if recording.wraps && brackets == "{}" && self.items.is_empty() {
            return "set()".into();
        }
        let (open, close) = (
            brackets.get(..1).unwrap_or("["),
            brackets.get(brackets.len().saturating_sub(1)..).unwrap_or("]"),
        );
        let value = if brackets.contains(':') { ": …" } else { "" };
        let item = |item: &Item| match item {
            Item::One(token) => format!("{}{value}", recording.token(*token)),
            Item::Row(tokens) => {
                let inside = listed(tokens.iter().map(|&token| recording.token(token).to_string()));
                if recording.wraps && open == "{" {
                    format!("({inside}){value}")
                } else {
                    format!("[{inside}]{value}")
                }
            }
        };
        format!("{open}{}{close}", listed(self.items.iter().map(item)))
    }

    fn edit(&mut self, edit: Edit) -> Option<()> {
        match edit {
            Edit::Size(length) => self.items.resize(length.min(MOST_ITEMS), Item::Row(Vec::new())),
            Edit::Item { index, token } => *self.items.get_mut(index)? = Item::One(token),
            Edit::Row { index, tokens } => {
                *self.items.get_mut(index)? =
                    Item::Row(tokens.iter().map(|&token| token as Token).collect())
            }
            Edit::Cell { indices: [first, second], token } => {
                if let Item::Row(tokens) = self.items.get_mut(first as usize)? {
                    *tokens.get_mut(second as usize)? = token;
                }
            }
            Edit::Shift => drop(self.items.drain(..self.items.len().min(1))),
            Edit::New { .. } | Edit::Forget => {}
        }
        Some(())
    }
}

fn listed(texts: impl ExactSizeIterator<Item = String>) -> String {
    let more = (texts.len() > MOST_SHOWN).then(|| "…".to_string());
    texts.take(MOST_SHOWN).chain(more).collect::<Vec<_>>().join(", ")
}

impl Memory {
    pub fn new(recording: &Recording) -> Self {
        Self {
            containers: HashMap::new(),
            holdings: vec![None; recording.variables.len()],
            calls: vec![Call::default()],
        }
    }

    pub fn container(&self, id: u32) -> Option<&Container> {
        self.containers.get(&id)
    }

    pub fn holding(&self, variable: usize) -> Option<u32> {
        *self.holdings.get(variable)?
    }

    pub fn held_by(&self, variable: usize) -> Option<&Container> {
        self.container(self.holding(variable)?)
    }

    /// The running call's variables, then those of its callers that it does not hide, then the file's.
    pub fn visible<'r>(&self, recording: &'r Recording) -> Vec<(usize, &'r str, Value)> {
        let mut visible: Vec<(usize, &str, Value)> = Vec::new();
        for &(variable, value) in self.calls.iter().rev().flat_map(|call| &call.values) {
            let name = recording.variables[variable].name.as_str();
            if visible.iter().all(|&(_, other, _)| other != name) {
                visible.push((variable, name, value));
            }
        }
        visible
    }

    pub fn apply(&mut self, event: Event, recording: &Recording) {
        match event {
            Event::Call { scope } => self.calls.push(Call { scope, values: Vec::new() }),
            Event::Return => self.calls.truncate((self.calls.len() - 1).max(1)),
            Event::Set { variable, token } => {
                self.assign(variable, Value::Scalar(token), recording)
            }
            Event::Bind { variable, container } => {
                self.assign(variable, Value::Container(container), recording)
            }
            Event::Edit { container, edit: Edit::New { brackets } } => {
                self.containers.insert(container, Container { brackets, items: Vec::new() });
            }
            Event::Edit { container, edit: Edit::Forget } => {
                drop(self.containers.remove(&container))
            }
            Event::Edit { container, edit } => {
                _ = self.containers.get_mut(&container).and_then(|container| container.edit(edit))
            }
            Event::Line(_) | Event::Access { .. } | Event::Print(_) => {}
        }
    }

    fn assign(&mut self, variable: usize, value: Value, recording: &Recording) {
        let Some(scope) = recording.variables.get(variable).map(|variable| variable.scope) else {
            return;
        };
        self.holdings[variable] = if let Value::Container(id) = value { Some(id) } else { None };
        let owner = self.calls.iter().rposition(|call| call.scope == scope).unwrap_or(0);
        let values = &mut self.calls[owner].values;
        match values.iter_mut().find(|(other, _)| *other == variable) {
            Some((_, old)) => *old = value,
            None => values.push((variable, value)),
        }
    }
}
