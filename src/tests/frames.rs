//! `assets/frames/` is what the page shows until the wasm starts. It is the components' own HTML,
//! and this test keeps it so. `UPDATE_FRAMES=1 cargo test frames` writes it again.

use std::{env, fs};

use leptos::prelude::*;

use crate::number::{NumberGame, NumberState};
use crate::platform::Fake;
use crate::services::Services;
use crate::testing::native::start_runtime;
use crate::word::{WordGame, WordState};

#[test]
fn the_static_frames_are_the_games_while_they_load() {
    start_runtime();
    let number = NumberState::new(Services::new(Fake::new("#/")));
    let word = |hash| {
        let state = WordState::new(Services::new(Fake::new(hash)));
        view! { <WordGame state /> }.to_html()
    };
    for (name, html) in [
        ("number", view! { <NumberGame state=number /> }.to_html()),
        ("word-1", word("#/palavra")),
        ("word-2", word("#/palavra/2")),
        ("word-4", word("#/palavra/4")),
    ] {
        // Leptos marks the places of dynamic parts, and stands a space in for empty text.
        let html = html.replace("<!>", "").replace("> <", "><") + "\n";
        // A frame has no use for ids, and the real game looks its own up while the frame is there.
        let parts = html.split(" id=\"").enumerate();
        let html: String = parts
            .map(|(index, part)| if index == 0 { part } else { part.split_once('"').unwrap().1 })
            .collect();
        let path = format!("{}/assets/frames/{name}.html", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("UPDATE_FRAMES").is_some() {
            fs::write(&path, &html).unwrap();
        }
        let is_current = fs::read_to_string(&path).unwrap() == html;
        assert!(is_current, "run UPDATE_FRAMES=1 cargo test frames");
    }
}
