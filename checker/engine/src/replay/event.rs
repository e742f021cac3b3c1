//! The events of a recording. It comes out of the sandbox, so no number in it is trusted.

use super::code::Code;
use super::recording::{Recording, Token};

/// Two indices as the program wrote them.
pub type Indices = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Step { site: u32 },
    Call { scope: u32 },
    Return,
    Suspend { call: i32 },
    Resume { call: i32 },
    Value { site: u32, token: Token },
    Branch { site: u32, is_true: bool },
    Set { variable: usize, token: Token },
    Bind { variable: usize, container: u32 },
    Edit { container: u32, edit: Edit<'a> },
    Access { site: u32, container: u32, reach: Reach },
    Print(Token),
}

#[derive(Clone, Copy, Debug)]
pub enum Edit<'a> {
    New { empty: Token },
    Splice { index: usize, removed: usize, added: usize },
    Key { index: usize, token: Token },
    Item { index: usize, token: Token },
    Row { index: usize, empty: Token, tokens: &'a [i32] },
    Cell { indices: Indices, token: Token },
    Forget,
}

/// What an access reaches for. `to` is just past the last.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    Cell(Indices),
    Item(i32),
    Key(Token),
    InRow { row: i32, from: i32, to: i32 },
    InItems { from: i32, to: i32 },
}

/// Reads events until the numbers end, or make none.
pub struct Events<'a> {
    recording: &'a Recording,
    rest: &'a [i32],
}

impl<'a> Events<'a> {
    pub fn new(recording: &'a Recording, numbers: &'a [i32]) -> Self {
        Self { recording, rest: numbers }
    }

    pub fn numbers_left(&self) -> usize {
        self.rest.len()
    }

    fn number(&mut self) -> Option<i32> {
        self.rest.split_off_first().copied()
    }

    fn id(&mut self) -> Option<u32> {
        u32::try_from(self.number()?).ok()
    }

    fn size(&mut self) -> Option<usize> {
        Some(self.id()? as usize)
    }

    fn site(&mut self) -> Option<u32> {
        self.id().filter(|&site| (site as usize) < self.recording.sites.len())
    }

    fn variable(&mut self) -> Option<usize> {
        self.size().filter(|&variable| variable < self.recording.variables.len())
    }

    fn edit(&mut self, code: Code) -> Option<Edit<'a>> {
        Some(match code {
            Code::New => Edit::New { empty: self.id()? },
            Code::Splice => {
                Edit::Splice { index: self.size()?, removed: self.size()?, added: self.size()? }
            }
            Code::Key => Edit::Key { index: self.size()?, token: self.id()? },
            Code::Item => Edit::Item { index: self.size()?, token: self.id()? },
            Code::Row => {
                let (index, empty, length) = (self.size()?, self.id()?, self.size()?);
                Edit::Row { index, empty, tokens: self.rest.split_off(..length)? }
            }
            Code::Cell => {
                Edit::Cell { indices: [self.number()?, self.number()?], token: self.id()? }
            }
            _ => Edit::Forget,
        })
    }

    fn reach(&mut self, code: Code) -> Option<Reach> {
        Some(match code {
            Code::AtCell => Reach::Cell([self.number()?, self.number()?]),
            Code::AtItem => Reach::Item(self.number()?),
            Code::AtKey => Reach::Key(self.id()?),
            Code::InRow => {
                Reach::InRow { row: self.number()?, from: self.number()?, to: self.number()? }
            }
            _ => Reach::InItems { from: self.number()?, to: self.number()? },
        })
    }
}

impl<'a> Iterator for Events<'a> {
    type Item = Event<'a>;

    fn next(&mut self) -> Option<Event<'a>> {
        use Code::*;
        let code = *self.recording.codes.get(self.size()?)?;
        Some(match code {
            Step => Event::Step { site: self.site()? },
            Call => Event::Call { scope: self.id()? },
            Return => Event::Return,
            Suspend => Event::Suspend { call: self.number()? },
            Resume => Event::Resume { call: self.number()? },
            Value => Event::Value { site: self.site()?, token: self.id()? },
            Branch => Event::Branch { site: self.site()?, is_true: self.number()? != 0 },
            Set => Event::Set { variable: self.variable()?, token: self.id()? },
            Bind => Event::Bind { variable: self.variable()?, container: self.id()? },
            New | Splice | Key | Item | Row | Cell | Forget => {
                Event::Edit { container: self.id()?, edit: self.edit(code)? }
            }
            AtCell | AtItem | AtKey | InRow | InItems => Event::Access {
                site: self.site()?,
                container: self.id()?,
                reach: self.reach(code)?,
            },
            Print => Event::Print(self.id()?),
        })
    }
}
