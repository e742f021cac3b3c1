//! Small pictures, and the arithmetic on their pixels.

/// The bytes R, G, B, A in memory order, with the colour premultiplied by the alpha.
pub type Pixel = u32;

const EVEN_BYTES: u32 = 0x00ff_00ff;

/// Scales all four bytes by `amount` / 256.
pub fn fade(pixel: Pixel, amount: u32) -> Pixel {
    let (even, odd) = ((pixel & EVEN_BYTES) * amount, (pixel >> 8 & EVEN_BYTES) * amount);
    even >> 8 & EVEN_BYTES | odd & !EVEN_BYTES
}

/// Mixes the colours, and keeps the first one's alpha.
pub fn lerp(from: Pixel, to: Pixel, amount: u32) -> Pixel {
    (fade(from, 256 - amount) + fade(to, amount)) & 0x00ff_ffff | from & 0xff00_0000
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
            let row = &pixels[y * width..][..width];
            let mut x = 0;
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

    /// Scaled by nearest pixel, which is cheap and does not show in motion, and whitened by
    /// `flash` / 256.
    pub fn posed(&self, width: usize, height: usize, flash: u32) -> Self {
        let nearest = |at: usize, from: usize, to: usize| (2 * at + 1) * from / (2 * to);
        let columns: Vec<_> = (0..width).map(|x| nearest(x, self.width, width)).collect();
        let mut pixels = vec![0; width * height];
        let mut last = (0, 0);
        for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
            let source = &self.pixels[nearest(y, self.height, height) * self.width..];
            for (pixel, &x) in row.iter_mut().zip(&columns) {
                // Most pixels repeat the one before.
                if source[x] != last.0 {
                    last = (source[x], lerp(source[x], (source[x] >> 24) * 0x0101_0101, flash));
                }
                *pixel = last.1;
            }
        }
        Self::new(width, height, pixels)
    }
}
