//! Vector drawings, measured in cells, that the painter turns into sprites.

use crate::grid::Cell;

/// `0xRRGGBB`.
pub type Color = u32;
/// `0xRRGGBBAA`.
pub type Ink = u32;

pub const WELL: Color = 0x151824;
pub const SOCKET: Color = 0x1e2232;
pub const INDEX: Color = 0x8c93ad;
pub const ACCENT: Color = 0xffd76a;
pub const WHITE: Color = 0xffffff;
pub const DARK: Color = 0x12141f;

pub fn opaque(color: Color) -> Ink {
    translucent(color, 255)
}

pub fn translucent(color: Color, alpha: u8) -> Ink {
    color << 8 | u32::from(alpha)
}

pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    super::sprite::lerp(from, to, (amount * 256.0) as u32)
}

pub enum Paint {
    Fill(Ink),
    Stroke(Ink, f32),
    Hatch(Ink),
    #[cfg(feature = "js-pages")]
    Dashes(Ink, f32),
}

pub enum Figure {
    /// A polygon with rounded corners.
    Outline {
        corners: Vec<(f32, f32)>,
        radius: f32,
        paint: Paint,
    },
    #[cfg(feature = "js-pages")]
    Line {
        points: Vec<(f32, f32)>,
        paint: Paint,
    },
    Text {
        text: String,
        centre: (f32, f32),
        size: f32,
        color: Ink,
        mono: bool,
    },
}

impl Figure {
    pub fn pill((x, y): (f32, f32), width: f32, height: f32, ink: Ink) -> Self {
        let (across, down) = (width / 2.0, height / 2.0);
        let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let corners = corners.iter().map(|(dx, dy)| (x + dx * across, y + dy * down)).collect();
        Self::Outline { corners, radius: down.min(across), paint: Paint::Fill(ink) }
    }
}

pub struct Art {
    pub width: f32,
    pub height: f32,
    pub figures: Vec<Figure>,
    /// Device pixels to a cell.
    pub scale: f32,
    /// The cells that outlines go around.
    cells: Vec<Cell>,
}

impl Art {
    /// A blank drawing around some joined cells, given in reading order.
    pub fn around(cells: &[Cell], scale: f32) -> Self {
        let reach =
            |side: fn(&Cell) -> usize| cells.iter().map(side).max().unwrap_or(0) as f32 + 1.0;
        let (height, width) = (reach(|cell| cell.0), reach(|cell| cell.1));
        Self { width, height, figures: Vec::new(), scale, cells: cells.to_vec() }
    }

    pub fn rectangle(rows: usize, cols: usize, scale: f32) -> Self {
        let cells: Vec<_> = (0..rows * cols).map(|index| (index / cols, index % cols)).collect();
        Self::around(&cells, scale)
    }

    pub fn socket(scale: f32) -> Self {
        Self::rectangle(1, 1, scale).outline(0.03, Paint::Fill(opaque(SOCKET)))
    }

    pub fn hole(scale: f32) -> Self {
        let art = Self::rectangle(1, 1, scale);
        let width = art.snap(0.035);
        art.outline(0.06, Paint::Stroke(opaque(ACCENT), width))
    }

    /// A length as a whole number of pixels, at least one, so that edges are sharp.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.scale + 0.5).floor().max(1.0) / self.scale
    }

    /// Adds the cells' outline, drawn in by `inset` from the face of a tile.
    pub fn outline(self, inset: f32, paint: Paint) -> Self {
        self.layer([inset; 3], paint)
    }

    /// Adds a raised face, with a light top edge and a darker lip.
    pub fn bevel(self, color: Color) -> Self {
        let fill = |toward, amount| Paint::Fill(opaque(mix(color, toward, amount)));
        let lip = if self.scale < 8.0 { 0.0 } else { self.snap(0.075) };
        let edge = if self.scale < 16.0 { 0.0 } else { self.snap(0.03) };
        self.layer([0.0; 3], fill(DARK, 0.3))
            .layer([0.0, 0.0, lip], fill(WHITE, 0.45))
            .layer([0.0, edge, lip], fill(WHITE, 0.0))
    }

    pub fn pill(mut self, centre: (f32, f32), width: f32, height: f32, ink: Ink) -> Self {
        self.figures.push(Figure::pill(centre, width, height, ink));
        self
    }

    pub fn text(
        mut self,
        text: String,
        centre: (f32, f32),
        size: f32,
        color: Ink,
        mono: bool,
    ) -> Self {
        self.figures.push(Figure::Text { text, centre, size, color, mono });
        self
    }

    fn layer(mut self, insets: [f32; 3], paint: Paint) -> Self {
        let radius = (0.18 - insets[0] / 2.0).max(0.08);
        self.figures.push(Figure::Outline { corners: self.corners(insets), radius, paint });
        self
    }

    /// Walks clockwise round the cells, moving each corner inwards by the gap and the insets.
    pub fn corners(&self, [side, top, bottom]: [f32; 3]) -> Vec<(f32, f32)> {
        let gap = self.snap(0.08) * self.scale;
        let (before, after) = ((gap / 2.0).floor() / self.scale, (gap / 2.0).ceil() / self.scale);
        let start = (self.cells[0].1 as i32, self.cells[0].0 as i32);
        let mut at = start;
        let mut heading = (1, 0);
        let mut corners = Vec::new();
        loop {
            at = (at.0 + heading.0, at.1 + heading.1);
            let right = (-heading.1, heading.0);
            let filled = |side: i32| {
                let col = at.0 + (heading.0 + side * right.0 - 1) / 2;
                let row = at.1 + (heading.1 + side * right.1 - 1) / 2;
                self.cells.contains(&(row as usize, col as usize))
            };
            let next = match (filled(-1), filled(1)) {
                (true, _) => (-right.0, -right.1),
                (false, true) => continue,
                (false, false) => right,
            };
            let x = if right.0 - next.1 > 0 { before + side } else { -after - side };
            let y = if right.1 + next.0 > 0 { before + top } else { -after - bottom };
            corners.push((at.0 as f32 + x, at.1 as f32 + y));
            heading = next;
            if at == start {
                return corners;
            }
        }
    }
}
