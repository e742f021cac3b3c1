//! What is said of a cause: one fact about one step, with its values.

use super::clue::Clue;
use super::inquiry::{Finding, Inquiry, worked_out};
use crate::replay::call::Value;
use crate::replay::line::Line;
use crate::replay::line_cause::{Fact, LineCause, LineRemark};
use crate::replay::memory::Memory;
use crate::replay::recording::{Role, Site};
use crate::replay::run::Effects;
use crate::replay::terms::{Outcome, Term, shortened};

const MOST_GIVEN: usize = 3;
const LONGEST_VALUE: usize = 60;
impl Inquiry<'_> {
    pub fn cause(&self, finding: Finding) -> LineCause {
        let Finding { clue, step, line } = finding;
        let run = self.trace.run;
        if clue.is_of_a_table() {
            let entry = run.source.whole().lines().nth(line as usize - 1).map(entry_in);
            let fact =
                Fact::Table { entry: entry.unwrap_or_default(), read_on: run.steps[step].line };
            return LineCause { step, line, fact, given: Vec::new(), remark: None };
        }
        // A comprehension that crashed has no end to tell of.
        if clue == Clue::GaveIndex
            && self.trace.role(step) == Role::Element
            && let Some((variable, number)) = self.trace.number_set_by(step)
        {
            let name = run.recording.variables[variable].name.clone();
            let fact = Fact::Set { name, value: number.to_string() };
            return LineCause { step, line, fact, given: Vec::new(), remark: None };
        }
        let own = self.trace.outside_callbacks(self.run_to_tell(finding));
        let own = self.trace.end_of_statement(own);
        // `if blocked: return True` has its values in its test.
        let is_on_this_line = |&choice: &usize| run.steps[choice].line == line;
        let choice = self.trace.choice_around(own).filter(is_on_this_line);
        let step = choice.filter(|_| self.has_no_values(own)).unwrap_or(own);
        let memory = self.replay.memory_after(step);
        let shown = self.replay.line_with(step, &memory);
        let fact = match self.trace.role(step) {
            Role::Choice => test_on(line, &shown),
            Role::Loop | Role::Each => self.loop_fact(finding, &shown),
            Role::Function => None,
            _ => self.effect_of(step, &memory),
        };
        let fact = fact.unwrap_or_else(|| Fact::Ran { worked: worked_out(&shown) });
        let given = match fact {
            Fact::Entered { .. } | Fact::Ran { .. } | Fact::Added { .. } => Vec::new(),
            _ => self.given_at(step, &memory),
        };
        let remark = match step == own {
            true => self.remark(Finding { step, ..finding }, &fact),
            false => Some(LineRemark::LedTo { code: worked_out(&self.replay.line(own)) }),
        };
        LineCause { step, line, fact, given, remark }
    }

    fn run_to_tell(&self, Finding { clue, step, .. }: Finding) -> usize {
        let telling = match clue {
            Clue::Counted => self.first_miscount(step),
            _ if clue.is_of_every_run() => self.closest_run_of(step),
            _ => None,
        };
        telling.unwrap_or(step)
    }

    fn has_no_values(&self, step: usize) -> bool {
        self.replay.line(step).terms.iter().all(|term| term.worked == term.text())
    }

    fn loop_fact(&self, Finding { clue, step, line }: Finding, shown: &Line) -> Option<Fact> {
        let turn = shown.loops.last()?;
        let is_while = self.trace.run.source.text(self.trace.span(step)).starts_with("while");
        if (is_while || clue == Clue::KeptGoing)
            && let Some(test @ Fact::Test { .. }) = test_on(line, shown)
        {
            return Some(test);
        }
        Some(match turn.counter.clone() {
            Some(counter) => {
                Fact::Range { name: counter.name, first: counter.first, last: counter.last }
            }
            None if turn.total == 0 => Fact::NoTurn { worked: loop_worked_out(shown) },
            None => Fact::Turns { turns: turn.total },
        })
    }

    /// What a statement did to the one variable that it changed. The memory is as it leaves it.
    fn effect_of(&self, step: usize, memory: &Memory) -> Option<Fact> {
        let (trace, run) = (self.trace, self.trace.run);
        let mut before = trace.survey.memory_before(step, run);
        let old_values = before.visible(trace.span(step), &run.recording);
        let mut effects = Effects::default();
        run.play(step, &mut before, &mut effects, |_, _| {});
        let mut changed = memory.visible(trace.span(step), &run.recording);
        changed.retain(|&(variable, _)| {
            effects.touch(variable, memory) && trace.names(step, variable)
        });
        let [(variable, value)] = changed[..] else { return None };

        let name = run.recording.variables[variable].name.clone();
        let cells = trace.acts[step].entered.clone();
        if !cells.is_empty()
            && !trace.touches(step..=step).iter().any(|touch| trace.is_write(touch))
        {
            return Some(Fact::Entered { cells, name });
        }
        if !effects.assigned.contains(&variable) {
            return None;
        }
        let number_in = |value: Value| memory.text_of(value, &run.recording).parse::<i64>().ok();
        let old = old_values.iter().find(|old| old.0 == variable).and_then(|old| number_in(old.1));
        let text = run.source.text(trace.span(step));
        let adds = text.contains("+=") || text.contains("++");
        Some(match number_in(value).zip(old).and_then(|(new, old)| new.checked_sub(old)) {
            Some(amount) if adds => Fact::Added { name, amount },
            _ => Fact::Set {
                name,
                value: shortened(&memory.text_of(value, &run.recording), LONGEST_VALUE),
            },
        })
    }

    fn given_at(&self, step: usize, memory: &Memory) -> Vec<(String, String)> {
        let run = self.trace.run;
        let results = &memory.running().results;
        let sites = || results.iter().map(|result| run.site(result.site));
        // A comparison of plain names already shows their values.
        let is_hidden = |name: &Site| {
            let hides =
                |site: &Site| matches!(site.role, Role::Read | Role::Operation | Role::Sweep);
            self.trace.role(step) != Role::Choice
                || sites().any(|site| hides(site) && site.span.contains(name.span))
        };
        // A comprehension's names have had many values.
        let is_in_comprehension = |name: &Site| {
            run.recording
                .sites
                .iter()
                .any(|site| site.role == Role::Element && site.span.contains(name.span))
        };
        let mut given: Vec<(String, String)> = Vec::new();
        for (site, result) in sites().zip(results) {
            let (name, value) = (run.source.text(site.span), run.recording.token(result.token));
            let is_new = given.iter().all(|(other, _)| *other != name);
            let is_counter = self.trace.role(step).is_loop() && self.trace.counts_with(step, &name);
            let is_number = site.role == Role::Name && value.parse::<i64>().is_ok();
            if is_number && is_new && !is_counter && is_hidden(site) && !is_in_comprehension(site) {
                given.push((name, value.into()));
            }
        }
        given.truncate(MOST_GIVEN);
        given
    }
}

/// Its test, if it has one.
fn loop_worked_out(shown: &Line) -> String {
    let test = shown.terms.iter().rfind(|term| term.outcome == Some(Outcome::False));
    test.map_or_else(|| worked_out(shown), |term| term.worked.clone())
}

fn entry_in(line: &str) -> String {
    let code = line.split('#').next().and_then(|code| code.split("//").next()).unwrap_or(line);
    let value = code.rsplit('=').next().unwrap_or(code);
    value.trim().trim_end_matches([',', ';']).into()
}

/// The line's last term that was worked out, unless it only agrees with those before it.
fn test_on(line: u32, shown: &Line) -> Option<Fact> {
    let is_tested = |term: &&Term| matches!(term.outcome, Some(Outcome::True | Outcome::False));
    let tested: Vec<_> = shown.terms.iter().filter(is_tested).collect();
    let own: Vec<_> = tested.iter().filter(|term| term.line == line).collect();
    let is_unanimous = own.len() == tested.len()
        && own.len() > 1
        && own.iter().all(|term| term.outcome == own[0].outcome);
    match own.last() {
        Some(term) if !is_unanimous => {
            let is_true = term.outcome == Some(Outcome::True);
            let is_plain = term.worked.eq_ignore_ascii_case(&is_true.to_string())
                || term.worked == term.text();
            let worked = (!is_plain).then(|| term.worked.clone());
            Some(Fact::Test { code: term.text(), worked, is_true })
        }
        _ => Some(Fact::Choice { worked: worked_out(shown), is_true: shown.decision? }),
    }
}
