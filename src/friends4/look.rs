//! How Friends 4 Block is drawn: squares are outlined, their tiles pop, and the rest fall.

use super::rules::{Change, Round, Stacks};
use crate::grid::Cell;
use crate::scene::art::{Art, Color, DARK, Paint, WELL, WHITE, mix, opaque, translucent};
use crate::scene::motion::{Timetable, between, bump, ease_out, phases};
use crate::scene::{Drawing, FIRST_KEY, Layout, Moment, Pen, Pose};

/// A to Z. The official examples' letters (A–F, J, M, N, R, T) are the furthest apart.
pub const COLORS: [Color; 26] = [
    0xff7a85, 0x5fb0ff, 0xffc94d, 0x5fd68f, 0xb794ff, 0xff9d52, 0x9fc27a, 0xe2a9d8, 0x86c9d6,
    0xc9e866, 0xd9b38c, 0x9aa8f2, 0x4fd6d0, 0xf58fe0, 0xf2b49b, 0xd286e8, 0x7fb8a4, 0xdcc7a1,
    0xa6e3b8, 0x7f9cff, 0xc2b45e, 0xe8849f, 0xb9d7f5, 0xaab2c2, 0xf5ec8e, 0x8fd45f,
];
/// A square touches at most four that come before it, so five outlines tell any two apart.
const OUTLINES: [Color; 5] = [WHITE, 0x3df0ff, 0xfff04d, 0xff7ef5, 0x8dff6b];
const NO_OUTLINE: u8 = u8::MAX;

const TILE_KEYS: usize = FIRST_KEY;
const OUTLINE_KEYS: usize = TILE_KEYS + COLORS.len();

/// The share of the fall phase that the longest fall takes. The rest is its landing.
const FALLING: f32 = 0.7;

fn color(tile: u8) -> Color {
    COLORS[usize::from(tile - b'A')]
}

fn stamp_tile(pen: &mut Pen, tile: u8, at: (f32, f32), pose: Pose) {
    pen.stamp(TILE_KEYS + usize::from(tile - b'A'), at, pose, &|scale| {
        let face = Art::rectangle(1, 1, scale).bevel(color(tile));
        let size = if scale < 24.0 { 0.7 } else { 0.52 };
        let ink = opaque(mix(color(tile), DARK, 0.86));
        if scale < 8.0 {
            face
        } else {
            face.text(char::from(tile).into(), (0.49, 0.46), size, ink, false)
        }
    });
}

/// What all tiles have in common at one moment, worked out once.
struct TileMotion {
    /// A clearing tile is lit as it is found, then swells and pops.
    clearing: Pose,
    pop: f32,
    /// All tiles accelerate alike, so short falls end first.
    fallen: f32,
    fall: f32,
    longest: f32,
}

impl TileMotion {
    fn new([find, clear, fall]: [f32; 3], longest: f32, layout: &Layout) -> Self {
        let swell = ease_out(between(clear, 0.0, 0.3));
        let pop = between(clear, 0.3, 0.8);
        // On a dense board an outline is too thin to be seen by itself.
        let is_dense = layout.cell < 28.0 * layout.viewport.ratio;
        let lit = if is_dense { 0.6 * ease_out(find) } else { 0.3 * swell };
        let scale = (1.0 + 0.12 * swell) * (1.0 - pop * pop);
        let clearing =
            Pose { flash: lit + (0.9 - lit) * pop, ..Pose::new(scale, f32::from(pop < 1.0)) };
        Self { clearing, pop, fallen: longest * (fall / FALLING) * (fall / FALLING), fall, longest }
    }

    fn draw_tile(&self, pen: &mut Pen, tile: u8, (row, col): (f32, f32), change: Change) {
        let Change::Falls(rows) = change else {
            return stamp_tile(pen, tile, (row, col), self.clearing);
        };
        let fallen = self.fallen.min(rows as f32);
        // A streak shows, in a still picture too, that the tile is on its way.
        if fallen > 0.0 && pen.layout.cell >= 20.0 {
            pen.fill(
                (row + 0.1, row + fallen + 0.2),
                (col + 0.25, col + 0.75),
                color(tile),
                0.3 * bump(self.fall),
            );
        }
        let landed = FALLING * (rows as f32 / self.longest).sqrt();
        let landing = bump(between(self.fall, landed, landed + 1.0 - FALLING));
        let squash = if rows > 0 && pen.layout.cell >= 20.0 { 0.11 * landing } else { 0.0 };
        let pose = Pose { scale_x: 1.0 + squash / 2.0, scale_y: 1.0 - squash, ..Pose::STILL };
        stamp_tile(pen, tile, (row + fallen + squash / 2.0, col), pose);
    }

    fn draw_dots(&self, pen: &mut Pen, stacks: &Stacks, round: &Round) {
        let mut fading = COLORS;
        for color in &mut fading {
            *color = mix(mix(*color, WHITE, self.clearing.flash), WELL, self.pop);
        }
        let fallen =
            |rows: usize| if self.fallen < rows as f32 { self.fallen } else { rows as f32 };
        for col in pen.columns() {
            stacks.each_tile(round, col, |row, tile, change| {
                let (drop, color) = match change {
                    Change::Falls(rows) => (fallen(rows), color(tile)),
                    Change::Clears if self.pop < 1.0 => (0.0, fading[usize::from(tile - b'A')]),
                    Change::Clears => return,
                };
                pen.dot(row as f32 + drop, col as f32, color);
            });
        }
    }
}

/// Squares that overlap differ in colour and in size, and each has a dot at its centre.
fn draw_outlines(pen: &mut Pen, stacks: &Stacks, round: &Round, find: f32, clear: f32) {
    let blank = || vec![NO_OUTLINE; pen.layout.rows + 1];
    let mut left = blank();
    let mut here = blank();
    let mut column = 0;
    stacks.each_square(round, &mut |(row, col)| {
        for _ in (column..col).take(2) {
            std::mem::swap(&mut left, &mut here);
            here.fill(NO_OUTLINE);
        }
        column = col;
        let taken = [left[row], left[row + 1], left[row + 2], here[row + 2]];
        let choice = (0..4).find(|choice| !taken.contains(choice)).unwrap_or(4);
        here[row + 1] = choice;
        let order = f32::from(choice);
        let shown = ease_out(between(find, 0.08 * order, 0.6 + 0.08 * order));
        let pose = Pose::new(1.0, shown * (1.0 - between(clear, 0.0, 0.25)));

        pen.stamp(OUTLINE_KEYS + usize::from(choice), (row as f32, col as f32), pose, &|scale| {
            let art = Art::rectangle(2, 2, scale);
            let ink = opaque(OUTLINES[usize::from(choice)]);
            let width = art.snap(0.045);
            let inset = width / 2.0 + art.snap(0.05) * order;
            let edge = art.snap(0.012);
            let casing = || Paint::Stroke(translucent(DARK, 200), width + 2.0 * edge);
            (art.outline(inset, casing()).outline(inset, Paint::Stroke(ink, width)))
                .outline(0.87, casing())
                .outline(0.87, Paint::Fill(ink))
        });
    });
}

impl Drawing for Stacks {
    type Style = ();

    const TIMETABLE: Timetable =
        Timetable { stills: [1.0 / 3.0, 2.0 / 3.0, 0.83], key: 1.0 / 3.0, scored: 0.42 };
    const REACHES_DOWN: bool = false;

    fn reaches_up_at(round: &Round) -> f32 {
        if round.clears { 0.66 } else { 0.0 }
    }

    fn style(&self) {}

    fn each_active(&self, round: &Round, visit: &mut dyn FnMut(Cell)) {
        self.each_hole(round, visit);
    }

    /// The number of squares.
    fn facts(&self, round: &Round) -> Vec<u32> {
        let mut squares = 0;
        self.each_square(round, &mut |_| squares += 1);
        vec![squares]
    }

    fn draw(&self, (): &(), moment: Moment<Round>, pen: &mut Pen) {
        let still = Round::default();
        let (round, phases) = match moment {
            Moment::During(round, progress) if round.clears => (round, phases(progress)),
            Moment::During(round, progress) => (round, [1.0, 1.0, progress]),
            Moment::Rest | Moment::Over => (&still, [0.0; 3]),
        };
        let motion = TileMotion::new(phases, self.deepest(round).max(1) as f32, &pen.layout);
        if !pen.is_detailed() {
            return motion.draw_dots(pen, self, round);
        }
        for col in pen.columns() {
            // Tiles at rest on the floor hide their sockets.
            let mut bare = self.height;
            self.each_tile(round, col, |row, _, change| {
                bare -= usize::from(change == Change::Falls(0) && row + 1 == bare);
            });
            (0..bare).for_each(|row| pen.socket(row, col));
        }
        if round.clears {
            let shown = between(phases[1], 0.5, 0.9) * (1.0 - between(phases[2], 0.0, 0.4));
            self.each_hole(round, &mut |cell| pen.hole(cell, shown));
        }
        for col in pen.columns() {
            self.each_tile(round, col, |row, tile, change| {
                motion.draw_tile(pen, tile, (row as f32, col as f32), change);
            });
        }
        if phases[1] < 0.25 {
            draw_outlines(pen, self, round, phases[0], phases[1]);
        }
    }

    /// The fall of each column's top tile.
    #[cfg(feature = "js-pages")]
    fn moves(&self, round: &Round) -> Vec<[Cell; 2]> {
        let top_fall = |col| {
            let mut top = None;
            self.each_tile(round, col, |row, _, change| {
                if let Change::Falls(rows @ 1..) = change {
                    top = Some([(row, col), (row + rows, col)]);
                }
            });
            top
        };
        (0..self.width()).filter_map(top_fall).collect()
    }

    #[cfg(feature = "js-pages")]
    fn draw_grid(&self, (): &(), grid: &crate::grid::Grid, pen: &mut Pen) {
        for (row, col) in grid.positions() {
            let at = (row as f32, col as f32);
            match u8::try_from(grid[(row, col)]).ok().filter(u8::is_ascii_uppercase) {
                Some(tile) if pen.is_detailed() => stamp_tile(pen, tile, at, Pose::STILL),
                Some(tile) => pen.dot(at.0, at.1, color(tile)),
                None if pen.is_detailed() => pen.socket(row, col),
                None => {}
            }
        }
    }
}
