//! Effects. Leptos compiles each one apart, and through here all share one copy: 1 KB less with brotli.

use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::wasm_bindgen::JsCast;

/// `Effect::new`. The argument is `None` in the first run.
pub fn effect(run: Box<dyn Fn(Option<()>)>) {
    Effect::new(run);
}

/// Calls `refresh` soon after each change of what `track` reads. It subscribes to nothing itself.
pub fn watch(track: Box<dyn Fn()>, refresh: Box<dyn Fn()>) {
    effect(Box::new(move |earlier| {
        track();
        if earlier.is_some() {
            untrack(&refresh);
        }
    }));
}

/// `NodeRef::on_load`.
pub fn on_load<E>(element: NodeRef<E>, run: impl Fn(E::Output) + 'static)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    effect(Box::new(move |_| {
        if let Some(element) = element.get() {
            untrack(|| run(element));
        }
    }));
}
