//! The statement that a step runs, with what its parts came to and the loops that it is in.

use super::access::Touch;
use super::event::Event;
use super::memory::Memory;
use super::model::Replay;
use super::recording::{Role, Span};
use super::terms::{Statement, Term};
use super::turns::Turn;
use serde::Serialize;

/// In UTF-16 units. A longer statement is a table, or has a whole function in it.
const LONGEST: u32 = 400;
/// How far back the first part of a statement is looked for, past the calls that it made.
const MOST_CALLED_STEPS: usize = 500;

#[derive(Debug, Default, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Line {
    pub number: u32,
    /// Together they are the statement's text.
    pub terms: Vec<Term>,
    /// Which way it went, if it is the head of a choice or a loop.
    pub decision: Option<bool>,
    /// Those of the running call, outermost first.
    pub loops: Vec<Turn>,
}

impl Replay {
    pub fn line(&self, step: usize) -> Line {
        let step = step.min(self.run.last_step());
        self.line_with(step, &self.memory_after(step))
    }

    pub(super) fn memory_after(&self, step: usize) -> Memory {
        let mut memory = self.survey.memory_before(step, &self.run);
        self.run.advance(step, &mut memory);
        memory
    }

    /// The memory is as the step leaves it.
    pub(super) fn line_with(&self, step: usize, memory: &Memory) -> Line {
        let run = &self.run;
        let call = memory.running();
        let assigned = run.events_of(step).filter_map(|event| {
            let Event::Set { variable, token } = event else { return None };
            Some((run.recording.variables[variable].name.as_str(), run.recording.token(token)))
        });
        let statement = Statement {
            run,
            span: self.shown_span(step),
            is_loop_head: run.site_of(step).role == Role::Loop,
            results: &call.results,
            touches: &self.touches_of_statement(step),
            assigned: assigned.collect(),
        };
        let is_element = run.site_of(step).role == Role::Element;
        Line {
            number: run.steps[step].line,
            terms: statement.terms(),
            decision: if is_element { None } else { call.decision },
            loops: call.loops.iter().map(|open| Turn::of(open, step, run)).collect(),
        }
    }

    /// A long callback's body has steps of its own, so the statement that it is in stops at its head.
    fn shown_span(&self, step: usize) -> Span {
        let run = &self.run;
        let span = run.site_of(step).span;
        let functions = run.recording.sites.iter().filter(|site| site.role == Role::Function);
        let callbacks = functions.filter(|site| site.span != span && span.contains(site.extent()));
        let callbacks = callbacks.filter(|site| run.source.text(site.extent()).contains('\n'));
        let end = callbacks.map(|site| site.span.1).min().unwrap_or(span.1);
        Span(span.0, end.min(span.0.saturating_add(LONGEST)))
    }

    /// A call cuts a statement into several steps.
    fn touches_of_statement(&self, step: usize) -> Vec<Touch> {
        let steps = &self.run.steps;
        let here = steps[step];
        let mut touches = self.survey.touches_in(step..=step).to_vec();
        let mut part = step;
        while part > 0 && steps[part - 1].depth > here.depth {
            let mut earlier = (0..part).rev().take(MOST_CALLED_STEPS);
            let caller = earlier.find(|&other| steps[other].depth <= here.depth);
            let Some(caller) = caller.filter(|&other| steps[other].site == here.site) else {
                break;
            };
            touches.extend(self.survey.touches_in(caller..=caller));
            part = caller;
        }
        touches
    }
}
