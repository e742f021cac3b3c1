//! Puts a scene on a 2D context: figures as paths and text, and the raster as image data.

use crate::scene::art::{Art, Figure, Ink, Paint, WELL, opaque};
use crate::scene::raster::Raster;
use crate::scene::sprite::Sprite;
use crate::scene::{Bake, Compositor, Layout, Scene};
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

pub type Painted<T = ()> = Result<T, JsValue>;

/// Text is set at this size and scaled, which spares the build the code that formats floats.
const FONT_SIZE: f64 = 100.0;
const LETTER_FONT: &str = "800 100px system-ui,sans-serif";
const NUMBER_FONT: &str = "600 100px ui-monospace,Menlo,Consolas,monospace";
/// Half the height of a capital, which centres text better than any baseline that canvas offers.
const HALF_CAPITAL: f64 = 36.0;

thread_local! {
    static COMPOSITOR: RefCell<Compositor> = RefCell::default();
    static SPRITE_CANVAS: Painted<Context> = sprite_canvas();
}

/// Fills the raster, and returns the indices if the whole canvas is to be painted afresh.
type Compose<'a> = &'a mut dyn FnMut(&mut Compositor, Bake) -> Option<Vec<Figure>>;

pub fn paint_game(
    context: &Context,
    scene: &mut dyn Scene,
    position: f64,
    layout: &Layout,
) -> Painted {
    paint(context, layout, &mut |compositor, bake| scene.draw(position, layout, compositor, bake))
}

/// The figures are measured in cells from the board's corner.
#[cfg(feature = "js-pages")]
pub fn paint_over_board(context: &Context, figures: &[Figure], layout: &Layout) -> Painted {
    context.save();
    context.translate(layout.left.into(), layout.top.into())?;
    let painted = figures.iter().try_for_each(|figure| draw(context, figure, layout.cell.into()));
    context.restore();
    painted
}

pub fn paint(context: &Context, layout: &Layout, compose: Compose) -> Painted {
    let sprite_canvas = SPRITE_CANVAS.with(Clone::clone)?;
    let bake =
        |art: &Art| bake(&sprite_canvas, art).unwrap_or_else(|_| Sprite::from_rgba(1, &[0; 4]));
    COMPOSITOR.with_borrow_mut(|compositor| {
        if let Some(indices) = compose(compositor, &bake) {
            context.set_fill_style_str(&css(opaque(WELL)));
            context.fill_rect(
                0.0,
                0.0,
                layout.viewport.width.into(),
                layout.viewport.height.into(),
            );
            indices.iter().try_for_each(|figure| draw(context, figure, 1.0))?;
        }
        put(context, &compositor.raster)
    })
}

fn put(context: &Context, Raster { area, pixels }: &Raster) -> Painted {
    let bytes = bytemuck::cast_slice(pixels);
    let image = ImageData::new_with_u8_clamped_array(Clamped(bytes), area.width() as u32)?;
    context.put_image_data(&image, area.left.into(), area.top.into())
}

/// The hidden canvas on which sprites are drawn to be read back.
fn sprite_canvas() -> Painted<Context> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("no document")?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
    Ok(canvas
        .get_context_with_context_options("2d", &options)?
        .ok_or("no canvas")?
        .unchecked_into())
}

fn bake(sprite_canvas: &Context, art: &Art) -> Painted<Sprite> {
    let (width, height) = ((art.width * art.scale) as u32, (art.height * art.scale) as u32);
    let canvas = sprite_canvas.canvas().ok_or("no canvas")?;
    canvas.set_width(width);
    canvas.set_height(height);
    art.figures.iter().try_for_each(|figure| draw(sprite_canvas, figure, art.scale.into()))?;
    let image = sprite_canvas.get_image_data(0.0, 0.0, width.into(), height.into())?;
    Ok(Sprite::from_rgba(width as usize, &image.data()))
}

fn css(ink: Ink) -> String {
    let digit = |place: u32| char::from_digit(ink >> (4 * place) & 0xf, 16);
    std::iter::once('#').chain((0..8).rev().filter_map(digit)).collect()
}

fn draw(context: &Context, figure: &Figure, scale: f64) -> Painted {
    context.save();
    match figure {
        Figure::Outline { corners, radius, paint } => {
            context.scale(scale, scale)?;
            trace(context, corners, *radius)?;
            apply(context, paint);
        }
        #[cfg(feature = "js-pages")]
        Figure::Line { points, paint } => {
            context.scale(scale, scale)?;
            context.begin_path();
            points.iter().for_each(|&(x, y)| context.line_to(x.into(), y.into()));
            context.set_line_cap("round");
            context.set_line_join("round");
            apply(context, paint);
        }
        &Figure::Text { ref text, centre: (x, y), size, color, mono } => {
            let zoom = scale * f64::from(size) / FONT_SIZE;
            context.transform(zoom, 0.0, 0.0, zoom, f64::from(x) * scale, f64::from(y) * scale)?;
            context.set_font(if mono { NUMBER_FONT } else { LETTER_FONT });
            context.set_text_align("center");
            context.set_fill_style_str(&css(color));
            context.fill_text(text, 0.0, HALF_CAPITAL)?;
        }
    }
    context.restore();
    Ok(())
}

fn trace(context: &Context, corners: &[(f32, f32)], radius: f32) -> Painted {
    let corner = |index: usize| {
        let (x, y) = corners[index % corners.len()];
        (f64::from(x), f64::from(y))
    };
    let (first, second) = (corner(0), corner(1));
    context.begin_path();
    context.move_to((first.0 + second.0) / 2.0, (first.1 + second.1) / 2.0);
    for (turn, next) in (1..=corners.len()).map(|index| (corner(index), corner(index + 1))) {
        context.arc_to(turn.0, turn.1, next.0, next.1, radius.into())?;
    }
    context.close_path();
    Ok(())
}

fn apply(context: &Context, paint: &Paint) {
    let stroke = |ink: Ink, width: f32| {
        context.set_stroke_style_str(&css(ink));
        context.set_line_width(width.into());
        context.stroke();
    };
    match *paint {
        Paint::Fill(ink) => {
            context.set_fill_style_str(&css(ink));
            context.fill();
        }
        Paint::Stroke(ink, width) => stroke(ink, width),
        #[cfg(feature = "js-pages")]
        Paint::Dashes(ink, width) => {
            // An array of numbers is always a valid pattern.
            _ = context.set_line_dash(&js_sys::Array::of2(&0.15.into(), &0.1.into()));
            stroke(ink, width);
        }
        Paint::Hatch(ink) => {
            context.clip();
            context.begin_path();
            for along in (0..18).map(|line| f64::from(line) / 3.0) {
                context.move_to(along + 1.0, -1.0);
                context.line_to(-1.0, along + 1.0);
            }
            stroke(ink, 0.1);
        }
    }
}
