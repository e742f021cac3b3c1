//! What is said of a cause: one fact about one step, with its values.

use super::inquiry::{Finding, Inquiry};
use crate::replay::line::Line;
use crate::replay::line_cause::{Fact, LineCause};
use crate::replay::memory::Memory;
use crate::replay::recording::Role;
use crate::replay::terms::{Outcome, Term, shortened};

const MOST_GIVEN: usize = 4;
const LONGEST_VALUE: usize = 40;
const LONGEST_STATEMENT: usize = 120;

impl Inquiry<'_> {
    pub fn told(&self, Finding { line, step, remark }: Finding) -> LineCause {
        let trace = &self.trace;
        let source = &trace.run.source;
        if !source.lines(trace.span(step)).contains(&line) {
            let code = shortened(source.text(source.span_of_line(line)).trim(), LONGEST_STATEMENT);
            return LineCause { step, line, fact: Fact::Reads { code }, given: Vec::new(), remark };
        }
        let step = trace.end_of_statement(trace.outside_callbacks(step));
        let memory = self.replay.memory_after(step);
        let shown = self.replay.line_with(step, &memory);
        let fact = match trace.role(step) {
            Role::Choice => test_on(line, &shown),
            Role::Loop | Role::Each => self.loop_fact(step, line, &shown),
            Role::Statement => self.effect_of(step, &memory),
            _ => None,
        };
        let code = tidied(shown.terms.iter().map(Term::text).collect());
        let fact = fact.unwrap_or(match shown.decision {
            Some(is_true) if trace.role(step) != Role::Each => {
                Fact::Test { code, worked: None, is_true }
            }
            _ => Fact::Ran { code },
        });
        let given = self.given_at(step, &fact, &shown, &memory);
        LineCause { step, line, fact, given, remark }
    }

    fn loop_fact(&self, step: usize, line: u32, shown: &Line) -> Option<Fact> {
        let turn = shown.loops.last()?;
        let is_while = self.trace.run.site_of(step).sets.is_empty();
        match turn.counter.clone() {
            _ if is_while => test_on(line, shown),
            Some(counter) if turn.is_unfinished => {
                Some(Fact::Set { name: counter.name, value: counter.now.to_string() })
            }
            Some(counter) => {
                Some(Fact::Range { name: counter.name, first: counter.first, last: counter.last })
            }
            None if turn.is_unfinished => None,
            None => Some(Fact::Turns { turns: turn.total }),
        }
    }

    /// What a statement did to the one variable or cell that it changed. The memory is as it leaves it.
    fn effect_of(&self, step: usize, memory: &Memory) -> Option<Fact> {
        let (trace, run) = (&self.trace, self.trace.run);
        let site = run.site_of(step);
        let mut written: Vec<_> =
            trace.changes().iter().filter(|change| change.step == step).collect();
        if written.len() > 1 {
            written.retain(|change| {
                self.question.is_some_and(|question| question.cell == change.cell)
            });
        }
        if let [change] = written[..] {
            return Some(Fact::Wrote { cell: change.cell, tile: change.tile });
        }
        if !trace.acts[step].entered.is_empty() {
            return Some(Fact::Entered { cells: trace.acts[step].entered.clone() });
        }
        let [variable] = run.variables_named(&site.sets, site)[..] else { return None };
        let name = run.recording.variables[variable].name.clone();
        Some(match self.amount_added_by(step) {
            Some(amount) => Fact::Added { name, amount },
            None => Fact::Set { name, value: self.value_of(variable, step, memory)? },
        })
    }

    fn value_of(&self, variable: usize, step: usize, memory: &Memory) -> Option<String> {
        let recording = &self.trace.run.recording;
        let visible = memory.visible(self.trace.span(step), recording);
        let &(_, value) = visible.iter().find(|&&(other, _)| other == variable)?;
        Some(shortened(&memory.text_of(value, recording), LONGEST_VALUE))
    }

    /// The values that the fact does not show already: of the calls in a bare test, and of the variables.
    fn given_at(
        &self,
        step: usize,
        fact: &Fact,
        shown: &Line,
        memory: &Memory,
    ) -> Vec<(String, String)> {
        let run = self.trace.run;
        let site = run.site_of(step);
        let mut given = Vec::new();
        if let Fact::Test { code, worked: None, .. } = fact {
            let term = shown.terms.iter().rfind(|term| term.text() == *code);
            let parts = term.into_iter().flat_map(|term| &term.pieces);
            given
                .extend(parts.filter_map(|part| Some((part.filled.clone()?, part.value.clone()?))));
        }
        // What a statement sets has another value by now. A test's `++count` is what it compared.
        let is_test = matches!(fact, Fact::Test { .. });
        let names = site.reads.iter().filter(|name| is_test || !site.sets.contains(name));
        for name in names {
            let variable = run.variable_named(name, site.span);
            let value = variable.and_then(|variable| self.value_of(variable, step, memory));
            let is_grid = variable
                .and_then(|variable| memory.held_by(variable))
                .is_some_and(|held| held.size(&run.recording).1 > 2);
            let is_board = variable
                .and_then(|variable| memory.holding(variable))
                .is_some_and(|id| self.trace.is_board(id, step));
            let is_brief = |value: &String| !value.contains('…') && !value.starts_with('<');
            given.extend(
                value
                    .filter(|value| is_brief(value) && !is_grid && !is_board)
                    .map(|value| (name.clone(), value)),
            );
        }
        given.truncate(MOST_GIVEN);
        given
    }
}

fn tidied(statement: String) -> String {
    shortened(statement.trim_end_matches([';', ':', '{', ' ']), LONGEST_STATEMENT)
}

/// The line's last term that was worked out, or all of them if they agree.
fn test_on(line: u32, shown: &Line) -> Option<Fact> {
    let is_tested = |term: &Term| matches!(term.outcome, Some(Outcome::True | Outcome::False));
    let is_own = |term: &Term| is_tested(term) && term.line == line;
    let last = shown.terms.iter().rposition(is_own).or(shown.terms.iter().rposition(is_tested))?;
    let outcome = shown.terms[last].outcome;
    let is_true = outcome == Some(Outcome::True);
    let first = shown.terms.iter().position(is_own).unwrap_or(last);
    let agree =
        shown.terms.iter().filter(|term| is_tested(term)).all(|term| term.outcome == outcome);
    let is_whole = agree
        && shown.decision == Some(is_true)
        && shown.terms.iter().all(|term| term.outcome != Some(Outcome::Skipped));
    let terms = &shown.terms[if is_whole { first } else { last }..=last];
    let code: String = terms.iter().map(Term::text).collect();
    let worked: String = terms.iter().map(|term| term.worked.as_str()).collect();
    // `!false` and a bare `2` say nothing. Then the values are given by name.
    let says_more = worked != code && terms.iter().any(|term| term.is_comparison);
    Some(Fact::Test { code: tidied(code), worked: says_more.then(|| tidied(worked)), is_true })
}
