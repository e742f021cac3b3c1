//! What tools draw over a board. Marks are plain data, so a picture of the stage has them too.

use super::art::{ACCENT, Art, Color, DARK, Figure, Paint, WHITE, opaque, translucent};
use super::layout::Layout;
use crate::cell::{Cell, Place};
use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Mark {
    /// Cells that touch get one outline.
    Cell {
        cells: Vec<Cell>,
        tone: Tone,
        style: Style,
    },
    Box {
        from: Cell,
        to: Cell,
        tone: Tone,
    },
    /// The column above a cell, and the cell.
    Lane {
        cell: Cell,
        tone: Tone,
    },
    Arrow {
        from: Place,
        to: Place,
        tone: Tone,
    },
    Label {
        cell: Cell,
        text: String,
        tone: Tone,
    },
    /// Drawn just beyond the edge, however far out it is.
    Outside {
        cell: Place,
        text: String,
        tone: Tone,
    },
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Accent,
    Bad,
    Cyan,
    Green,
    Violet,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Outline,
    Dashed,
    Ghost,
    Cross,
    /// In a corner that depends on the tone, so that a cell can have several.
    Dot,
}

impl Tone {
    fn color(self) -> Color {
        match self {
            Self::Plain => WHITE,
            Self::Accent => ACCENT,
            Self::Bad => 0xff4d57,
            Self::Cyan => 0x3df0ff,
            Self::Green => 0x8dff6b,
            Self::Violet => 0xff7ef5,
        }
    }

    fn corner(self) -> (f32, f32) {
        match self {
            Self::Green => (0.22, 0.22),
            Self::Violet => (0.78, 0.22),
            Self::Cyan | Self::Bad => (0.22, 0.74),
            Self::Plain | Self::Accent => (0.78, 0.74),
        }
    }
}

/// The marks as figures, measured in cells from the board's top left corner.
pub fn figures(marks: &[Mark], layout: &Layout) -> Vec<Figure> {
    let pixel = layout.viewport.ratio / layout.cell;
    let mut sheet =
        Sheet { layout, width: 0.06f32.clamp(1.5 * pixel, 4.0 * pixel), figures: Vec::new() };
    marks.iter().for_each(|mark| sheet.draw(mark));
    sheet.figures
}

struct Sheet<'a> {
    layout: &'a Layout,
    /// Of a stroke.
    width: f32,
    figures: Vec<Figure>,
}

impl Sheet<'_> {
    fn draw(&mut self, mark: &Mark) {
        match *mark {
            Mark::Cell { ref cells, tone, style } => self.cells(cells, tone, style),
            Mark::Box { from, to, tone } => {
                self.stroke(&rectangle(corner(from), corner(to), 0.0), tone, false)
            }
            Mark::Lane { cell, tone } => {
                let corners = rectangle(corner((0, cell.1)), corner(cell), 0.06);
                self.fill(corners, translucent(tone.color(), 56));
            }
            Mark::Arrow { from, to, tone } => {
                self.arrow(self.within_reach(from), self.within_reach(to), tone)
            }
            Mark::Label { cell, ref text, tone } => self.label(corner(cell), text, tone),
            Mark::Outside { cell, ref text, tone } => {
                let at = self.within_reach(cell);
                self.fill(rectangle(at, at, 0.08), translucent(DARK, 235));
                self.stroke(&rectangle(at, at, 0.08), tone, true);
                self.label(at, text, tone);
            }
        }
    }

    /// The corner of the cell, or of the nearest that is at most one beyond the edge.
    fn within_reach(&self, (row, col): Place) -> (f32, f32) {
        (
            col.clamp(-1, self.layout.cols as i32) as f32,
            row.clamp(-1, self.layout.rows as i32) as f32,
        )
    }

    fn cells(&mut self, cells: &[Cell], tone: Tone, style: Style) {
        let Layout { rows, cols, cell: scale, .. } = *self.layout;
        let inside = cells.iter().copied().filter(|&(row, col)| row < rows && col < cols);
        match style {
            Style::Dot => inside.for_each(|cell| self.dot(corner(cell), tone)),
            Style::Dashed => {
                inside.map(corner).for_each(|at| self.stroke(&rectangle(at, at, 0.07), tone, true))
            }
            Style::Cross => inside.for_each(|cell| self.cross(corner(cell), tone)),
            Style::Outline | Style::Ghost => {
                for group in touching(inside) {
                    let corners =
                        Art::around(&group, scale.max(24.0)).corners([self.width / 4.0; 3]);
                    if matches!(style, Style::Ghost) {
                        self.fill(corners.clone(), translucent(tone.color(), 85));
                    }
                    self.stroke(&corners, tone, false);
                }
            }
        }
    }

    fn fill(&mut self, corners: Vec<(f32, f32)>, ink: u32) {
        self.figures.push(Figure::Outline { corners, radius: 0.16, paint: Paint::Fill(ink) });
    }

    /// A dark casing keeps a line apart from tiles of its own colour. Red is dark to colour-blind
    /// eyes, and near to orange for all, so a solid red line has a white edge too.
    fn paints(&self, tone: Tone, is_dashed: bool) -> Vec<Paint> {
        let line = |color, times: f32| {
            let paint = if is_dashed { Paint::Dashes } else { Paint::Stroke };
            paint(opaque(color), self.width * times)
        };
        let casing = |times: f32| Paint::Stroke(translucent(DARK, 210), self.width * times);
        match tone {
            Tone::Bad if !is_dashed => vec![casing(2.6), line(WHITE, 1.9), line(tone.color(), 1.1)],
            _ => vec![casing(1.8), line(tone.color(), 1.0)],
        }
    }

    fn stroke(&mut self, corners: &[(f32, f32)], tone: Tone, is_dashed: bool) {
        let outline = |paint| Figure::Outline { corners: corners.to_vec(), radius: 0.16, paint };
        self.figures.extend(self.paints(tone, is_dashed).into_iter().map(outline));
    }

    fn line(&mut self, points: &[(f32, f32)], tone: Tone) {
        let line = |paint| Figure::Line { points: points.to_vec(), paint };
        self.figures.extend(self.paints(tone, false).into_iter().map(line));
    }

    fn cross(&mut self, (x, y): (f32, f32), tone: Tone) {
        self.stroke(&rectangle((x, y), (x, y), 0.07), tone, true);
        let points = [(0.3, 0.3), (0.7, 0.7), (0.5, 0.5), (0.7, 0.3), (0.3, 0.7)];
        self.line(&points.map(|(right, down)| (x + right, y + down)), tone);
    }

    fn dot(&mut self, (x, y): (f32, f32), tone: Tone) {
        let (right, down) = tone.corner();
        for (size, color) in [(0.3, DARK), (0.2, tone.color())] {
            self.figures.push(Figure::pill((x + right, y + down), size, size, opaque(color)));
        }
    }

    /// It runs beside the cells' middles, and so leaves their letters in view.
    fn arrow(&mut self, from: (f32, f32), to: (f32, f32), tone: Tone) {
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(0.01);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let point = |along: f32, aside: f32| {
            let aside = aside - 0.3;
            (from.0 + 0.5 + dx * along - dy * aside, from.1 + 0.5 + dy * along + dx * aside)
        };
        let head = [point(length - 0.14, 0.11), point(length, 0.0), point(length - 0.14, -0.11)];
        self.line(&[point(0.0, 0.0), head[1], head[0], head[1], head[2]], tone);
    }

    fn label(&mut self, (x, y): (f32, f32), text: &str, tone: Tone) {
        let size = (1.3 / text.chars().count().max(1) as f32).min(0.36);
        let centre = (x + 0.5, y + 0.48);
        self.figures.push(Figure::Text {
            text: text.into(),
            centre,
            size,
            color: opaque(tone.color()),
            mono: true,
        });
    }
}

/// As an x and a y.
fn corner((row, col): Cell) -> (f32, f32) {
    (col as f32, row as f32)
}

/// Round the cells with these two corners, and all between them.
fn rectangle(first: (f32, f32), last: (f32, f32), inset: f32) -> Vec<(f32, f32)> {
    let (left, top) = (first.0.min(last.0) + inset, first.1.min(last.1) + inset);
    let (right, bottom) = (first.0.max(last.0) + 1.0 - inset, first.1.max(last.1) + 1.0 - inset);
    vec![(right, top), (right, bottom), (left, bottom), (left, top)]
}

/// The groups of cells that share sides, each in reading order.
fn touching(marked: impl Iterator<Item = Cell>) -> Vec<Vec<Cell>> {
    // `collect` would compile another sort into the wasm.
    let mut cells = BTreeSet::new();
    cells.extend(marked);
    let mut groups = Vec::new();
    while let Some(first) = cells.pop_first() {
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            group.extend(
                crate::cell::neighbours(cell).into_iter().filter(|other| cells.remove(other)),
            );
            next += 1;
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}
