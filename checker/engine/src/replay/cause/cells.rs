//! Lines that did the wrong thing to the very cell.

use super::inquiry::{Finding, Inquiry};
use crate::replay::event::Event;
use crate::replay::line_cause::LineRemark;
use crate::replay::recording::{Role, Site};
use blockstep::internal::{EMPTY, letter};

impl Inquiry<'_> {
    /// The one line that took the rest of the square or the piece.
    pub fn took_only_the_others(&self) -> Option<Finding> {
        let cell = self.question?.cell;
        let takings = self.takings();
        // With several tiles of the square left, it may be another square that was taken.
        let is_rest_taken = !self.replay.has_gravity || self.divergence.differing.len() == 1;
        let is_left_out =
            is_rest_taken && !self.divergence.any_fell && self.entries_of(&[cell]).is_empty();
        self.sole(&takings).filter(|_| is_left_out)?;
        Some(self.finding(*takings.last()?).with(LineRemark::LeftOut { cell }))
    }

    /// The write that put a tile where it does not belong. One that is only afloat was put nowhere.
    pub fn put_the_wrong_tile(&self) -> Option<Finding> {
        let cell = self.question?.cell;
        let write = self.changes().filter(|change| change.cell == cell).last()?;
        let is_out_of_order =
            self.divergence.belongs_at.is_none() && self.divergence.instead != EMPTY;
        let is_wrong = write.tile != EMPTY && (is_out_of_order || !self.replay.has_gravity);
        is_wrong.then(|| self.finding(write.step))
    }

    /// The first comparison of a tile with the mark, where that is written out.
    pub fn tile_taken_for_mark(&self, mark: u32) -> Option<Finding> {
        let run = self.trace.run;
        let spellings = match self.replay.has_gravity {
            true => vec![format!("'{}'", letter(mark)), format!("\"{}\"", letter(mark))],
            false => vec![mark.to_string()],
        };
        let spells_it = |site: &&Site| {
            site.role == Role::Comparison
                && spellings.iter().any(|mark| run.source.text(site.span).contains(mark))
        };
        let comparisons: Vec<_> = run.recording.sites.iter().filter(spells_it).collect();
        let compared_in = |step: usize| {
            run.events_of(step).find_map(|event| {
                let Event::Value { site, token } = event else { return None };
                let is_the_tile = run.recording.token(token) == spellings[0];
                let around =
                    comparisons.iter().find(|other| other.span.contains(run.site(site).span));
                let line = run.source.line(around.filter(|_| is_the_tile)?.span);
                Some(Finding { line, step, remark: None })
            })
        };
        (0..=self.divergence.step).find_map(compared_in)
    }
}
