//! From one step of a trace to others: the rest of its statement, its tests, and its values' setters.

use super::trace::{Trace, is_named_in};
use crate::replay::event::Event;
use crate::replay::recording::Role;
use crate::replay::source::words_in;
use crate::replay::turns::counter_of;

impl Trace<'_> {
    /// The nearest choice that let a step run.
    pub fn guard_of(&self, step: usize) -> Option<usize> {
        let mut all = std::iter::successors(self.acts[step].guard, |&step| self.acts[step].guard);
        all.find(|&other| self.is_choice(other))
    }

    /// The `if` that a step stands in, with nothing but loops between.
    pub fn choice_around(&self, step: usize) -> Option<usize> {
        let nearest = self.ancestors(step).find(|&other| !self.role(other).is_loop());
        nearest.filter(|&other| self.is_choice(other))
    }

    /// The last step of each run of this step's statement.
    pub fn runs_of(&self, step: usize) -> Vec<usize> {
        let is_same = |&other: &usize| self.run.steps[other].site == self.run.steps[step].site;
        let all = (0..self.acts.len()).filter(is_same);
        all.filter(|&other| self.end_of_statement(other) == other).collect()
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

    /// The steps that gave the variables of this expression the values that they have at `step`.
    pub fn setters_of(&self, expression: &str, step: usize) -> Vec<usize> {
        let sets_one = |&source: &usize| {
            self.run.events_of(source).any(|event| {
                matches!(event, Event::Set { variable, .. } if is_named_in(expression, variable, self.run))
            })
        };
        self.acts[step].sources.iter().rev().copied().filter(sets_one).collect()
    }

    pub fn names(&self, step: usize, variable: usize) -> bool {
        is_named_in(&self.run.source.text(self.span(step)), variable, self.run)
    }

    pub fn counts_with(&self, head: usize, name: &str) -> bool {
        let counter = counter_of(self.run.steps[head].site, self.run);
        counter.is_some_and(|counter| self.run.recording.variables[counter].name == name)
    }

    /// A choice and, if it asked a function, the `return` that answered and the choice that led to that.
    pub fn deciders_of(&self, step: usize) -> Vec<usize> {
        let depth_at = |step: usize| self.run.steps[step].depth;
        let is_after_call = |step: usize| step > 0 && depth_at(step - 1) > depth_at(step);
        // The answer may have been kept in a variable.
        let is_flag = words_in(&self.run.source.text(self.span(step))).count() <= 3;
        let kept = self.acts[step].sources.iter().copied().filter(|_| is_flag);
        let Some(asker) = kept.chain([step]).rfind(|&other| is_after_call(other)) else {
            return vec![step];
        };

        let returned = asker - 1;
        let text = self.run.source.text(self.span(returned));
        let is_constant = words_in(&text).count() <= 2 && self.acts[returned].sources.is_empty();
        let is_own = |&other: &usize| depth_at(other) >= depth_at(returned);
        let last_choice = (0..returned).rev().take_while(is_own).find(|&at| self.is_choice(at));
        match last_choice {
            Some(choice) if is_constant => {
                [vec![step, returned], self.deciders_of(choice)].concat()
            }
            _ => [vec![step], self.deciders_of(returned)].concat(),
        }
    }

    /// Where a choice was really made.
    pub fn decided_at(&self, step: usize) -> usize {
        self.deciders_of(step).last().copied().unwrap_or(step)
    }

    /// Those of the choice that let a step run.
    pub fn tests_before(&self, step: usize) -> Vec<usize> {
        self.guard_of(step).map_or(Vec::new(), |choice| self.deciders_of(choice))
    }
}
