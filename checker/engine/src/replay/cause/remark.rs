//! What ties a cause's fact to the divergence.

use super::clue::Clue;
use super::inquiry::{Finding, Inquiry, worked_out};
use super::trace::Trace;
use crate::replay::divergence::Kind;
use crate::replay::event::Event;
use crate::replay::line_cause::{Fact, LineRemark};
use crate::replay::recording::{Role, Site};
use crate::replay::steps::Step;
use blockstep::internal::{Cell, EMPTY, Grid};

impl Inquiry<'_> {
    pub fn remark(&self, Finding { clue, step, line }: Finding, fact: &Fact) -> Option<LineRemark> {
        let trace = self.trace;
        let own = match (clue, fact) {
            (Clue::DecidedBlind, _) => {
                let cell = self.question.as_ref()?.obstacle?;
                let look = self.steps_that_decided(step, &self.look.as_ref()?.steps);
                (!self.may_have_read(cell, look)).then_some(LineRemark::NeverRead { cell })
            }
            (Clue::RanOutShort | Clue::OneShort, Fact::Range { .. } | Fact::Turns { .. }) => {
                let cell = self.cell_missed_by(step)?;
                (!self.may_have_reached(cell, step)).then_some(LineRemark::NeverReached { cell })
            }
            (Clue::EndedUnseen, _) => {
                let touched = trace.cells_touched(self.round.clone());
                let cell = *self.group().iter().find(|cell| !touched.contains(cell))?;
                (!self.may_have_read(cell, self.round.clone()))
                    .then_some(LineRemark::NotReadAgain { cell })
            }
            (Clue::EnteredOthers, _) => {
                self.cell_left_out().map(|cell| LineRemark::LeftOut { cell })
            }
            (Clue::WentOutside, _) => self.overrun_on(line, step),
            (Clue::Counted, &Fact::Added { amount, .. }) => self.what_was_counted(step, amount),
            _ => None,
        };
        own.or_else(|| match fact {
            Fact::Test { .. } | Fact::Choice { .. } => self.way_always_gone(step),
            Fact::Entered { .. } => self.test_that_allowed(step),
            Fact::Set { .. } if self.script.sets_a_constant(line) => self.test_that_allowed(step),
            Fact::Ran { .. } => self.test_that_allowed(step).or_else(|| self.call_answered(step)),
            _ => None,
        })
    }

    /// A loop may have been under way as the round began, and a `do` has a turn before its head.
    fn may_have_reached(&self, cell: Cell, head: usize) -> bool {
        let trace = self.trace;
        let extent = trace.run.site_of(head).extent();
        let is_in_loop = |&step: &usize| {
            trace.ancestors(step).chain([step]).any(|other| extent.contains(trace.span(other)))
        };
        let earlier = (0..*self.round.start()).rev().take_while(is_in_loop);
        let steps: Vec<_> = earlier.chain(self.round.clone().filter(is_in_loop)).collect();
        steps.iter().any(|&step| trace.cells_touched(step..=step).contains(&cell))
            || self.may_have_read(cell, steps.into_iter())
    }

    /// Whether some read that could not be placed on the board, as through a copy, gave its tile.
    fn may_have_read(&self, cell: Cell, mut steps: impl Iterator<Item = usize>) -> bool {
        let Trace { run, track, .. } = self.trace;
        let Some(track) = track else { return true };
        let tile = track.grid_at(*self.round.start(), &run.board.grid)[cell];
        let spellings = [tile.to_string(), format!("'{}'", char::from_u32(tile).unwrap_or(' '))];
        let is_an_index = |site| {
            let mut indices = run.recording.sites.iter().flat_map(Site::indices);
            indices.any(|index| index.contains(run.site(site).span))
        };
        steps.any(|step| {
            let is_placed =
                |site| self.trace.touches(step..=step).iter().any(|touch| touch.site == site);
            run.events_of(step).any(|event| {
                let Event::Value { site, token } = event else { return false };
                let is_the_tile = spellings.iter().any(|tile| tile == run.recording.token(token));
                run.site(site).role == Role::Read
                    && is_the_tile
                    && !is_placed(site)
                    && !is_an_index(site)
            })
        })
    }

    fn overrun_on(&self, line: u32, step: usize) -> Option<LineRemark> {
        let code = self.trace.run.source.whole();
        let text = code.lines().nth(line as usize - 1)?;
        let mut overruns = self.trace.survey.overruns.iter();
        let overrun = overruns.find(|one| one.step == step && text.contains(&one.expression))?;
        Some(LineRemark::Outside { overrun: overrun.clone() })
    }

    fn way_always_gone(&self, choice: usize) -> Option<LineRemark> {
        let trace = self.trace;
        let is_true = trace.acts[choice].decision?;
        let runs = trace.runs_of(choice);
        let is_always = runs.iter().all(|&run| trace.acts[run].decision == Some(is_true));
        let is_told =
            is_always && runs.len() > 1 && trace.is_choice(choice) && trace.run.is_whole();
        is_told.then_some(LineRemark::Always { is_true })
    }

    /// Only that of the `if` which it stands in.
    fn test_that_allowed(&self, step: usize) -> Option<LineRemark> {
        let trace = self.trace;
        let choice = trace.choice_around(step)?;
        let (line, is_true) = (trace.run.steps[choice].line, trace.acts[choice].decision?);
        let worked = worked_out(&self.replay.line(choice));
        (line != trace.run.steps[step].line).then_some(LineRemark::Because {
            line,
            worked,
            is_true,
        })
    }

    fn call_answered(&self, step: usize) -> Option<LineRemark> {
        let run = self.trace.run;
        let is_return = run.source.text(self.trace.span(step)).starts_with("return");
        let is_caller = |next: &&Step| is_return && next.depth < run.steps[step].depth;
        let line = run.steps.get(step + 1).filter(is_caller)?.line;
        // The first thing that the caller works out is the call.
        let site = run.events_of(step + 1).find_map(|event| match event {
            Event::Value { site, .. } => Some(run.site(site)),
            _ => None,
        });
        let text = run.source.text(site.filter(|site| site.role == Role::Call)?.span);
        let mut pieces = self.replay.line(step + 1).terms.into_iter().flat_map(|term| term.pieces);
        let call = pieces.find(|piece| piece.text == text)?.filled.unwrap_or(text);
        Some(LineRemark::Answered { line, call })
    }

    /// Of a line that adds to the score once a round, the first run that adds another number than
    /// was cleared.
    pub fn first_miscount(&self, step: usize) -> Option<usize> {
        let mut score = 0;
        let mut differing = self.rounds_counted_by(step)?.into_iter().filter(|&(run, cleared)| {
            score += cleared as i64;
            self.trace.number_set_by(run).is_some_and(|(_, number)| number != score)
        });
        differing.next().map(|(run, _)| run)
    }

    fn what_was_counted(&self, step: usize, amount: i64) -> Option<LineRemark> {
        let Some(rounds) = self.rounds_counted_by(step) else {
            let runs = self.trace.runs_of(step).len();
            return (runs > 1).then_some(LineRemark::Times { runs });
        };
        let index = rounds.iter().position(|&(run, _)| run == step)?;
        let cells = rounds[index].1;
        (cells as i64 != amount).then_some(LineRemark::Cleared { round: index + 1, cells })
    }

    /// Each run of a statement that runs once a round, with the cells that its round cleared.
    fn rounds_counted_by(&self, step: usize) -> Option<Vec<(usize, usize)>> {
        let track = self.trace.track?;
        let milestones = &self.replay.summary.milestones;
        let runs = self.trace.runs_of(step);
        // The scan that finds nothing may add its 0.
        let is_once_a_round = (milestones.len()..=milestones.len() + 1).contains(&runs.len());
        if !self.has_gravity || self.divergence.kind != Kind::WrongCount || !is_once_a_round {
            return None;
        }
        let start = &self.trace.run.board.grid;
        let holes_in = |grid: &Grid| grid.cells.iter().filter(|&&tile| tile == EMPTY).count();
        let mut holes = vec![holes_in(start)];
        holes.extend(milestones.iter().map(|&step| holes_in(&track.grid_at(step, start))));
        Some(
            runs.into_iter()
                .zip(holes.windows(2).map(|pair| pair[1].saturating_sub(pair[0])))
                .collect(),
        )
    }
}
