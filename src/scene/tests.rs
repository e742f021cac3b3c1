use super::art::{Art, Paint};
use super::sprite::Sprite;
use super::*;
use crate::blockgame::rules::Field;
use crate::generate::{Recipe, generate};
use crate::puzzle::Puzzle;
use crate::tests::{any_board, seeded};
use crate::with_rules;
use proptest::prelude::*;
use proptest::sample::select;

/// Stands in for the browser: the bounding box of the drawing's last outline, in its colour.
fn bake(art: &Art) -> Sprite {
    let (width, height) = ((art.width * art.scale) as usize, (art.height * art.scale) as usize);
    let mut pixels = vec![0; width * height * 4];
    if let Some(Figure::Outline { corners, paint, .. }) =
        art.figures.iter().rfind(|figure| matches!(figure, Figure::Outline { .. }))
    {
        let (Paint::Fill(ink) | Paint::Stroke(ink, _) | Paint::Dashes(ink, _) | Paint::Hatch(ink)) =
            paint;
        for (at, pixel) in pixels.chunks_mut(4).enumerate() {
            let (x, y) = ((at % width) as f32 / art.scale, (at / width) as f32 / art.scale);
            if corners.iter().any(|c| c.0 <= x && c.1 <= y)
                && corners.iter().any(|c| c.0 > x && c.1 > y)
            {
                pixel.copy_from_slice(&ink.to_be_bytes());
            }
        }
    }
    Sprite::from_rgba(width, &pixels)
}

fn stage(puzzle: Puzzle, grid: Grid) -> Result<Box<dyn Scene>> {
    with_rules!(puzzle, R => scene_of::<R>(grid))
}

fn paint(scene: &mut dyn Scene, position: f64, layout: &Layout, canvas: &mut [u32]) {
    let mut compositor = Compositor::default();
    scene.draw(position, layout, &mut compositor, &bake);
    let area = compositor.raster.area;
    for (y, row) in (area.top..).zip(compositor.raster.pixels.chunks(area.width())) {
        canvas[(y * 256 + area.left) as usize..][..row.len()].copy_from_slice(row);
    }
}

#[test]
fn redrawing_only_what_moves_gives_the_same_picture() {
    let floating = crate::parse::plain::read("AB../AA.B/..../.AB.", None).unwrap();
    let boards = prop_oneof![5 => any_board(), 1 => Just(floating)];
    seeded::check(30, (boards, select(&[256.0, 256.0, 70.0][..])), |((puzzle, grid), side)| {
        let layout = Layout::new(
            Viewport { width: side, height: side, ratio: 1.0 },
            grid.height,
            grid.width,
        );
        let [mut playing, mut afresh] = [0; 2].map(|_| stage(puzzle, grid.clone()).unwrap());
        let mut built_up = vec![0; 256 * 256];
        let mut whole = vec![0; 256 * 256];
        for frame in (0..40).chain((0..40).rev()) {
            let position = f64::from(frame) * 0.057;
            afresh.forget_canvas();
            paint(&mut *playing, position, &layout, &mut built_up);
            paint(&mut *afresh, position, &layout, &mut whole);
            assert!(built_up == whole, "{grid:?} at {position}");
        }
        Ok(())
    });
}

#[test]
fn any_board_can_be_drawn_on_any_canvas() {
    seeded::check(16, any_board(), |(puzzle, grid)| {
        let mut scene = stage(puzzle, grid.clone()).unwrap();
        for (width, height, ratio) in
            [(1.0, 1.0, 1.0), (3000.0, 2.0, 3.0), (40.0, 900.0, 0.25), (333.0, 217.0, 1.25)]
        {
            let layout = Layout::new(Viewport { width, height, ratio }, grid.height, grid.width);
            let mut compositor = Compositor::default();
            for position in [0.0, 0.2, 0.5, 0.6, 0.9, 1e9] {
                scene.draw(position, &layout, &mut compositor, &bake);
                assert!(!compositor.raster.pixels.is_empty());
            }
        }
        Ok(())
    });
}

#[test]
fn touching_pieces_never_share_a_colour() {
    let recipe = Recipe { height: 60, width: 60, count: 900, long_chain: false };
    // These ids all ask for the same colour.
    let mut grid = generate(Puzzle::BlockGame, recipe, 1).unwrap();
    grid.cells.iter_mut().for_each(|id| *id *= 11);
    let field = Field::new(grid.clone()).unwrap();
    let colors = field.style();
    let beside = grid
        .positions()
        .flat_map(|(row, col)| [((row, col), (row + 1, col)), ((row, col), (row, col + 1))]);
    let pairs: Vec<_> = beside
        .filter_map(|(a, b)| field.piece_at(a).zip(field.piece_at(b)))
        .filter(|(a, b)| a != b)
        .collect();
    assert!(pairs.len() > 500);
    assert!(pairs.iter().all(|&(a, b)| colors[a] != colors[b]));
}

#[test]
fn any_grid_can_be_drawn_and_the_start_looks_as_the_game_does() {
    let junk = proptest::collection::vec(prop_oneof![0..100u32, any::<u32>()], 256);
    seeded::check(30, (any_board(), junk), |((puzzle, grid), junk)| {
        let viewport = Viewport { width: 256.0, height: 256.0, ratio: 1.0 };
        let layout = Layout::new(viewport, grid.height, grid.width);
        let mut scene = stage(puzzle, grid.clone()).unwrap();
        let mut compositor = Compositor::default();
        let illegal = Grid::from_fn(grid.height, grid.width, |(row, col)| junk[row * 16 + col]);
        scene.draw_grid(&illegal, &layout, &mut compositor, &bake);
        scene.draw_grid(&grid, &layout, &mut compositor, &bake);
        let as_grid = compositor.raster.pixels.clone();
        scene.draw(0.0, &layout, &mut compositor, &bake);
        // Only a game shows what blocks a gap.
        let is_blocked = |field: Field| {
            let mut gaps = field.remaining().flat_map(|(_, piece)| piece.gaps());
            gaps.any(|gap| field.blocker(gap, |_| true).is_some())
        };
        let shows_more = puzzle == Puzzle::BlockGame && Field::new(grid).is_ok_and(is_blocked);
        prop_assert_eq!(as_grid != compositor.raster.pixels, shows_more);
        Ok(())
    });
}
