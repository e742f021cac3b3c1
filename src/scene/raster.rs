//! Compositing in wasm. Without a GPU, 2,500 canvas calls take 25 ms or more; this and one
//! `putImageData` take about 2.

use super::art::Color;

/// The bytes R, G, B, A in memory order, with the colour premultiplied by the alpha.
pub type Pixel = u32;

const EVEN_BYTES: u32 = 0x00ff_00ff;

fn pixel(color: Color) -> Pixel {
    (color << 8 | 0xff).swap_bytes()
}

/// Scales all four bytes by `amount` / 256.
fn fade(pixel: Pixel, amount: u32) -> Pixel {
    let (even, odd) = ((pixel & EVEN_BYTES) * amount, (pixel >> 8 & EVEN_BYTES) * amount);
    even >> 8 & EVEN_BYTES | odd & !EVEN_BYTES
}

pub fn lerp(from: Pixel, to: Pixel, amount: u32) -> Pixel {
    fade(from, 256 - amount) + fade(to, amount)
}

fn over(under: &mut Pixel, pixel: Pixel) {
    match pixel >> 24 {
        0 => {}
        255 => *under = pixel,
        alpha => *under = (pixel + fade(*under, 256 - alpha)) | 0xff00_0000,
    }
}

#[derive(Clone, Default)]
pub struct Sprite {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

impl Sprite {
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Self {
        let premultiply = |&[r, g, b, a]: &[u8; 4]| {
            let scaled = |channel: u8| (u32::from(channel) * u32::from(a) / 255) as u8;
            u32::from_le_bytes([scaled(r), scaled(g), scaled(b), a])
        };
        let pixels: Vec<_> = bytes.as_chunks().0.iter().map(premultiply).collect();
        Self { width, height: pixels.len() / width, pixels }
    }

    fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }
}

/// Canvas pixels, less the right and bottom edges.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn width(&self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(&self) -> usize {
        (self.bottom - self.top) as usize
    }
}

/// An opaque picture of one area of the canvas. What is drawn outside it is dropped.
#[derive(Default)]
pub struct Raster {
    pub area: Area,
    pub pixels: Vec<Pixel>,
}

impl Raster {
    pub fn reset(&mut self, area: Area, color: Color) {
        self.area = area;
        self.pixels.clear();
        self.pixels.resize(area.width() * area.height(), pixel(color));
    }

    /// Visits the visible part of each row of `area`, with its offset in `area`.
    #[inline]
    fn each_row(&mut self, area: Area, mut visit: impl FnMut(usize, usize, &mut [Pixel])) {
        let (left, right) = (area.left.max(self.area.left), area.right.min(self.area.right));
        if left >= right {
            return;
        }
        for y in area.top.max(self.area.top)..area.bottom.min(self.area.bottom) {
            let start =
                (y - self.area.top) as usize * self.area.width() + (left - self.area.left) as usize;
            let row = &mut self.pixels[start..][..(right - left) as usize];
            visit((left - area.left) as usize, (y - area.top) as usize, row);
        }
    }

    #[inline]
    pub fn fill(&mut self, area: Area, color: Color, alpha: u32) {
        let pixel = fade(pixel(color), alpha);
        self.each_row(area, |_, _, row| row.iter_mut().for_each(|under| over(under, pixel)));
    }

    /// Draws the sprite stretched over `area`, with an opacity out of 256.
    pub fn draw(&mut self, sprite: &Sprite, area: Area, alpha: u32) {
        if (area.width(), area.height()) != (sprite.width, sprite.height) {
            return self.stretch(sprite, area, alpha);
        }
        self.each_row(area, |x, y, row| {
            let pairs = row.iter_mut().zip(&sprite.row(y)[x..]);
            match alpha {
                256 => pairs.for_each(|(under, &pixel)| over(under, pixel)),
                _ => pairs.for_each(|(under, &pixel)| over(under, fade(pixel, alpha))),
            }
        });
    }

    /// Bilinear, in 16.16 fixed point.
    fn stretch(&mut self, sprite: &Sprite, area: Area, alpha: u32) {
        let step_x = (sprite.width << 16) / area.width().max(1);
        let step_y = (sprite.height << 16) / area.height().max(1);
        let sample = |at: usize, step: usize, size: usize| {
            let centre = (at * step + step / 2).saturating_sub(1 << 15);
            (centre >> 16, ((centre >> 16) + 1).min(size - 1), (centre >> 8 & 0xff) as u32)
        };
        self.each_row(area, |first, y, row| {
            let (above, below, down) = sample(y, step_y, sprite.height);
            let (above, below) = (sprite.row(above), sprite.row(below));
            for (x, under) in (first..).zip(row) {
                let (left, right, across) = sample(x, step_x, sprite.width);
                let corners = [above[left], above[right], below[left], below[right]];
                // Most of a sprite is one flat colour.
                let pixel = match corners {
                    [a, b, c, d] if a == b && a == c && a == d => a,
                    [a, b, c, d] => lerp(lerp(a, b, across), lerp(c, d, across), down),
                };
                over(under, if alpha == 256 { pixel } else { fade(pixel, alpha) });
            }
        });
    }
}
