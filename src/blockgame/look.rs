//! How Block Game is drawn: lanes light up, black blocks drop, and the rectangles flash away.

use super::pieces::Piece;
use super::rules::Field;
use super::shapes::SHAPES;
use crate::cell::{Cell, neighbours};
use crate::scene::art::{ACCENT, Art, Color, DARK, Paint, WELL, WHITE, mix, opaque, translucent};
use crate::scene::motion::{Timetable, between, ease_out, phases};
use crate::scene::{Drawing, FIRST_KEY, Moment, Pen, Pose};

/// Round the colour wheel. A piece touches at most ten cells, so one is always free.
const COLORS: [Color; 11] = [
    0xff7a85, 0xff9d52, 0xffd04d, 0xb5e05c, 0x55d68a, 0x4fd6d0, 0x5fb0ff, 0x8f92ff, 0xc88cff,
    0xf58fd6, 0xcfc6b8,
];
/// Lighter than the well, raised and glossy, so that it is a block and not a hole.
const BLACK: Color = 0x4b5064;
/// For a black block that is too small to have a shape.
const PALE: Color = 0xd5daf0;
const SKY: Color = 0x3aa5ff;

const BLACK_KEY: usize = FIRST_KEY;
const GLOW_KEYS: usize = BLACK_KEY + 1;
const DIGIT_KEYS: usize = GLOW_KEYS + 2;
const BADGE_KEYS: usize = DIGIT_KEYS + 10;
const RING_KEYS: usize = BADGE_KEYS + 7;
const HATCH_KEYS: usize = RING_KEYS + SHAPES.len();
const CROSS_KEYS: usize = HATCH_KEYS + SHAPES.len();
const PIECE_KEYS: usize = CROSS_KEYS + COLORS.len();

/// How far into the last phase the flash hides the piece.
const FLASHED: f32 = 0.35;

fn place((row, col): Cell) -> (f32, f32) {
    (row as f32, col as f32)
}

fn draw_piece(pen: &mut Pen, piece: &Piece, color: u8, lit: f32, stuck: bool) {
    let face = COLORS[usize::from(color)];
    let at = place(piece.corner);
    if !pen.is_detailed() {
        let face = if stuck { mix(face, WELL, 0.5) } else { mix(face, WHITE, 0.7 * lit) };
        return piece
            .cells()
            .into_iter()
            .for_each(|(row, col)| pen.dot(row as f32, col as f32, face));
    }
    let art = |scale| Art::around(&piece.shape().cells, scale);
    let key = PIECE_KEYS + piece.kind * COLORS.len() + usize::from(color);
    pen.stamp(key, at, Pose::STILL, &|scale| art(scale).bevel(face));
    pen.stamp(RING_KEYS + piece.kind, at, Pose::new(1.0, lit), &|scale| {
        let width = art(scale).snap(0.07);
        art(scale).outline(width / 2.0, Paint::Stroke(opaque(WHITE), width))
    });
    if stuck {
        pen.stamp(HATCH_KEYS + piece.kind, at, Pose::STILL, &|scale| {
            let shade = translucent(DARK, 90);
            art(scale).outline(0.0, Paint::Fill(shade)).outline(0.0, Paint::Hatch(shade))
        });
    }
    let cells = piece.cells();
    let widest_row =
        cells.windows(2).find(|pair| pair[0].0 == pair[1].0).map_or(0, |pair| pair[0].0);
    draw_badge(pen, piece.id, (widest_row, piece.corner.1), piece.shape().width as f32);
}

/// The id, in the middle of the `width` cells that start at this one.
fn draw_badge(pen: &mut Pen, id: u32, (row, col): Cell, width: f32) {
    let cell = pen.layout.cell;
    if cell < 9.0 {
        return;
    }
    let digits = id.to_string();
    let size = (10.0 * pen.layout.viewport.ratio / cell).clamp(0.42, 0.76);
    let advance = (size * 0.6 * cell).ceil() / cell;
    let count = digits.len() as f32;
    let length = advance * count + size * 0.6;
    let fit = (width / length).min(1.0);
    let row = row as f32;
    let middle = col as f32 + width / 2.0;
    let pose = Pose::new(fit, 1.0);
    pen.stamp(BADGE_KEYS + digits.len(), (row, middle - 2.0), pose, &|scale| {
        Art::rectangle(1, 4, scale).pill(
            (2.0, 0.46),
            length,
            (size * 1.25).min(0.8),
            translucent(DARK, 215),
        )
    });
    for (index, digit) in digits.bytes().enumerate() {
        let offset = (index as f32 + 0.5 - count / 2.0) * advance * fit;
        pen.stamp(
            DIGIT_KEYS + usize::from(digit - b'0'),
            (row, middle + offset - 0.5),
            pose,
            &|scale| {
                Art::rectangle(1, 1, scale).text(
                    char::from(digit).into(),
                    (0.5, 0.46),
                    size,
                    opaque(WHITE),
                    true,
                )
            },
        );
    }
}

/// The lower block falls first.
fn draw_black_blocks(pen: &mut Pen, piece: &Piece, drop: f32) {
    for (gap, delay) in piece.gaps().into_iter().zip([0.2, 0.0]) {
        let (row, col) = place(gap);
        let time = between(drop, delay, delay + 0.7);
        let row = (row + 1.2) * time * time - 1.2;
        draw_black_block(pen, (row, col), between(row, -1.2, -0.3));
    }
}

fn draw_black_block(pen: &mut Pen, (row, col): (f32, f32), alpha: f32) {
    if pen.is_detailed() {
        pen.stamp(BLACK_KEY, (row, col), Pose::new(1.0, alpha), &|scale| {
            let block = Art::rectangle(1, 1, scale).bevel(BLACK);
            block.pill((0.38, 0.26), 0.36, 0.12, translucent(WHITE, 190))
        });
    } else if row >= 0.0 {
        pen.dot(row, col, PALE);
    }
}

/// A cell whose id makes no whole piece.
#[cfg(feature = "js-pages")]
fn draw_loose_cell(pen: &mut Pen, cell: Cell, id: u32, color: u8) {
    let face = COLORS[usize::from(color)];
    let at = place(cell);
    if !pen.is_detailed() {
        return pen.dot(at.0, at.1, face);
    }
    let key = PIECE_KEYS + SHAPES.len() * COLORS.len() + usize::from(color);
    pen.stamp(key, at, Pose::STILL, &|scale| Art::rectangle(1, 1, scale).bevel(face));
    draw_badge(pen, id, cell, 1.0);
}

fn draw_lanes(pen: &mut Pen, piece: &Piece, strength: f32) {
    let [upper, lower] = piece.gaps();
    for (row, col) in
        [lower, upper].map(place).into_iter().take(if upper.1 == lower.1 { 1 } else { 2 })
    {
        pen.fill((0.0, row + 0.96), (col + 0.04, col + 0.96), SKY, 0.3 * strength);
    }
    for (row, col) in [upper, lower].map(place) {
        pen.fill((row + 0.04, row + 0.96), (col + 0.04, col + 0.96), SKY, 0.45 * strength);
    }
}

/// In the piece's colour: a cross on its gap, and a line up to the row that blocks it.
fn draw_blockage(pen: &mut Pen, gap: Cell, blocker_row: usize, color: u8) {
    let face = COLORS[usize::from(color)];
    let (row, col) = place(gap);
    let top = blocker_row as f32 + 1.0;
    if top <= row {
        pen.fill((top, row + 0.5), (col + 0.47, col + 0.53), face, 1.0);
        pen.fill((top, top + 0.07), (col + 0.28, col + 0.72), face, 1.0);
    }
    // On another piece, it keeps clear of that one's id.
    let row = if top > row { row + 0.42 } else { row };
    pen.stamp(CROSS_KEYS + usize::from(color), (row, col), Pose::STILL, &|scale| {
        let backing = Art::rectangle(1, 1, scale).pill((0.5, 0.5), 0.42, 0.42, opaque(DARK));
        backing.text("×".into(), (0.5, 0.54), 0.44, opaque(face), false)
    });
}

fn draw_flash(pen: &mut Pen, piece: &Piece, clear: f32) {
    let (row, col) = place(piece.corner);
    let shape = piece.shape();
    let gone = between(clear, FLASHED + 0.1, 0.95);
    let alpha = between(clear, 0.0, FLASHED) * (1.0 - between(gone, 0.8, 1.0));
    let color = mix(ACCENT, WHITE, 0.35);
    if pen.is_detailed() {
        pen.stamp(
            GLOW_KEYS + shape.width - 2,
            (row, col),
            Pose::new(1.0 - gone * gone, alpha),
            &|scale| {
                Art::rectangle(shape.height, shape.width, scale)
                    .outline(0.0, Paint::Fill(opaque(color)))
            },
        );
    } else {
        pen.fill((row, row + shape.height as f32), (col, col + shape.width as f32), color, alpha);
    }
}

impl Drawing for Field {
    /// Each piece's index into [`COLORS`].
    type Style = Vec<u8>;

    const TIMETABLE: Timetable =
        Timetable { stills: [1.0 / 3.0, 0.985, 2.0 / 3.0], key: 2.0 / 3.0, scored: 0.72 };
    /// A piece that goes no longer blocks the gaps below it.
    const REACHES_DOWN: bool = true;

    fn reaches_up_at(_: &Vec<usize>) -> f32 {
        0.0
    }

    /// By id where that can be, but never a touching piece's colour, nor if possible one beside it.
    fn style(&self) -> Vec<u8> {
        let mut colors: Vec<u8> = Vec::with_capacity(self.pieces.list.len());
        for piece in &self.pieces.list {
            let mut taken = 0u32;
            for cell in piece.cells().into_iter().flat_map(neighbours) {
                let color = self.pieces.at(cell).and_then(|index| colors.get(index));
                taken |= color.map_or(0, |&color| 1 << color);
            }
            let last = COLORS.len() - 1;
            // The last colour is off the wheel, so the one before it is beside the first.
            let similar =
                taken | taken << 1 | taken >> 1 | taken << (last - 1) | taken >> (last - 1);
            let free = |avoid: u32| {
                let mut choices =
                    (0..=last).map(|step| (piece.id as usize + last + step) * 4 % COLORS.len());
                choices.find(|color| avoid >> color & 1 == 0)
            };
            colors.push(free(similar).or_else(|| free(taken)).unwrap_or(0) as u8);
        }
        colors
    }

    fn each_active(&self, going: &Vec<usize>, visit: &mut dyn FnMut(Cell)) {
        going.iter().flat_map(|&index| self.pieces.list[index].cells()).for_each(visit);
    }

    /// The ids of the pieces that go.
    fn facts(&self, going: &Vec<usize>) -> Vec<u32> {
        going.iter().map(|&index| self.pieces.list[index].id).collect()
    }

    fn draw(&self, colors: &Vec<u8>, moment: Moment<Vec<usize>>, pen: &mut Pen) {
        let (going, [find, drop, clear]) = match moment {
            Moment::During(going, progress) => (&going[..], phases(progress)),
            Moment::Rest | Moment::Over => (&[][..], [0.0; 3]),
        };
        let is_detailed = pen.is_detailed();
        if is_detailed {
            for col in pen.columns() {
                let bare = (0..pen.layout.rows).filter(|&row| self.piece_at((row, col)).is_none());
                bare.for_each(|row| pen.socket(row, col));
            }
        }
        let pieces = &self.pieces.list;
        let lit = ease_out(between(find, 0.0, 0.7));
        let mut is_going = vec![false; pieces.len()];
        for &index in going {
            is_going[index] = true;
            if is_detailed {
                for cell in pieces[index].cells() {
                    pen.socket(cell.0, cell.1);
                    pen.hole(cell, 1.0);
                }
            }
            draw_lanes(pen, &pieces[index], lit * (1.0 - between(clear, 0.0, FLASHED)));
        }
        for (index, piece) in self.remaining().filter(|&(index, _)| !is_going[index]) {
            draw_piece(pen, piece, colors[index], 0.0, matches!(moment, Moment::Over));
        }
        for &index in going {
            if clear < FLASHED {
                draw_piece(pen, &pieces[index], colors[index], lit, false);
                draw_black_blocks(pen, &pieces[index], drop);
            }
            draw_flash(pen, &pieces[index], clear);
        }
        if !is_detailed {
            return;
        }
        for (index, piece) in self.remaining() {
            for gap in piece.gaps() {
                if let Some((row, _)) =
                    self.blocker(gap, |other| clear < FLASHED || !is_going[other])
                {
                    draw_blockage(pen, gap, row, colors[index]);
                }
            }
        }
    }

    #[cfg(feature = "js-pages")]
    fn moves(&self, _: &Vec<usize>) -> Vec<[Cell; 2]> {
        Vec::new()
    }

    /// A number that is too large for an id is a black block.
    #[cfg(feature = "js-pages")]
    fn draw_grid(&self, colors: &Vec<u8>, grid: &crate::grid::Grid, pen: &mut Pen) {
        let mut loose = grid.clone();
        if pen.is_detailed() {
            grid.positions()
                .filter(|&cell| grid[cell] == 0)
                .for_each(|(row, col)| pen.socket(row, col));
        }
        for (piece, &color) in self.pieces.list.iter().zip(colors) {
            if piece.cells().iter().all(|&cell| grid[cell] == piece.id) {
                piece.cells().iter().for_each(|&cell| loose[cell] = 0);
                draw_piece(pen, piece, color, 0.0, false);
            }
        }
        for cell in grid.positions().filter(|&cell| loose[cell] != 0) {
            let id = loose[cell];
            let owner = self.pieces.list.iter().position(|piece| piece.id == id);
            match owner.map_or((id % COLORS.len() as u32) as u8, |index| colors[index]) {
                _ if id > crate::alphabet::MAX_ID => draw_black_block(pen, place(cell), 1.0),
                color => draw_loose_cell(pen, cell, id, color),
            }
        }
    }
}
