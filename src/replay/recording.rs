//! What a recorder reports. `www/replay/record/recording.ts` describes the events.
//!
//! A recording comes out of the sandbox, so nothing in it is trusted to be in range.

use serde::Deserialize;

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    #[serde(skip)]
    pub events: Vec<i32>,
    pub tokens: Vec<String>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
    /// Whether a negative index counts from the end.
    pub wraps: bool,
    pub is_cut: bool,
}

#[derive(Debug, Deserialize)]
pub struct Variable {
    pub name: String,
    pub scope: u32,
}

/// An indexed expression in the source, such as `board[i + 1][j]`.
#[derive(Debug, Deserialize)]
pub struct Site {
    pub text: String,
    pub base: String,
    pub indices: [String; 2],
    pub writes: bool,
}

/// An index into [`Recording::tokens`].
pub type Token = u32;
/// Two indices as the program wrote them, which may be out of range.
pub type Indices = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Line(u32),
    Call { scope: u32 },
    Return,
    Set { variable: usize, token: Token },
    Bind { variable: usize, container: u32 },
    Edit { container: u32, edit: Edit<'a> },
    Access { site: usize, container: u32, indices: Indices },
    Print(Token),
}

#[derive(Clone, Copy, Debug)]
pub enum Edit<'a> {
    New { brackets: Token },
    Size(usize),
    Item { index: usize, token: Token },
    Row { index: usize, tokens: &'a [i32] },
    Cell { indices: Indices, token: Token },
    Shift,
    Forget,
}

/// One run of one line.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub line: u32,
    /// How many calls have not returned.
    pub depth: u32,
    /// Where its events start. They end where the next step's do.
    pub start: usize,
}

/// The first event, and how many numbers it takes. None at the end, or if they make no event.
fn first_event(numbers: &[i32]) -> Option<(Event<'_>, usize)> {
    let edit = |container: i32, edit| Event::Edit { container: container as u32, edit };
    Some(match *numbers {
        [0, line, ..] => (Event::Line(line as u32), 2),
        [1, scope, ..] => (Event::Call { scope: scope as u32 }, 2),
        [2, ..] => (Event::Return, 1),
        [3, variable, token, ..] => {
            (Event::Set { variable: variable as usize, token: token as u32 }, 3)
        }
        [4, variable, id, ..] => {
            (Event::Bind { variable: variable as usize, container: id as u32 }, 3)
        }
        [5, id, token, ..] => (edit(id, Edit::New { brackets: token as u32 }), 3),
        [6, id, length, ..] => (edit(id, Edit::Size(length as usize)), 3),
        [7, id, index, token, ..] => {
            (edit(id, Edit::Item { index: index as usize, token: token as u32 }), 4)
        }
        [8, id, index, length, ref rest @ ..] => {
            let tokens = rest.get(..length as usize)?;
            (edit(id, Edit::Row { index: index as usize, tokens }), 4 + tokens.len())
        }
        [9, id, first, second, token, ..] => {
            (edit(id, Edit::Cell { indices: [first, second], token: token as u32 }), 5)
        }
        [10, id, ..] => (edit(id, Edit::Forget), 2),
        [11, site, id, first, second, ..] => (
            Event::Access { site: site as usize, container: id as u32, indices: [first, second] },
            5,
        ),
        [12, token, ..] => (Event::Print(token as u32), 2),
        [13, id, ..] => (edit(id, Edit::Shift), 2),
        _ => return None,
    })
}

impl Recording {
    pub fn token(&self, token: Token) -> &str {
        self.tokens.get(token as usize).map_or("?", String::as_str)
    }

    pub fn events_of(
        &self,
        steps: &[Step],
        step: usize,
    ) -> impl Iterator<Item = Event<'_>> + use<'_> {
        let end = steps.get(step + 1).map_or(self.events.len(), |next| next.start);
        let mut rest = &self.events[steps[step].start..end];
        std::iter::from_fn(move || {
            let (event, length) = first_event(rest)?;
            rest = &rest[length..];
            Some(event)
        })
    }

    /// At least one. What a line does after a call has returned is a step of its own.
    pub fn steps(&mut self) -> Vec<Step> {
        let mut steps = vec![Step { line: 0, depth: 0, start: 0 }];
        let mut callers = Vec::new();
        // Whether the last step has had nothing but calls and returns, or nothing but its line.
        let mut is_between_lines = true;
        let mut is_bare = false;
        let mut at = 0;
        while let Some((event, length)) = first_event(&self.events[at..]) {
            let line = steps[steps.len() - 1].line;
            let next_line = match event {
                Event::Line(next) => Some(next),
                Event::Call { .. } => {
                    callers.push(line);
                    Some(line)
                }
                Event::Return => Some(callers.pop().unwrap_or(line)),
                _ => None,
            };
            let is_line = matches!(event, Event::Line(_));
            let depth = callers.len() as u32;
            match (next_line, steps.last_mut()) {
                (Some(next), Some(last)) if is_between_lines => {
                    *last = Step { line: next, depth, ..*last }
                }
                (Some(next), _) if is_line && is_bare && next == line => {}
                (Some(next), _) => steps.push(Step { line: next, depth, start: at }),
                (None, _) => {}
            }
            is_between_lines = !is_line && (next_line.is_some() || line == 0);
            is_bare = is_line;
            at += length;
        }
        if is_between_lines && steps.len() > 1 {
            at = steps.pop().map_or(at, |last| last.start);
        }
        self.events.truncate(at);
        steps
    }
}
