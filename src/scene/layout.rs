//! Where the board and its indices go on a canvas, in device pixels.

use super::art::{ACCENT, Figure, INDEX, opaque};
use super::raster::Area;

/// In CSS pixels.
const LARGEST_CELL: f32 = 112.0;
/// Around the board: room for the ticks, and for a tile to swell into.
const MARGIN: f32 = 7.0;
/// Below this many device pixels, a cell is a flat colour.
const SMALLEST_SPRITE: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    pub rows: usize,
    pub cols: usize,
    /// A whole number wherever sprites are used, so that they are copied unscaled and stay sharp.
    pub cell: f32,
    pub left: f32,
    pub top: f32,
    font: f32,
}

/// The indices to write beside the rows and the columns. Where there are none, they count from 0.
#[derive(Default, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rulers {
    rows: Vec<usize>,
    cols: Vec<usize>,
}

fn digits(lines: usize) -> f32 {
    (lines - 1).checked_ilog10().unwrap_or(0) as f32 + 1.0
}

impl Layout {
    pub fn new(viewport: Viewport, rows: usize, cols: usize) -> Self {
        let Viewport { width, height, ratio } = viewport;
        let rough_cell = (width / cols as f32).min(height / rows as f32) / ratio;
        let font = (rough_cell * 0.3).clamp(10.0, 14.0) * ratio;
        let margin = MARGIN * ratio;
        let (left, top) = (font * (0.6 * digits(rows) + 0.8) + margin, font * 1.6 + margin);
        let edge = font * 0.5 + margin;
        let fit = ((width - left - edge) / cols as f32).min((height - top - edge) / rows as f32);
        let cell = fit.min(LARGEST_CELL * ratio).max(0.01);
        let cell = if cell < SMALLEST_SPRITE { cell } else { cell.floor() };
        let centred = |room: f32, lines: usize, least: f32| {
            ((room - cell * lines as f32 + least - edge) / 2.0).max(least).floor()
        };
        let (left, top) = (centred(width, cols, left), centred(height, rows, top));
        Self { viewport, rows, cols, cell, left, top, font }
    }

    /// With room for one more cell on every side.
    pub fn with_border(viewport: Viewport, rows: usize, cols: usize) -> Self {
        let outer = Self::new(viewport, rows + 2, cols + 2);
        Self { rows, cols, left: outer.left + outer.cell, top: outer.top + outer.cell, ..outer }
    }

    /// The row and the column under a point. They may be off the board.
    pub fn cell_at(&self, x: f32, y: f32) -> (i32, i32) {
        (((y - self.top) / self.cell).floor() as i32, ((x - self.left) / self.cell).floor() as i32)
    }

    pub fn is_detailed(&self) -> bool {
        self.cell >= SMALLEST_SPRITE
    }

    /// The pixels of these rows and columns, with the margin.
    pub fn area(&self, rows: (f32, f32), cols: (f32, f32)) -> Area {
        let margin = MARGIN * self.viewport.ratio;
        Area {
            left: (self.left + cols.0 * self.cell - margin) as i32,
            top: (self.top + rows.0 * self.cell - margin) as i32,
            right: (self.left + cols.1 * self.cell + margin) as i32,
            bottom: (self.top + rows.1 * self.cell + margin) as i32,
        }
    }

    pub fn whole_area(&self) -> Area {
        self.area((0.0, self.rows as f32), (0.0, self.cols as f32))
    }

    /// The strip of margin for the ticks, in cells.
    pub fn tick(&self) -> (f32, f32) {
        let pixel = self.viewport.ratio / self.cell;
        (-5.0 * pixel, -3.0 * pixel)
    }

    pub fn indices_beside(&self, lit: &[crate::Cell], rulers: &Rulers) -> Vec<Figure> {
        let rows: Vec<_> = (0..self.rows).map(|row| lit.iter().any(|cell| cell.0 == row)).collect();
        let cols: Vec<_> = (0..self.cols).map(|col| lit.iter().any(|cell| cell.1 == col)).collect();
        self.indices(&rows, &cols, rulers)
    }

    pub fn indices(&self, lit_rows: &[bool], lit_cols: &[bool], rulers: &Rulers) -> Vec<Figure> {
        let margin = MARGIN * self.viewport.ratio;
        let room = self.font * (0.6 * digits(self.rows.max(self.cols)) + 0.9);
        let fits = |&step: &usize| step as f32 * self.cell >= room;
        let step = [1, 5, 10, 25, 50, 100].into_iter().find(fits).unwrap_or(250);
        let mut labels = Vec::new();
        let mut ruler =
            |lines: usize, names: &[usize], lit: &[bool], place: &dyn Fn(f32) -> (f32, f32)| {
                for line in 0..lines {
                    let index = names.get(line).copied().unwrap_or(line);
                    if index % step == 0 {
                        let color =
                            opaque(if lit.get(line) == Some(&true) { ACCENT } else { INDEX });
                        let centre = place((line as f32 + 0.5) * self.cell);
                        labels.push(Figure::Text {
                            text: index.to_string(),
                            centre,
                            size: self.font,
                            color,
                            mono: true,
                        });
                    }
                }
            };
        let x = self.left - margin - self.font * (0.3 * digits(self.rows) + 0.2);
        let y = self.top - margin - self.font * 0.6;
        ruler(self.rows, &rulers.rows, lit_rows, &|along| (x, self.top + along));
        ruler(self.cols, &rulers.cols, lit_cols, &|along| (self.left + along, y));
        labels
    }
}
