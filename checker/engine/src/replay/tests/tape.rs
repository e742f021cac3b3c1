//! Builds recordings, as a recorder would from a program that did these things.

use crate::replay::code::Code;
use crate::replay::recording::{Recording, Role, Site, Span, Variable};
use crate::replay::{Ending, Recorded, Run};
use blockstep::internal::{Cell, EMPTY, Grid};

pub type Rows = Vec<Vec<String>>;

pub struct Tape {
    pub board: Grid,
    pub recording: Recording,
    /// A line for each different statement, in the order in which they first ran.
    source: String,
    statement: Span,
    scopes: Vec<u32>,
    /// Each container, with the name that it was bound to.
    containers: Vec<(String, Rows)>,
}

/// A letter in quotes, an id, or 0.
pub fn spelt(tile: u32, board: &Grid) -> String {
    let has_letters = !board.cells.contains(&EMPTY);
    match char::from_u32(tile) {
        Some(letter) if has_letters && tile != EMPTY => format!("'{letter}'"),
        _ => tile.to_string(),
    }
}

impl Tape {
    pub fn new(board: Grid) -> Self {
        Self {
            board,
            recording: Recording::default(),
            source: String::new(),
            statement: Span::default(),
            scopes: vec![0],
            containers: Vec::new(),
        }
    }

    /// The board, as a list of lists.
    pub fn rows(&self) -> Rows {
        self.board
            .rows()
            .map(|row| row.iter().map(|&tile| spelt(tile, &self.board)).collect())
            .collect()
    }

    pub fn event(&mut self, code: Code, numbers: &[i32]) -> &mut Self {
        let Recording { codes, events, .. } = &mut self.recording;
        events.push(index_in(codes, code));
        events.extend(numbers);
        self
    }

    pub fn token(&mut self, text: &str) -> i32 {
        index_in(&mut self.recording.tokens, text.into())
    }

    /// The site of this part of the running statement.
    pub fn site(&mut self, role: Role, part: &str) -> i32 {
        let offset = self.source[self.statement.0 as usize..].find(part).expect(part) as u32;
        let start = self.statement.0 + offset;
        let span = Span(start, start + part.len() as u32);
        let sites = &mut self.recording.sites;
        let known = sites.iter().position(|site| site.role == role && site.span == span);
        known.unwrap_or_else(|| {
            sites.push(Site {
                role,
                span,
                inner: inner_spans(role, part, start),
                reads: Vec::new(),
                sets: Vec::new(),
            });
            sites.len() - 1
        }) as i32
    }

    pub fn step_as(&mut self, role: Role, statement: &str) -> &mut Self {
        let line = format!("{statement}\n");
        let before = self.source.split_inclusive('\n').take_while(|&other| other != line);
        let start = before.map(str::len).sum::<usize>();
        if start == self.source.len() {
            self.source.push_str(&line);
        }
        self.statement = Span(start as u32, (start + statement.len()) as u32);
        let site = self.site(role, statement);
        self.event(Code::Step, &[site])
    }

    pub fn step(&mut self, statement: &str) -> &mut Self {
        self.step_as(Role::Statement, statement)
    }

    pub fn call(&mut self, scope: u32) -> &mut Self {
        self.scopes.push(scope);
        self.event(Code::Call, &[scope as i32])
    }

    pub fn leave(&mut self) -> &mut Self {
        self.scopes.pop();
        self.event(Code::Return, &[])
    }

    fn variable(&mut self, name: &str) -> i32 {
        let scope = self.scopes[self.scopes.len() - 1];
        let variables = &mut self.recording.variables;
        let known = variables.iter().position(|other| other.name == name && other.scope == scope);
        known.unwrap_or_else(|| {
            variables.push(Variable { name: name.into(), scope, span: Span(0, u32::MAX) });
            variables.len() - 1
        }) as i32
    }

    pub fn set(&mut self, name: &str, value: impl ToString) -> &mut Self {
        let numbers = [self.variable(name), self.token(&value.to_string())];
        self.event(Code::Set, &numbers)
    }

    /// Gives the variable a new list of lists.
    pub fn bind(&mut self, name: &str, rows: Rows) -> &mut Self {
        let (id, list) = (self.containers.len() as i32, self.token("[]"));
        self.containers.push((name.into(), Vec::new()));
        self.event(Code::New, &[id, list]);
        rows.into_iter().for_each(|row| _ = self.append(name, row));
        let variable = self.variable(name);
        self.event(Code::Bind, &[variable, id])
    }

    fn id(&self, name: &str) -> usize {
        self.containers.iter().rposition(|(other, _)| other == name).expect(name)
    }

    pub fn append(&mut self, name: &str, row: Vec<String>) -> &mut Self {
        let id = self.id(name);
        let index = self.containers[id].1.len() as i32;
        let mut numbers = vec![id as i32, index, self.token("[]"), row.len() as i32];
        numbers.extend(row.iter().map(|text| self.token(text)));
        self.containers[id].1.push(row);
        self.event(Code::Splice, &[id as i32, index, 0, 1]).event(Code::Row, &numbers)
    }

    /// What the program has there, with no read recorded.
    pub fn peek(&self, name: &str, (row, col): Cell) -> String {
        self.containers[self.id(name)].1[row][col].clone()
    }

    /// `expression` is a part of the running statement, such as `grid[r + 1][c]`.
    pub fn reach(&mut self, role: Role, expression: &str, indices: [i32; 2]) -> &mut Self {
        let numbers = [
            self.site(role, expression),
            self.id(base_of(expression)) as i32,
            indices[0],
            indices[1],
        ];
        self.event(Code::AtCell, &numbers)
    }

    pub fn read(&mut self, expression: &str, (row, col): Cell) -> String {
        self.reach(Role::Read, expression, [row as i32, col as i32])
            .peek(base_of(expression), (row, col))
    }

    /// Runs `name[r][c] = …`, where the comment tells one such line from another.
    pub fn write(&mut self, name: &str, (row, col): Cell, value: &str, comment: &str) -> &mut Self {
        let expression = format!("{name}[r][c]");
        let (id, token) = (self.id(name), self.token(value));
        self.step(&format!("{expression} = x  # {comment}"));
        self.containers[id].1[row][col] = value.into();
        self.reach(Role::Write, &expression, [row as i32, col as i32]);
        self.event(Code::Cell, &[id as i32, row as i32, col as i32, token])
    }

    pub fn returns(&mut self, number: usize) -> Ending {
        self.step_as(Role::Return, "return answer");
        Ending::Returned { number: Some(number as f64) }
    }

    pub fn into_run(self, ending: Ending) -> Option<Run> {
        Run::new(self.board, &self.source, Recorded { recording: self.recording, ending })
    }
}

fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> i32 {
    if !list.contains(&item) {
        list.push(item);
        return list.len() as i32 - 1;
    }
    list.iter().position(|other| *other == item).unwrap_or(0) as i32
}

fn base_of(expression: &str) -> &str {
    expression.split('[').next().unwrap_or(expression)
}

/// The `grid`, the `r` and the `c` of `grid[r][c]`.
fn inner_spans(role: Role, expression: &str, start: u32) -> Vec<Span> {
    if !matches!(role, Role::Read | Role::Write | Role::Return) {
        return Vec::new();
    }
    let parts = expression.split(['[', ']']).filter(|part| !part.is_empty());
    let span_of = |part: &str| {
        let from = start + (part.as_ptr().addr() - expression.as_ptr().addr()) as u32;
        Span(from, from + part.len() as u32)
    };
    parts.map(span_of).collect()
}
