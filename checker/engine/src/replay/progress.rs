//! Whether a run that was stopped had stopped getting anywhere. Only a recording with values tells.

use super::event::{Edit, Event};
use super::memory::Memory;
use super::recording::{Role, Token};
use super::run::Run;
use std::collections::HashMap;

const FEWEST_TURNS: u32 = 2;

/// A loop in one call: how deep that is, and the loop's site.
type LoopInCall = (usize, u32);

/// What a test was made on: a comparison's operands, or the value whose truth was asked.
#[derive(PartialEq)]
struct Test {
    operands: Vec<(u32, Token)>,
    is_true: bool,
}

/// The loop that it is going round, if nothing that could end that loop is getting nearer.
pub fn stuck_loop(run: &Run) -> Option<u32> {
    let half = run.last_step() / 2;
    let mut memory = Memory::new(&run.recording);
    (0..half).for_each(|step| run.advance(step, &mut memory));
    let (driver, turns) = driving_loop(run, half, memory.clone())?;
    let seen = Seen::over(run, half, memory, driver);
    // A round takes at least four cells, and a search may visit each cell from every side.
    let cells = run.board.grid.cells.len() as u32;
    if run.site(driver.1).role == Role::Each {
        return (seen.is_walked_growing() && turns > 4 * cells).then_some(driver.1);
    }

    let pairs = || seen.tests.iter().map(|(&site, [first, last])| (site, first, last));
    if pairs().any(|(site, first, last)| gets_nearer(site, first, last, run)) {
        return None;
    }
    let is_unchanging = pairs().all(|(_, first, last)| first == last);
    let most_turns = if is_unchanging { cells / 4 + 1 } else { 4 * cells };
    (turns > most_turns || is_unchanging && seen.has_repeated).then_some(driver.1)
}

/// The outermost loop that stays open from this step to the end and keeps turning, and its turns in all.
fn driving_loop(run: &Run, from: usize, mut memory: Memory) -> Option<(LoopInCall, u32)> {
    let open_loops = |memory: &Memory| -> Vec<(LoopInCall, u32)> {
        let calls = memory.calls().iter().enumerate();
        calls
            .flat_map(|(depth, call)| {
                call.loops.iter().map(move |open| ((depth, open.site), open.turns))
            })
            .collect()
    };
    let at_first = open_loops(&memory);
    let mut lasting = at_first.clone();
    for step in from..run.steps.len() {
        run.advance(step, &mut memory);
        let now = open_loops(&memory);
        let goes_on = |(before, after): &(&(LoopInCall, u32), &(LoopInCall, u32))| {
            before.0 == after.0 && before.1 <= after.1
        };
        let still_open = lasting.iter().zip(&now).take_while(goes_on).count();
        lasting = now[..still_open].to_vec();
    }
    let mut pairs = at_first.into_iter().zip(lasting);
    pairs.find(|((_, first), (_, last))| last - first >= FEWEST_TURNS).map(|(_, last)| last)
}

/// What the driving loop's own statements did, leaving out inner loops and calls.
#[derive(Default)]
struct Seen {
    /// The first and the last of each, by site.
    tests: HashMap<u32, [Test; 2]>,
    walked: Option<u32>,
    /// The walked container has become too long for the recorder to follow.
    has_outgrown: bool,
    /// By container, in items.
    growth: HashMap<u32, isize>,
    /// Every variable, as the last turn began, and whether the turn before began just so.
    at_last_turn: Option<Vec<(usize, Vec<Token>)>>,
    has_repeated: bool,
}

impl Seen {
    fn over(run: &Run, from: usize, mut memory: Memory, (depth, driver): LoopInCall) -> Self {
        let mut seen = Self::default();
        for step in from..run.steps.len() {
            let is_head = run.steps[step].site == driver;
            run.play(step, &mut memory, |event, memory| {
                let innermost = memory.running().loops.last().map(|open| open.site);
                let is_own = memory.calls().len() == depth + 1
                    && innermost == Some(driver)
                    && run.site_of(step).role != Role::Element;
                match event {
                    Event::Branch { site, is_true } if is_own => {
                        seen.test(site, is_true, run, memory)
                    }
                    Event::Access { container, .. } if is_own && is_head => {
                        seen.walked = Some(container);
                        seen.has_outgrown = memory.container(container).is_none();
                    }
                    Event::Edit { container, edit: Edit::Splice { removed, added, .. } } => {
                        *seen.growth.entry(container).or_default() +=
                            added as isize - removed as isize
                    }
                    _ => {}
                }
            });
            if is_head && run.branch_at(step) == Some(true) {
                let before = std::mem::replace(&mut seen.at_last_turn, memory.contents());
                seen.has_repeated = before.is_some() && before == seen.at_last_turn;
            }
        }
        seen
    }

    fn test(&mut self, site: u32, is_true: bool, run: &Run, memory: &Memory) {
        let operands = || match run.site(site).role {
            Role::Comparison => memory.running().operands_of(site, &run.recording),
            _ => memory
                .running()
                .results
                .iter()
                .filter(|result| result.site == site)
                .copied()
                .collect(),
        };
        let test = || Test {
            operands: operands().iter().map(|result| (result.site, result.token)).collect(),
            is_true,
        };
        self.tests.entry(site).or_insert_with(|| [test(), test()])[1] = test();
    }

    fn is_walked_growing(&self) -> bool {
        let growth = self.walked.and_then(|id| self.growth.get(&id));
        self.has_outgrown || growth.is_some_and(|&growth| growth > 0)
    }
}

/// Whether the numbers of a test have come closer, or changed in a way that cannot be followed.
fn gets_nearer(site: u32, first: &Test, last: &Test, run: &Run) -> bool {
    let (Some(before), Some(after)) = (gap(site, first, run), gap(site, last, run)) else {
        return false;
    };
    let is_named = last.operands.iter().all(|&(operand, _)| run.site(operand).role == Role::Name);
    after < before
        || after > before && !is_named && !run.source.text(run.site(site).span).contains(['<', '>'])
}

/// A string may spell "nan" or "inf", which is no number to compare.
fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Between a comparison's two numbers, one of which may be written out; or from a number to 0.
fn gap(site: u32, test: &Test, run: &Run) -> Option<f64> {
    let numbers = test.operands.iter().map(|&(_, token)| decimal(run.recording.token(token)));
    match numbers.collect::<Option<Vec<_>>>()?[..] {
        [one, other] => Some((one - other).abs()),
        [one] if run.site(site).role == Role::Comparison => {
            let text = run.source.text(run.site(site).span).replace('_', "");
            let mut sides = text.split(['<', '>', '=', '!']);
            let written = sides.find_map(|side| decimal(side.trim().trim_end_matches('L')))?;
            Some((one - written).abs())
        }
        [one] => Some(one.abs()),
        _ => None,
    }
}
