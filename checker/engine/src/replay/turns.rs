//! Where a step is in a loop: which turn of how many, and what the loop counts from and to.

use super::call::OpenLoop;
use super::event::Event;
use super::run::Run;
use serde::Serialize;

/// A counter is set in its loop's head or its body, and so not long before it is tested.
const MOST_STEPS_BACK: usize = 2000;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub line: u32,
    /// How many times the loop's body has been entered, and how many times it will have been.
    pub count: u32,
    pub total: u32,
    pub counter: Option<Counter>,
    /// By a `break` or a `return`, so that its head might have allowed more turns.
    pub is_left_early: bool,
    /// The run, or its recording, ends within it. Then `total` and `last` are only how far it got.
    pub is_unfinished: bool,
}

/// A variable that goes up by one at each turn, or down by one.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct Counter {
    pub name: String,
    pub first: i32,
    /// In the latest turn that has begun.
    pub now: i32,
    pub last: i32,
}

impl Turn {
    /// Of a loop that is open when this step ends.
    pub fn of(open: &OpenLoop, step: usize, run: &Run) -> Self {
        let depth = run.steps[step].depth;
        let extent = run.site(open.site).extent();
        let is_in_loop = |&other: &usize| {
            let there = run.steps[other];
            there.depth > depth
                || there.depth == depth && extent.contains(run.site(there.site).span)
        };
        let test_at = |other: usize| {
            let there = run.steps[other];
            if (there.site, there.depth) != (open.site, depth) {
                return None;
            }
            run.branch_at(other).map(|is_true| (other, is_true))
        };
        let earlier = (0..=step).rev().take_while(is_in_loop).filter_map(test_at);
        let earlier = earlier.filter(|&(_, is_true)| is_true).take(open.turns as usize);
        let end = if open.has_run_out { step } else { run.last_step() };
        let later = (step + 1..=end).take_while(is_in_loop).filter_map(test_at);
        let mut starts: Vec<_> = earlier.map(|(start, _)| start).collect();
        starts.reverse();
        let begun = starts.len();
        let runs_out = open.has_run_out || later.clone().any(|(_, is_true)| !is_true);
        let lasts_to_the_end = (step..=run.last_step()).all(|other| is_in_loop(&other));
        let is_unfinished = !runs_out && !run.is_whole() && lasts_to_the_end;
        starts.extend(later.take_while(|&(_, is_true)| is_true).map(|(start, _)| start));
        Self {
            line: run.source.line(run.site(open.site).span),
            count: open.turns,
            total: open.turns + (starts.len() - begun) as u32,
            counter: Counter::of(open.site, &starts, begun, run),
            is_left_early: !runs_out && !is_unfinished,
            is_unfinished,
        }
    }
}

impl Counter {
    /// `starts` are the steps that begin a turn, of which `begun` are past.
    fn of(head: u32, starts: &[usize], begun: usize, run: &Run) -> Option<Self> {
        let variable = counter_of(head, run)?;
        let at_turn = |turn: usize| number_in(variable, *starts.get(turn)?, run);
        let turn = begun.checked_sub(1)?;
        let (first, now, last) = (at_turn(0)?, at_turn(turn)?, at_turn(starts.len() - 1)?);
        let steps_to = |value: i32| first.abs_diff(value) as usize;
        let name = run.recording.variables[variable].name.clone();
        let is_counting = steps_to(now) == turn && steps_to(last) == starts.len() - 1;
        is_counting.then_some(Self { name, first, now, last })
    }
}

/// The first variable that a loop's head sets or, if it sets none, reads.
pub fn counter_of(head: u32, run: &Run) -> Option<usize> {
    let site = run.site(head);
    site.sets.iter().chain(&site.reads).find_map(|name| run.variable_named(name, site.span))
}

/// Once that step has run. Another call may have a variable of its own, and then there is no telling.
fn number_in(variable: usize, step: usize, run: &Run) -> Option<i32> {
    let set_in = |other: usize| {
        let tokens = run.events_of(other).filter_map(|event| match event {
            Event::Set { variable: set, token } if set == variable => Some(token),
            _ => None,
        });
        Some((other, tokens.last()?))
    };
    let (setter, token) = (0..=step).rev().take(MOST_STEPS_BACK).find_map(set_in)?;
    if run.steps[setter].depth != run.steps[step].depth {
        return None;
    }
    run.recording.token(token).parse().ok()
}
