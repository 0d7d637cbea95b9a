//! `assets/frames/` is what the page shows until the wasm starts. It is the components' own HTML,
//! and this test keeps it so. `UPDATE_FRAMES=1 cargo test frames` writes it again.

use std::{env, fs};

use leptos::prelude::*;

use crate::number::{NumberGame, NumberState};
use crate::platform::Fake;
use crate::services::Services;
use crate::testing::native::start_runtime;
use crate::word::{WordGame, WordRoute, WordState};

#[test]
fn the_static_frames_are_the_games_while_they_load() {
    start_runtime();
    let services = Services::new(Fake::new());
    let (number, word) =
        (NumberState::new(services), WordState::new(services, WordRoute::parse("")));

    for (name, html) in [
        ("number", view! { <NumberGame state=number /> }.to_html()),
        ("word", view! { <WordGame state=word /> }.to_html()),
    ] {
        // Leptos marks the places of dynamic parts, and stands a space in for empty text.
        let html = html.replace("<!>", "").replace("> <", "><") + "\n";
        let path = format!("{}/assets/frames/{name}.html", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("UPDATE_FRAMES").is_some() {
            fs::write(&path, &html).unwrap();
        }
        assert!(
            fs::read_to_string(&path).unwrap() == html,
            "run UPDATE_FRAMES=1 cargo test frames"
        );
    }
}
