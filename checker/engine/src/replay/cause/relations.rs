//! From one step of a trace to others: the rest of its statement, its tests, and its values' setters.

use super::trace::Trace;
use crate::replay::event::Event;
use crate::replay::recording::{Role, Span};

impl Trace<'_> {
    /// The nearest choice that let a step run.
    pub fn guard_of(&self, step: usize) -> Option<usize> {
        let mut all = std::iter::successors(self.acts[step].guard, |&step| self.acts[step].guard);
        all.find(|&other| self.is_choice(other))
    }

    pub fn ends_statement(&self, step: usize) -> bool {
        self.end_of_statement(step) == step
    }

    /// The step of the statement that this step's short callback is written in.
    pub fn outside_callbacks(&self, step: usize) -> usize {
        let holds_it = |&other: &usize| {
            let is_same_line = self.run.steps[other].line == self.run.steps[step].line;
            is_same_line
                && self.role(other) != Role::Function
                && self.span(other).contains(self.span(step))
        };
        let is_caller = |&other: &usize| self.run.steps[other].depth < self.run.steps[step].depth;
        self.ancestors(step).filter(is_caller).filter(holds_it).last().unwrap_or(step)
    }

    /// Calls and comprehensions cut a statement into several steps.
    pub fn end_of_statement(&self, mut step: usize) -> usize {
        let steps = &self.run.steps;
        let goes_on_at = |step: usize| {
            let next =
                (step + 1..steps.len()).find(|&next| steps[next].depth <= steps[step].depth)?;
            let is_interrupted =
                next > step + 1 || [step, next].iter().any(|&at| self.role(at) == Role::Element);
            let is_same = self.span(next).contains(self.span(step))
                || self.span(step).contains(self.span(next));
            let is_open =
                self.acts[step].decision.is_none() && steps[next].depth == steps[step].depth;
            (is_interrupted && is_same && is_open).then_some(next)
        };
        while let Some(next) = goes_on_at(step) {
            step = next;
        }
        step
    }

    /// The variable that a step gave a whole number, and that number.
    pub fn number_set_by(&self, step: usize) -> Option<(usize, i64)> {
        self.run.events_of(step).find_map(|event| match event {
            Event::Set { variable, token } => {
                Some((variable, self.run.recording.token(token).parse().ok()?))
            }
            _ => None,
        })
    }

    /// The steps that gave the variables of this part of a step the values that they have there.
    pub fn setters_within(&self, part: Span, step: usize) -> Vec<usize> {
        let run = self.run;
        let names = run
            .recording
            .sites
            .iter()
            .filter(|site| site.role == Role::Name && part.contains(site.span));
        let variables: Vec<_> = names
            .filter_map(|name| run.variable_named(&run.source.text(name.span), name.span))
            .collect();
        let sets_one = |&source: &usize| {
            run.events_of(source).any(|event| matches!(event, Event::Set { variable, .. } if variables.contains(&variable)))
        };
        self.acts[step].sources.iter().copied().filter(sets_one).collect()
    }

    /// Where a choice was really made. If it asked a function, that is the `return` that answered, or
    /// the choice that led to a `return` of a constant.
    pub fn decided_at(&self, step: usize) -> usize {
        let depth_at = |step: usize| self.run.steps[step].depth;
        let Some(returned) =
            step.checked_sub(1).filter(|&before| depth_at(before) > depth_at(step))
        else {
            return step;
        };
        let is_own = |&other: &usize| depth_at(other) >= depth_at(returned);
        let last_choice = (0..returned).rev().take_while(is_own).find(|&at| self.is_choice(at));
        let is_constant = self.run.site_of(returned).reads.is_empty();
        self.decided_at(last_choice.filter(|_| is_constant).unwrap_or(returned))
    }
}
