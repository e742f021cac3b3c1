//! A frame as a pure function of the board and a position in time, so that playing, rewinding and
//! exporting share one renderer. Position 2.5 is halfway through the third round.

mod activity;
pub mod art;
mod layout;
#[cfg(feature = "js-pages")]
pub mod marks;
pub mod motion;
mod pen;
pub mod raster;
pub mod sprite;

#[cfg(feature = "js-pages")]
pub use layout::Rulers;
pub use layout::{Layout, Viewport};
pub use pen::{Bake, Compositor, FIRST_KEY, Pen, Pose};

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::puzzle::Rules;
use crate::timeline::Timeline;
use activity::Activity;
use art::Figure;
use motion::Timetable;

/// How a puzzle is drawn.
pub trait Drawing: Rules {
    /// What is chosen once for a game, such as its pieces' colours.
    type Style;

    const TIMETABLE: Timetable;

    /// Whether a round also changes what is drawn below its active cells.
    const REACHES_DOWN: bool;

    /// The progress from which things above the active cells move too.
    fn reaches_up_at(round: &Self::Round) -> f32;

    fn style(&self) -> Self::Style;

    /// Visits the cells that the round is about. Nothing changes but in their columns.
    fn each_active(&self, round: &Self::Round, visit: &mut dyn FnMut(Cell));

    /// The numbers that the round's caption needs.
    fn facts(&self, round: &Self::Round) -> Vec<u32>;

    fn draw(&self, style: &Self::Style, moment: Moment<Self::Round>, pen: &mut Pen);

    /// For a still picture of the round: from where to where things move.
    #[cfg(feature = "js-pages")]
    fn moves(&self, round: &Self::Round) -> Vec<[Cell; 2]>;

    /// Draws any cells at rest, legal or not, as they would look in the game that starts here.
    #[cfg(feature = "js-pages")]
    fn draw_grid(&self, style: &Self::Style, grid: &Grid, pen: &mut Pen);
}

pub enum Moment<'a, Round> {
    Rest,
    /// With its progress, between 0 and 1.
    During(&'a Round, f32),
    Over,
}

/// A game of either puzzle, ready to draw.
pub trait Scene {
    fn scores(&self) -> &[usize];
    fn timetable(&self) -> Timetable;
    fn grid(&mut self, round: usize) -> Grid;
    /// See [`Drawing::facts`]. The first round is 1.
    fn facts(&mut self, round: usize) -> Vec<u32>;
    /// See [`Drawing::moves`].
    #[cfg(feature = "js-pages")]
    fn moves(&mut self, round: usize) -> Vec<[Cell; 2]>;
    /// The middle of what the last drawn round is about, as a row and a column.
    fn focus(&self) -> (f32, f32);

    /// Fills the compositor's raster. If the canvas still shows this round, only with what moves;
    /// otherwise with the whole board, and returns the indices to draw around it.
    fn draw(
        &mut self,
        position: f64,
        layout: &Layout,
        compositor: &mut Compositor,
        bake: Bake,
    ) -> Option<Vec<Figure>>;
    /// Fills the raster with these cells in place of the game.
    #[cfg(feature = "js-pages")]
    fn draw_grid(&mut self, grid: &Grid, layout: &Layout, compositor: &mut Compositor, bake: Bake);
    /// Makes the next frame a whole one.
    fn forget_canvas(&mut self);
}

pub fn scene_of<R: Drawing + 'static>(grid: Grid) -> Result<Box<dyn Scene>> {
    Ok(Box::new(GameScene::<R>::new(grid)?))
}

struct GameScene<R: Drawing> {
    timeline: Timeline<R>,
    style: R::Style,
    /// The round that follows the timeline's position.
    next: R::Round,
    activity: Activity,
    /// The round in mid-motion on the canvas, and its progress.
    on_canvas: Option<(usize, f32)>,
}

impl<R: Drawing> GameScene<R> {
    fn new(grid: Grid) -> Result<Self> {
        let activity = Activity::none(grid.height, grid.width);
        let start = R::new(grid)?;
        let style = start.style();
        let next = R::Round::default();
        let timeline = Timeline::new(start);
        let mut scene = Self { timeline, style, next, activity, on_canvas: None };
        scene.look_ahead();
        Ok(scene)
    }

    fn go_to(&mut self, round: usize) {
        if round != self.timeline.round() && self.timeline.seek(round).is_ok() {
            self.look_ahead();
        }
    }

    fn look_ahead(&mut self) {
        self.activity.clear();
        self.timeline.position().find(&mut self.next);
        self.timeline.position().each_active(&self.next, &mut |cell| self.activity.add(cell));
    }
}

impl<R: Drawing> Scene for GameScene<R> {
    fn scores(&self) -> &[usize] {
        self.timeline.scores()
    }

    fn timetable(&self) -> Timetable {
        R::TIMETABLE
    }

    fn grid(&mut self, round: usize) -> Grid {
        self.go_to(round);
        self.timeline.position().grid()
    }

    fn facts(&mut self, round: usize) -> Vec<u32> {
        self.go_to(round.saturating_sub(1));
        self.timeline.position().facts(&self.next)
    }

    #[cfg(feature = "js-pages")]
    fn moves(&mut self, round: usize) -> Vec<[Cell; 2]> {
        self.go_to(round.saturating_sub(1));
        self.timeline.position().moves(&self.next)
    }

    fn focus(&self) -> (f32, f32) {
        self.activity.middle()
    }

    fn draw(
        &mut self,
        position: f64,
        layout: &Layout,
        compositor: &mut Compositor,
        bake: Bake,
    ) -> Option<Vec<Figure>> {
        let rounds = self.timeline.rounds();
        let round = (position as usize).min(rounds);
        let progress = (position - round as f64) as f32;
        self.go_to(round);
        let moving = (round < rounds && progress > 0.0).then_some(round);
        let before = std::mem::replace(&mut self.on_canvas, moving.map(|round| (round, progress)));
        let furthest = before
            .filter(|&(round, _)| moving == Some(round))
            .map(|(_, before)| before.max(progress));
        let area = match furthest {
            Some(progress) => self.activity.area(
                layout,
                progress >= R::reaches_up_at(&self.next),
                R::REACHES_DOWN,
            ),
            None => layout.whole_area(),
        };
        let mut pen = compositor.pen(R::PUZZLE, layout, area, bake);
        let moment = match moving {
            Some(_) => Moment::During(&self.next, progress),
            None if round == rounds => Moment::Over,
            None => Moment::Rest,
        };
        if moving.is_some() {
            self.activity.draw_ticks(&mut pen);
        }
        self.timeline.position().draw(&self.style, moment, &mut pen);
        furthest.is_none().then(|| self.activity.indices(layout, moving.is_some()))
    }

    #[cfg(feature = "js-pages")]
    fn draw_grid(&mut self, grid: &Grid, layout: &Layout, compositor: &mut Compositor, bake: Bake) {
        self.go_to(0);
        self.forget_canvas();
        let mut pen = compositor.pen(R::PUZZLE, layout, layout.whole_area(), bake);
        self.timeline.position().draw_grid(&self.style, grid, &mut pen);
    }

    fn forget_canvas(&mut self) {
        self.on_canvas = None;
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
