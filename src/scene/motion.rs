//! Time within a round, which has three phases of equal length.

/// The moments of a round, as its progress. The player, the tools and the exports all go by these.
#[derive(Clone, Copy)]
pub struct Timetable {
    /// The picture that stands for each phase: find, clear and fall, whichever order they come in.
    pub stills: [f64; 3],
    /// The picture that shows most about the round. Until then, every cell is where it was.
    pub key: f64,
    /// When its cells vanish, and its points count.
    pub scored: f64,
}

/// How far `progress` is from `start` to `end`, between 0 and 1.
pub fn between(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

/// The progress of each phase.
pub fn phases(progress: f32) -> [f32; 3] {
    [0.0, 1.0, 2.0].map(|phase| between(progress * 3.0, phase, phase + 1.0))
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress) * (1.0 - progress)
}

/// Up from 0 to 1 and back.
pub fn bump(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
