//! A frame as a pure function of the board and a position in time, so that playing, rewinding and
//! exporting share one renderer. Position 2.5 is halfway through the third round.

pub mod art;
mod layout;
pub mod motion;
mod pen;
pub mod raster;
pub mod sprite;

pub use layout::{Layout, Viewport};
pub use pen::{Bake, Pen, Pose, Studio};

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::puzzle::{Puzzle, Rules, with_rules};
use crate::timeline::Timeline;
use art::{ACCENT, Shape};

/// How a puzzle is drawn.
pub trait Look: Rules {
    /// What is chosen once for a game, such as its pieces' colours.
    type Style;

    /// The progress from which things above the active cells move too.
    fn reaches_up_at(round: &Self::Round) -> f32;

    fn style(&self) -> Self::Style;

    /// Visits the cells that the round is about. Nothing moves but in their columns, at or above them.
    fn each_active(&self, round: &Self::Round, visit: &mut dyn FnMut(Cell));

    /// The numbers that the round's caption needs.
    fn facts(&self, round: &Self::Round) -> Vec<u32>;

    fn draw(&self, style: &Self::Style, moment: Moment<Self::Round>, pen: &mut Pen);
}

pub enum Moment<'a, Round> {
    Rest,
    /// With its progress, between 0 and 1.
    During(&'a Round, f32),
    Over,
}

/// A game of either puzzle, ready to draw.
pub trait Scene {
    fn scores(&self) -> &[usize];
    fn grid(&mut self, round: usize) -> Grid;
    /// See [`Look::facts`]. The first round is 1.
    fn facts(&mut self, round: usize) -> Vec<u32>;
    /// The middle of what the last drawn round is about, as a row and a column.
    fn focus(&self) -> (f32, f32);

    /// Fills the studio's raster. If the canvas still shows this round, only with what moves;
    /// otherwise with the whole board, and returns the indices to draw around it.
    fn draw(
        &mut self,
        position: f64,
        layout: &Layout,
        studio: &mut Studio,
        bake: Bake,
    ) -> Option<Vec<Shape>>;
    /// Makes the next frame a whole one.
    fn forget_canvas(&mut self);
}

pub fn stage(puzzle: Puzzle, grid: Grid) -> Result<Box<dyn Scene>> {
    with_rules!(puzzle, R => Ok(Box::new(Staged::<R>::new(grid)?)))
}

struct Staged<R: Look> {
    timeline: Timeline<R>,
    style: R::Style,
    /// The round that follows the timeline's position, and the rows and columns it is about.
    next: R::Round,
    active_rows: Vec<bool>,
    active_cols: Vec<bool>,
    /// The round in mid-motion on the canvas, and its progress.
    on_canvas: Option<(usize, f32)>,
}

impl<R: Look> Staged<R> {
    fn new(grid: Grid) -> Result<Self> {
        let (active_rows, active_cols) = (vec![false; grid.height], vec![false; grid.width]);
        let start = R::new(grid)?;
        let (style, next) = (start.style(), R::Round::default());
        let timeline = Timeline::new(start);
        let mut staged = Self { timeline, style, next, active_rows, active_cols, on_canvas: None };
        staged.look_ahead();
        Ok(staged)
    }

    fn go_to(&mut self, round: usize) {
        if round != self.timeline.round() && self.timeline.seek(round).is_ok() {
            self.look_ahead();
        }
    }

    fn look_ahead(&mut self) {
        let Self { timeline, next, active_rows, active_cols, .. } = self;
        active_rows.fill(false);
        active_cols.fill(false);
        timeline.position().find(next);
        let mut light = |(row, col): Cell| (active_rows[row], active_cols[col]) = (true, true);
        timeline.position().each_active(next, &mut light);
    }
}

fn lit(lines: &[bool]) -> impl DoubleEndedIterator<Item = f32> {
    lines.iter().enumerate().filter(|(_, lit)| **lit).map(|(index, _)| index as f32)
}

/// From the start of the first lit line to the end of the last.
fn span(lines: &[bool]) -> (f32, f32) {
    (lit(lines).next().unwrap_or(0.0), lit(lines).next_back().unwrap_or(0.0) + 1.0)
}

impl<R: Look> Scene for Staged<R> {
    fn scores(&self) -> &[usize] {
        self.timeline.scores()
    }

    fn grid(&mut self, round: usize) -> Grid {
        self.go_to(round);
        self.timeline.position().grid()
    }

    fn facts(&mut self, round: usize) -> Vec<u32> {
        self.go_to(round.saturating_sub(1));
        self.timeline.position().facts(&self.next)
    }

    fn focus(&self) -> (f32, f32) {
        let (rows, cols) = (span(&self.active_rows), span(&self.active_cols));
        ((rows.0 + rows.1) / 2.0, (cols.0 + cols.1) / 2.0)
    }

    fn draw(
        &mut self,
        position: f64,
        layout: &Layout,
        studio: &mut Studio,
        bake: Bake,
    ) -> Option<Vec<Shape>> {
        let rounds = self.timeline.rounds();
        let round = (position as usize).min(rounds);
        let progress = (position - round as f64) as f32;
        self.go_to(round);
        let moving = (round < rounds && progress > 0.0).then_some(round);
        let before = std::mem::replace(&mut self.on_canvas, moving.map(|round| (round, progress)));
        let furthest = before
            .filter(|&(round, _)| moving == Some(round))
            .map(|(_, before)| before.max(progress));
        let (rows, cols) = (span(&self.active_rows), span(&self.active_cols));
        let area = match furthest {
            None => layout.area((0.0, layout.rows as f32), (0.0, layout.cols as f32)),
            Some(progress) if progress < R::reaches_up_at(&self.next) => layout.area(rows, cols),
            Some(_) => layout.area((0.0, rows.1), cols),
        };
        let mut pen = studio.pen(R::PUZZLE, layout, area, bake);
        let moment = match moving {
            Some(_) => Moment::During(&self.next, progress),
            None if round == rounds => Moment::Over,
            None => Moment::Rest,
        };
        let (mut active_rows, mut active_cols) = (&[][..], &[][..]);
        if moving.is_some() {
            (active_rows, active_cols) = (&self.active_rows, &self.active_cols);
        }
        // Large boards label only some lines, so each active one also gets a tick.
        let (tick, inset) = (layout.tick(), if pen.is_detailed() { 0.15 } else { 0.0 });
        lit(active_rows)
            .for_each(|row| pen.fill((row + inset, row + 1.0 - inset), tick, ACCENT, 1.0));
        lit(active_cols)
            .for_each(|col| pen.fill(tick, (col + inset, col + 1.0 - inset), ACCENT, 1.0));
        self.timeline.position().draw(&self.style, moment, &mut pen);
        furthest.is_none().then(|| layout.indices(active_rows, active_cols))
    }

    fn forget_canvas(&mut self) {
        self.on_canvas = None;
    }
}

#[cfg(test)]
mod tests;
