//! One call of one function: its variables, the loops that it is in, and its running statement.

use super::recording::{Recording, Role, Token};
use crate::sort::Sort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Scalar(Token),
    Container(u32),
}

/// What an expression of the running statement came to.
#[derive(Clone, Copy, Debug)]
pub struct Evaluated {
    pub site: u32,
    pub token: Token,
    /// Only where the program went one way or another by it.
    pub is_true: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
pub struct OpenLoop {
    pub site: u32,
    /// How many times its body has been entered.
    pub turns: u32,
    pub has_run_out: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub scope: u32,
    pub values: Vec<(usize, Value)>,
    /// Outermost first.
    pub loops: Vec<OpenLoop>,
    /// In the order in which they were worked out.
    pub results: Vec<Evaluated>,
    /// Which way the running statement went, once it has.
    pub decision: Option<bool>,
    statement: Option<u32>,
}

impl Call {
    pub fn new(scope: u32) -> Self {
        Self { scope, ..Self::default() }
    }

    pub fn assign(&mut self, variable: usize, value: Value) {
        match self.values.iter_mut().find(|(other, _)| *other == variable) {
            Some((_, old)) => *old = value,
            None => self.values.push((variable, value)),
        }
    }

    pub fn step(&mut self, site: u32, recording: &Recording) {
        let site_at = |site: u32| &recording.sites[site as usize];
        let here = site_at(site);
        if here.role == Role::Element {
            self.results.retain(|result| !here.span.contains(site_at(result.site).span));
            return;
        }
        // A statement goes on after a comprehension in it, and a loop's head after its update.
        if self.statement == Some(site) && self.decision.is_none() {
            return;
        }
        self.statement = Some(site);
        self.decision = None;
        self.results.clear();
        self.loops
            .retain(|open| !open.has_run_out && site_at(open.site).extent().contains(here.span));
        if here.role.is_loop() && self.loops.last().is_none_or(|open| open.site != site) {
            // A `do` loop has had a turn before its head is first met.
            let turns = u32::from(here.extent().0 < here.span.0);
            self.loops.push(OpenLoop { site, turns, has_run_out: false });
        }
    }

    /// The largest parts within this one that have values, from left to right.
    pub fn operands_of(&self, site: u32, recording: &Recording) -> Vec<Evaluated> {
        let span_of = |site: u32| recording.sites[site as usize].span;
        let is_within = |inner: u32, outer: u32| {
            span_of(inner) != span_of(outer) && span_of(outer).contains(span_of(inner))
        };
        let inside = || self.results.iter().filter(|result| is_within(result.site, site));
        let largest =
            inside().filter(|result| !inside().any(|other| is_within(result.site, other.site)));
        let mut operands: Vec<_> = largest.copied().collect();
        operands.order_by(|result| span_of(result.site).0);
        operands
    }

    pub fn evaluate(&mut self, site: u32, token: Token) {
        self.results.retain(|result| result.site != site);
        self.results.push(Evaluated { site, token, is_true: None });
    }

    pub fn branch(&mut self, site: u32, is_true: bool) {
        if self.statement == Some(site) {
            self.decision = Some(is_true);
        }
        if let Some(open) = self.loops.last_mut().filter(|open| open.site == site) {
            open.turns += u32::from(is_true);
            open.has_run_out = !is_true;
        }
        if let Some(result) = self.results.last_mut().filter(|result| result.site == site) {
            result.is_true = Some(is_true);
        }
    }
}
