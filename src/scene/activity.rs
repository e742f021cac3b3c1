//! The rows and columns that a round is about: what is lit, and what has to be redrawn.

use super::art::{ACCENT, Figure};
use super::layout::{Layout, Rulers};
use super::pen::Pen;
use super::raster::Area;
use crate::grid::Cell;

pub struct Activity {
    rows: Vec<bool>,
    cols: Vec<bool>,
}

fn lit(lines: &[bool]) -> impl Iterator<Item = f32> {
    (0..lines.len()).filter(|&line| lines[line]).map(|line| line as f32)
}

/// From the start of the first lit line to the end of the last.
fn span(lines: &[bool]) -> (f32, f32) {
    (lit(lines).next().unwrap_or(0.0), lit(lines).last().unwrap_or(0.0) + 1.0)
}

impl Activity {
    pub fn none(height: usize, width: usize) -> Self {
        Self { rows: vec![false; height], cols: vec![false; width] }
    }

    pub fn clear(&mut self) {
        self.rows.fill(false);
        self.cols.fill(false);
    }

    pub fn add(&mut self, (row, col): Cell) {
        self.rows[row] = true;
        self.cols[col] = true;
    }

    pub fn middle(&self) -> (f32, f32) {
        let (rows, cols) = (span(&self.rows), span(&self.cols));
        ((rows.0 + rows.1) / 2.0, (cols.0 + cols.1) / 2.0)
    }

    pub fn area(&self, layout: &Layout, to_the_top: bool, to_the_floor: bool) -> Area {
        let (top, bottom) = span(&self.rows);
        let bottom = if to_the_floor { layout.rows as f32 } else { bottom };
        layout.area((if to_the_top { 0.0 } else { top }, bottom), span(&self.cols))
    }

    /// Large boards label only some lines, so each active one also gets a tick.
    pub fn draw_ticks(&self, pen: &mut Pen) {
        let tick = pen.layout.tick();
        let inset = if pen.is_detailed() { 0.15 } else { 0.0 };
        lit(&self.rows)
            .for_each(|row| pen.fill((row + inset, row + 1.0 - inset), tick, ACCENT, 1.0));
        lit(&self.cols)
            .for_each(|col| pen.fill(tick, (col + inset, col + 1.0 - inset), ACCENT, 1.0));
    }

    pub fn indices(&self, layout: &Layout, lit: bool) -> Vec<Figure> {
        let (rows, cols): (&[bool], &[bool]) =
            if lit { (&self.rows, &self.cols) } else { (&[], &[]) };
        layout.indices(rows, cols, &Rulers::default())
    }
}
