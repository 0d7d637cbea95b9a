//! Painting a post's picture.

use base64ct::{Base64, Encoding};
use gloo_file::File;
use leptos::prelude::document;
use rules::share::{HEIGHT, Shape, WIDTH};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Paints the shapes as a PNG. It is synchronous because a share sheet opens only during the tap
/// that asked for it.
pub fn paint(shapes: &[Shape]) -> Option<File> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH);
    canvas.set_height(HEIGHT);
    let brush: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    brush.set_text_baseline("top");
    for shape in shapes {
        let [x, y, width, height] = [shape.x, shape.y, shape.width, shape.height].map(f64::from);
        brush.set_fill_style_str(shape.colour);
        brush.set_font(&format!(
            "700 {height}px Montserrat, Roboto, system-ui, sans-serif"
        ));
        match &shape.text {
            Some(text) => brush.fill_text_with_max_width(text, x, y, width).ok()?,
            None => brush.fill_rect(x, y, width, height),
        }
    }
    let png = Base64::decode_vec(canvas.to_data_url().ok()?.split_once(',')?.1).ok()?;
    Some(File::new_with_options(
        "palpite.png",
        png.as_slice(),
        Some("image/png"),
        None,
    ))
}
