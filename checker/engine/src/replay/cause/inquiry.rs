//! What every part of the walk back starts from.

use super::trace::Trace;
use crate::replay::divergence::Divergence;
use crate::replay::line_cause::LineRemark;
use crate::replay::model::Replay;
use crate::replay::question::Question;
use crate::replay::track::Change;
use crate::sort::distinct;
use blockstep::internal::{Cell, EMPTY};
use std::ops::RangeInclusive;

/// A counterexample takes a few thousand.
const MOST_STEPS: usize = 60_000;

/// A line, the run of it to show, and what ties that to the divergence.
#[derive(Clone)]
pub struct Finding {
    pub line: u32,
    pub step: usize,
    pub remark: Option<LineRemark>,
}

impl Finding {
    pub fn with(self, remark: LineRemark) -> Self {
        Self { remark: Some(remark), ..self }
    }
}

pub struct Inquiry<'a> {
    pub replay: &'a Replay,
    pub divergence: &'a Divergence,
    pub question: Option<&'a Question>,
    pub trace: Trace<'a>,
    pub on_probe: Option<Trace<'a>>,
    /// From the last time that the board was right, to the divergence.
    pub round: RangeInclusive<usize>,
}

impl<'a> Inquiry<'a> {
    /// None if nothing went wrong, or the run is too long to follow.
    pub fn into_the(replay: &'a Replay) -> Option<Self> {
        let Replay { run, survey, probe, summary, .. } = replay;
        let divergence = summary.divergence.as_ref().filter(|_| run.steps.len() <= MOST_STEPS)?;
        let question = summary.question.as_ref();
        let is_before = |&&milestone: &&usize| question.is_some() && milestone < divergence.step;
        let start = summary.milestones.iter().rfind(is_before).map_or(0, |step| step + 1);
        let on_probe = (probe.run.steps.len() <= MOST_STEPS).then(|| {
            let track = replay.shown.map(|index| &probe.survey.tracks[index]);
            Trace::of(&probe.run, &probe.survey, track, &[])
        });
        let trace = Trace::of(run, survey, replay.track(), &replay.namings);
        Some(Self { replay, divergence, question, trace, on_probe, round: start..=divergence.step })
    }

    /// At the line on which this step was settled, as a condition may take several.
    pub fn finding(&self, step: usize) -> Finding {
        Finding { line: self.trace.acts[step].line, step, remark: None }
    }

    pub fn group(&self) -> &[Cell] {
        self.question.map_or(&[], |question| &question.group)
    }

    /// The round's changes to the board.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.trace.changes().iter().filter(|change| self.round.contains(&change.step))
    }

    /// The steps of the round that listed or flagged any of these cells as matched. A piece's cells
    /// are listed to find its shape, which says nothing of its fate.
    pub fn entries_of(&self, cells: &[Cell]) -> Vec<usize> {
        let enters =
            |&step: &usize| self.trace.acts[step].entered.iter().any(|cell| cells.contains(cell));
        self.round.clone().filter(|step| self.replay.has_gravity && enters(step)).collect()
    }

    /// The steps that emptied, listed or flagged any cell of the square or the piece.
    pub fn takings(&self) -> Vec<usize> {
        let entries = self.entries_of(self.group());
        let is_of_it = |change: &&Change| {
            let is_in_time = !self.replay.has_gravity || self.round.contains(&change.step);
            is_in_time && change.tile == EMPTY && self.group().contains(&change.cell)
        };
        if entries.is_empty() {
            self.trace.changes().iter().filter(is_of_it).map(|change| change.step).collect()
        } else {
            entries
        }
    }

    /// The first of these steps, if all are runs of one statement.
    pub fn sole(&self, steps: &[usize]) -> Option<usize> {
        let sites = distinct(steps.iter().map(|&step| self.trace.run.steps[step].site));
        steps.first().copied().filter(|_| sites.len() == 1)
    }

    /// The lines that, here or on the probe, put a tile in a cell, or else those that emptied one.
    pub fn lines_that_write(&self, is_placing: bool) -> Vec<u32> {
        let lines_in = |trace: &Trace| -> Vec<u32> {
            let wanted =
                trace.changes().iter().filter(|change| (change.tile != EMPTY) == is_placing);
            wanted.map(|change| trace.run.steps[change.step].line).collect()
        };
        distinct([&self.trace].into_iter().chain(&self.on_probe).flat_map(lines_in))
    }
}
