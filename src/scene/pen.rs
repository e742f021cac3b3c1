//! What a puzzle's look draws with: sprites and flat fills, placed by row and column.

use super::art::{Art, Color, WELL};
use super::layout::Layout;
use super::raster::{Area, Raster};
use super::sprite::Sprite;
use crate::puzzle::Puzzle;

/// Sprites of other sizes are dropped past this many pixels.
const CACHED_PIXELS: usize = 2 << 20;
const CACHED_SIZES: usize = 16;
const SOCKET_KEY: usize = 0;
const HOLE_KEY: usize = 1;
/// A look numbers its own sprites from here.
pub const FIRST_KEY: usize = 2;

/// Turns a drawing into pixels. Only the browser can, because drawings hold text.
pub type Bake<'a> = &'a dyn Fn(&Art) -> Sprite;

/// The raster and the sprites, which all the players on a page share.
#[derive(Default)]
pub struct Compositor {
    pub raster: Raster,
    atlases: Vec<Atlas>,
}

struct Atlas {
    made_for: (Puzzle, f32, f32),
    sprites: Vec<Sprite>,
}

impl Compositor {
    pub fn pen<'a>(
        &'a mut self,
        puzzle: Puzzle,
        layout: &Layout,
        area: Area,
        bake: Bake<'a>,
    ) -> Pen<'a> {
        let made_for = (puzzle, layout.cell, layout.viewport.ratio);
        let index = self.atlases.iter().position(|atlas| atlas.made_for == made_for);
        let index = index.unwrap_or_else(|| {
            let sprites = self.atlases.iter().flat_map(|atlas| &atlas.sprites);
            let pixels: usize = sprites.map(|sprite| sprite.pixels.len()).sum();
            if pixels > CACHED_PIXELS || self.atlases.len() == CACHED_SIZES {
                self.atlases.clear();
            }
            self.atlases.push(Atlas { made_for, sprites: Vec::new() });
            self.atlases.len() - 1
        });
        self.raster.reset(area, WELL);
        let sprites = &mut self.atlases[index].sprites;
        Pen { layout: *layout, raster: &mut self.raster, sprites, posed: Vec::new(), bake }
    }
}

/// Scales are about the sprite's centre.
#[derive(Clone, Copy)]
pub struct Pose {
    pub scale_x: f32,
    pub scale_y: f32,
    pub alpha: f32,
    /// How far towards white.
    pub flash: f32,
}

impl Pose {
    pub const STILL: Self = Self::new(1.0, 1.0);

    pub const fn new(scale: f32, alpha: f32) -> Self {
        Self { scale_x: scale, scale_y: scale, alpha, flash: 0.0 }
    }
}

pub struct Pen<'a> {
    pub layout: Layout,
    raster: &'a mut Raster,
    sprites: &'a mut Vec<Sprite>,
    /// Tiles pop and land together, so this frame's posed sprites are kept for reuse.
    posed: Vec<([usize; 4], Sprite)>,
    bake: Bake<'a>,
}

impl Pen<'_> {
    /// If not, cells are too small for sprites, and a look draws them with [`Pen::dot`].
    pub fn is_detailed(&self) -> bool {
        self.layout.is_detailed()
    }

    /// The columns that this frame can show.
    pub fn columns(&self) -> std::ops::Range<usize> {
        let col = |x: i32| (x as f32 - self.layout.left) / self.layout.cell;
        let Area { left, right, .. } = self.raster.area;
        (col(left) - 1.0) as usize..((col(right) + 2.0) as usize).min(self.layout.cols)
    }

    #[inline]
    fn point(&self, row: f32, col: f32) -> (i32, i32) {
        let Layout { left, top, cell, .. } = self.layout;
        ((left + col * cell + 0.5).floor() as i32, (top + row * cell + 0.5).floor() as i32)
    }

    /// Draws a sprite with its top left at `(row, col)`. `key` stands for its `art`.
    pub fn stamp(
        &mut self,
        key: usize,
        (row, col): (f32, f32),
        pose: Pose,
        art: &dyn Fn(f32) -> Art,
    ) {
        if pose.alpha <= 0.0 {
            return;
        }
        if self.sprites.len() <= key {
            self.sprites.resize_with(key + 1, Sprite::default);
        }
        if self.sprites[key].width == 0 {
            self.sprites[key] = (self.bake)(&art(self.layout.cell));
        }
        let sprite = &self.sprites[key];
        let (x, y) = self.point(row, col);
        let growth =
            |size: usize, scale: f32| (size as f32 * (scale - 1.0) / 2.0 + 0.5).floor() as i32;
        let (wider, taller) =
            (growth(sprite.width, pose.scale_x), growth(sprite.height, pose.scale_y));
        let (width, height) = (sprite.width as i32 + 2 * wider, sprite.height as i32 + 2 * taller);
        let left = x - wider;
        let top = y - taller;
        let shown = self.raster.area;
        if width < 1
            || height < 1
            || top >= shown.bottom
            || top + height <= shown.top
            || left >= shown.right
            || left + width <= shown.left
        {
            return;
        }
        let width = width as usize;
        let height = height as usize;
        let flash = (pose.flash * 256.0) as u32;
        let wanted = [key, width, height, flash as usize];
        let sprite = if (wider, taller, flash) == (0, 0, 0) {
            sprite
        } else if let Some(index) = self.posed.iter().position(|(made, _)| *made == wanted) {
            &self.posed[index].1
        } else {
            self.posed.push((wanted, sprite.posed(width, height, flash)));
            &self.posed[self.posed.len() - 1].1
        };
        self.raster.draw(sprite, (left, top), (pose.alpha * 256.0) as u32);
    }

    pub fn socket(&mut self, row: usize, col: usize) {
        self.stamp(SOCKET_KEY, (row as f32, col as f32), Pose::STILL, &Art::socket);
    }

    /// Where something has just gone from.
    pub fn hole(&mut self, (row, col): (usize, usize), alpha: f32) {
        self.stamp(HOLE_KEY, (row as f32, col as f32), Pose::new(1.0, alpha), &Art::hole);
    }

    /// Fills from the first row and column to the second, and at least a pixel.
    #[inline]
    pub fn fill(&mut self, rows: (f32, f32), cols: (f32, f32), color: Color, alpha: f32) {
        let (left, top) = self.point(rows.0, cols.0);
        let (right, bottom) = self.point(rows.1, cols.1);
        let area = Area { left, top, right: right.max(left + 1), bottom: bottom.max(top + 1) };
        self.raster.fill(area, color, (alpha * 256.0) as u32);
    }

    /// One cell as a flat colour. The largest boards call this 262,144 times a frame.
    #[inline(always)]
    pub fn dot(&mut self, row: f32, col: f32, color: Color) {
        let Layout { left, top, cell, .. } = self.layout;
        let (x, y) = (left + 0.5 + col * cell, top + 0.5 + row * cell);
        let size = if cell < 1.0 { 1.0 } else { cell };
        self.raster.dot(
            Area {
                left: x as i32,
                top: y as i32,
                right: (x + size) as i32,
                bottom: (y + size) as i32,
            },
            color,
        );
    }
}
