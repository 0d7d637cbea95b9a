use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::wasm_bindgen::JsCast;

/// Calls `refresh` soon after each change of what `track` reads. It subscribes to nothing itself.
pub fn watch(track: Box<dyn Fn()>, refresh: Box<dyn Fn()>) {
    Effect::watch(track, move |(), _, _| refresh(), false);
}

/// `NodeRef::on_load`, compiled once for all its uses: 0.4 KB less with brotli.
pub fn on_load<E>(element: NodeRef<E>, run: impl Fn(E::Output) + 'static)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    fn effect(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    effect(Box::new(move || {
        if let Some(element) = element.get() {
            untrack(|| run(element));
        }
    }));
}
