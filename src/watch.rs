use leptos::prelude::*;

/// Calls `refresh` soon after each change of what `track` reads. It subscribes to nothing itself.
pub fn watch(track: Box<dyn Fn()>, refresh: Box<dyn Fn()>) {
    Effect::watch(track, move |(), _, _| refresh(), false);
}
