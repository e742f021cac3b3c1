//! Small pictures, and the arithmetic on their pixels.

/// The bytes R, G, B, A in memory order, with the colour premultiplied by the alpha.
pub type Pixel = u32;

const EVEN_BYTES: u32 = 0x00ff_00ff;

/// Scales all four bytes by `amount` / 256.
pub fn fade(pixel: Pixel, amount: u32) -> Pixel {
    let (even, odd) = ((pixel & EVEN_BYTES) * amount, (pixel >> 8 & EVEN_BYTES) * amount);
    even >> 8 & EVEN_BYTES | odd & !EVEN_BYTES
}

pub fn lerp(from: Pixel, to: Pixel, amount: u32) -> Pixel {
    if from == to { from } else { fade(from, 256 - amount) + fade(to, amount) }
}

#[derive(Default)]
pub struct Sprite {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
    /// All that is not transparent, so that drawing can copy most of it and skip the rest.
    pub runs: Vec<Run>,
}

pub struct Run {
    pub x: usize,
    pub y: usize,
    pub length: usize,
    pub opaque: bool,
}

impl Sprite {
    fn new(width: usize, height: usize, pixels: Vec<Pixel>) -> Self {
        // 0 for transparent, 1 for translucent, 2 for opaque.
        let kind = |pixel: Pixel| u8::from(pixel >> 24 > 0) + u8::from(pixel >> 24 == 255);
        let mut runs = Vec::new();
        for y in 0..height {
            let (row, mut x) = (&pixels[y * width..][..width], 0);
            while x < width {
                let length =
                    row[x..].iter().take_while(|&&pixel| kind(pixel) == kind(row[x])).count();
                if kind(row[x]) > 0 {
                    runs.push(Run { x, y, length, opaque: kind(row[x]) == 2 });
                }
                x += length;
            }
        }
        Self { width, height, pixels, runs }
    }

    pub fn from_rgba(width: usize, bytes: &[u8]) -> Self {
        let premultiply = |&[r, g, b, a]: &[u8; 4]| {
            fade(u32::from_le_bytes([r, g, b, 0]), u32::from(a) + 1) | u32::from(a) << 24
        };
        let pixels = bytes.as_chunks().0.iter().map(premultiply).collect();
        Self::new(width, bytes.len() / 4 / width, pixels)
    }

    /// Bilinear, in 16.16 fixed point.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let (step_x, step_y) = ((self.width << 16) / width, (self.height << 16) / height);
        let sample = |at: usize, step: usize, size: usize| {
            let centre = (at * step + step / 2).saturating_sub(1 << 15);
            (centre >> 16, ((centre >> 16) + 1).min(size - 1), (centre >> 8 & 0xff) as u32)
        };
        let (mut pixels, mut blended) = (vec![0; width * height], vec![0; self.width]);
        for y in 0..height {
            let (above, below, down) = sample(y, step_y, self.height);
            let rows =
                self.pixels[above * self.width..].iter().zip(&self.pixels[below * self.width..]);
            for (pixel, (&above, &below)) in blended.iter_mut().zip(rows) {
                *pixel = lerp(above, below, down);
            }
            for (x, pixel) in pixels[y * width..][..width].iter_mut().enumerate() {
                let (left, right, across) = sample(x, step_x, self.width);
                *pixel = lerp(blended[left], blended[right], across);
            }
        }
        Self::new(width, height, pixels)
    }
}
