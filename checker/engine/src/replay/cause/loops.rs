//! Loops whose range leaves out a row or a column.

use super::clue::Clue;
use super::inquiry::Inquiry;
use super::trace::Trace;
use crate::replay::access::Axis;
use crate::replay::divergence::Kind;
use crate::replay::recording::Role;
use crate::replay::source::words_in;
use crate::replay::turns::counter_of;
use blockstep::internal::Cell;
use std::collections::BTreeMap;

/// All that one loop, or one comprehension, did within some steps.
#[derive(Default)]
struct Sweep {
    /// Its last test.
    last: usize,
    last_turn: Option<usize>,
    has_run_out: bool,
    cells: Vec<Cell>,
    /// The numbers that its turns began with.
    counts: Vec<i64>,
    /// How often a turn began in another row than the turn before it, and in another column.
    moves: [usize; 2],
    start_of_turn: Option<(Option<usize>, Cell)>,
}

impl Sweep {
    /// The rows, or the columns, that it neither touched nor counted. None if it touched no cell.
    fn left_out(&self, axis: Axis, trace: &Trace) -> Option<Vec<usize>> {
        let (rows, cols) = trace.track?.candidate.arrangement.rulers(&trace.run.board.grid);
        let ruler = if axis == Axis::Rows { rows } else { cols };
        let is_left_out = |&index: &usize| {
            let is_touched = self.cells.iter().any(|&cell| along(axis, cell) == index);
            !is_touched && !self.counts.contains(&ruler[index].into())
        };
        (!self.cells.is_empty()).then(|| (0..ruler.len()).filter(is_left_out).collect())
    }
}

fn along(axis: Axis, (row, col): Cell) -> usize {
    if axis == Axis::Rows { row } else { col }
}

impl Inquiry<'_> {
    pub fn note_loops(&mut self) {
        let trace = self.trace;
        let on_probe = self.on_probe.map(|probe| (probe, sweeps(probe, 0..probe.acts.len())));
        let clue_from_probe = |sweep: &Sweep| {
            let (probe, all) = on_probe.as_ref()?;
            let same = all.values().find(|other| probe.span(other.last) == trace.span(sweep.last));
            clue_on_probe(same?, probe)
        };
        for sweep in sweeps(trace, 0..=*self.round.end()).values() {
            if let Some(clue) = clue_from_probe(sweep) {
                self.note(clue, [sweep.last]);
                if clue == Clue::NeverTurnedOnProbe {
                    self.note(Clue::KeptShut, trace.acts[sweep.last].sources.iter().copied());
                }
            }
        }
        let falling = self.falling().filter(|_| self.divergence.kind == Kind::WrongFall);
        for sweep in sweeps(trace, self.round.clone()).values() {
            if sweep.last_turn.is_none() {
                self.note(Clue::NeverTurned, [sweep.last]);
            }
            if self.has_led_to_the_group(sweep) {
                continue;
            }
            if falling.as_ref().is_some_and(|falling| sweep.last_turn < Some(*falling.start())) {
                continue;
            }
            let Some((_, left_out)) = self.missed_by(sweep) else { continue };
            // A condition that stops early leaves cells unread, with nothing wrong in its loops.
            if clue_from_probe(sweep) == Some(Clue::CoversProbe) {
                self.note(Clue::ShortOnlyHere, [sweep.last]);
                continue;
            }
            if sweep.has_run_out {
                self.note(Clue::RanOutShort, [sweep.last]);
            }
            if left_out == 1 {
                self.note(Clue::OneShort, [sweep.last]);
            }
        }
    }

    fn has_led_to_the_group(&self, sweep: &Sweep) -> bool {
        let trace = self.trace;
        let Some(look) = self.look.as_ref().filter(|look| self.is_on_target(look)) else {
            return false;
        };
        let start = *look.steps.start();
        let mut around = std::iter::once(start).chain(trace.ancestors(start));
        around.any(|step| trace.span(step) == trace.span(sweep.last))
    }

    /// A cell in question whose row or column this loop left out of the round.
    pub fn cell_missed_by(&self, head: usize) -> Option<Cell> {
        let all = sweeps(self.trace, self.round.clone());
        Some(self.missed_by(all.get(&self.trace.run.steps[head].site)?)?.0)
    }

    /// With how many rows or columns it left out.
    fn missed_by(&self, sweep: &Sweep) -> Option<(Cell, usize)> {
        let question = self.question.as_ref()?;
        // What went wrongly was reached, so it is what stood in its way that matters.
        let wanted = match question.obstacle {
            Some(obstacle) if self.divergence.kind == Kind::WrongRemoval => vec![obstacle],
            obstacle => {
                [question.cell].into_iter().chain(obstacle).chain(question.group.clone()).collect()
            }
        };
        axes_of(sweep, self.trace).into_iter().find_map(|axis| {
            let left_out = sweep.left_out(axis, self.trace)?;
            let cell = wanted.iter().find(|&&cell| left_out.contains(&along(axis, cell)))?;
            Some((*cell, left_out.len()))
        })
    }
}

fn clue_on_probe(sweep: &Sweep, probe: &Trace) -> Option<Clue> {
    if sweep.last_turn.is_none() {
        return Some(Clue::NeverTurnedOnProbe);
    }
    let left_out =
        axes_of(sweep, probe).into_iter().map(|axis| Some(sweep.left_out(axis, probe)?.len()));
    match left_out.collect::<Option<Vec<_>>>()?[..] {
        [0] | [0, 0] => Some(Clue::CoversProbe),
        [1] => Some(Clue::ShortOnProbe),
        _ => None,
    }
}

/// By the loop's site.
fn sweeps(trace: &Trace, steps: impl Iterator<Item = usize>) -> BTreeMap<u32, Sweep> {
    let mut sweeps = BTreeMap::<u32, Sweep>::new();
    for step in
        steps.filter(|&step| trace.role(step).is_loop() || trace.role(step) == Role::Element)
    {
        let sweep = sweeps.entry(trace.run.steps[step].site).or_default();
        let act = &trace.acts[step];
        let cells = trace.cells_touched(trace.body(step));
        sweep.last = step;
        if trace.is_turn(step) || trace.role(step) == Role::Element {
            sweep.last_turn = Some(step);
        }
        if trace.is_turn(step) {
            sweep.counts.extend(trace.number_set_by(step).map(|(_, number)| number));
        }
        sweep.has_run_out |= act.decision == Some(false);
        if let Some(&start) = cells.first() {
            let before = sweep.start_of_turn.replace((act.parent, start));
            if let Some((_, before)) = before.filter(|&(parent, _)| parent == act.parent) {
                sweep.moves[0] += usize::from(before.0 != start.0);
                sweep.moves[1] += usize::from(before.1 != start.1);
            }
        }
        sweep.cells.extend(cells);
    }
    sweeps
}

/// Whether it goes through rows or columns. Where that does not show, it may be either.
fn axes_of(sweep: &Sweep, trace: &Trace) -> Vec<Axis> {
    let [rows, cols] = match uses_of_counter(sweep.last, trace) {
        [rows, cols] if rows == cols => sweep.moves,
        uses => uses,
    };
    match rows.cmp(&cols) {
        _ if trace.role(sweep.last) == Role::Element => vec![Axis::Rows, Axis::Columns],
        std::cmp::Ordering::Greater => vec![Axis::Rows],
        std::cmp::Ordering::Less => vec![Axis::Columns],
        std::cmp::Ordering::Equal => vec![Axis::Rows, Axis::Columns],
    }
}

/// How often a loop's body has its counter in the index of a row, and in that of a column.
fn uses_of_counter(head: usize, trace: &Trace) -> [usize; 2] {
    let run = trace.run;
    let Some(counter) = counter_of(run.steps[head].site, run) else { return [0, 0] };
    let name = &run.recording.variables[counter].name;
    let extent = run.site_of(head).extent();
    let indexings = run.recording.sites.iter().filter(|site| {
        matches!(site.role, Role::Read | Role::Write)
            && site.indices().len() == 2
            && extent.contains(site.span)
    });
    let mut uses = [0, 0];
    for (position, &index) in indexings.flat_map(|site| site.indices().iter().enumerate()) {
        uses[position] += usize::from(words_in(&run.source.text(index)).any(|word| word == name));
    }
    if trace.track.is_some_and(|track| track.candidate.arrangement.is_transposed) {
        uses.reverse();
    }
    uses
}
