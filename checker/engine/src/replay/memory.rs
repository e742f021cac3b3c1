//! The program's calls and containers, as the events leave them.

use super::call::{Call, Value};
use super::container::Container;
use super::event::{Edit, Event};
use super::recording::{Recording, Span, Token};
use std::collections::{HashMap, VecDeque};

/// A generator that is dropped before its end is never heard of again.
const MOST_SUSPENDED: usize = 32;

#[derive(Clone, Debug)]
pub struct Memory {
    containers: HashMap<u32, Container>,
    /// For each variable, the container that it was last given, in whichever call.
    holdings: Vec<Option<u32>>,
    /// The file, and then each call that has not returned.
    calls: Vec<Call>,
    suspended: VecDeque<(i32, Call)>,
}

impl Memory {
    pub fn new(recording: &Recording) -> Self {
        Self {
            containers: HashMap::new(),
            holdings: vec![None; recording.variables.len()],
            calls: vec![Call::default()],
            suspended: VecDeque::new(),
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

    pub fn text_of(&self, value: Value, recording: &Recording) -> String {
        match value {
            Value::Scalar(token) => recording.token(token).into(),
            Value::Container(id) => {
                self.container(id).map_or("…".into(), |found| found.text(recording))
            }
        }
    }

    /// The file, and then each call that has not returned.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub fn running(&self) -> &Call {
        &self.calls[self.calls.len() - 1]
    }

    fn running_mut(&mut self) -> &mut Call {
        let last = self.calls.len() - 1;
        &mut self.calls[last]
    }

    /// How deep the call is that has this scope's variables. 0 is the file.
    pub fn depth_of(&self, scope: u32) -> usize {
        self.calls.iter().rposition(|call| call.scope == scope).unwrap_or(0)
    }

    /// The variables that code at this place can name, the running call's first.
    pub fn visible(&self, place: Span, recording: &Recording) -> Vec<(usize, Value)> {
        let is_named = |variable: usize| {
            let own = &recording.variables[variable];
            let is_hidden = recording.variables.iter().any(|other| {
                other.name == own.name
                    && other.span != own.span
                    && own.span.contains(other.span)
                    && other.span.contains(place)
            });
            own.span.contains(place) && !is_hidden
        };
        let mut scopes = Vec::new();
        let mut visible = Vec::new();
        for call in self.calls.iter().rev() {
            if !scopes.contains(&call.scope) {
                scopes.push(call.scope);
                visible.extend(call.values.iter().filter(|&&(variable, _)| is_named(variable)));
            }
        }
        visible
    }

    /// Every variable's value, with containers spelt out. None if one is too large to be followed.
    pub fn contents(&self) -> Option<Vec<(usize, Vec<Token>)>> {
        let spelt = |&(variable, value): &(usize, Value)| match value {
            Value::Scalar(token) => Some((variable, vec![token])),
            Value::Container(id) => {
                let items = self.container(id)?.items.iter();
                Some((variable, items.flat_map(|item| item.tokens()).copied().collect()))
            }
        };
        self.calls.iter().flat_map(|call| &call.values).map(spelt).collect()
    }

    pub fn apply(&mut self, event: Event, recording: &Recording) {
        match event {
            Event::Step { site } => self.running_mut().step(site, recording),
            Event::Value { site, token } => self.running_mut().evaluate(site, token),
            Event::Branch { site, is_true } => self.running_mut().branch(site, is_true),
            Event::Call { scope } => self.calls.push(Call::new(scope)),
            Event::Return => _ = self.leave(),
            Event::Suspend { call } => {
                self.suspended.truncate(MOST_SUSPENDED);
                let left = self.leave();
                self.suspended.push_front((call, left));
            }
            Event::Resume { call } => {
                let position = self.suspended.iter().position(|&(other, _)| other == call);
                let found = position.and_then(|position| self.suspended.remove(position));
                self.calls.push(found.map_or_else(|| Call::new(u32::MAX), |(_, call)| call));
            }
            Event::Set { variable, token } => {
                self.assign(variable, Value::Scalar(token), recording)
            }
            Event::Bind { variable, container } => {
                self.assign(variable, Value::Container(container), recording)
            }
            Event::Edit { container, edit: Edit::New { empty } } => {
                self.containers.insert(container, Container::new(empty, recording));
            }
            Event::Edit { container, edit: Edit::Forget } => _ = self.containers.remove(&container),
            Event::Edit { container, edit } => {
                if let Some(container) = self.containers.get_mut(&container) {
                    container.edit(edit);
                }
            }
            Event::Access { .. } | Event::Print(_) => {}
        }
    }

    /// The file is never left.
    fn leave(&mut self) -> Call {
        if self.calls.len() == 1 {
            return Call::new(u32::MAX);
        }
        self.calls.pop().unwrap_or_default()
    }

    fn assign(&mut self, variable: usize, value: Value, recording: &Recording) {
        self.holdings[variable] = if let Value::Container(id) = value { Some(id) } else { None };
        let depth = self.depth_of(recording.variables[variable].scope);
        self.calls[depth].assign(variable, value);
    }
}
