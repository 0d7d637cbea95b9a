//! Views whose text changes.
//!
//! A browser that translates the page swaps our text nodes for its own, and Leptos would go on
//! writing to the old ones. So changing text gets a new element, which is translated in its turn.
//! Only under `translate="no"` may a closure stand for text.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

/// Shows `children` while there is a value, and builds them anew whenever it changes.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + 'static,
    V: IntoView + 'static,
{
    let latest = Arc::new(Mutex::new(None));
    let shown = latest.clone();
    let has_changed = move || {
        let value = value();
        latest.lock().is_ok_and(|mut latest| std::mem::replace(&mut *latest, value) != *latest)
    };
    let draw =
        move || Some(children(shown.lock().ok().and_then(|value| value.clone())?).into_any());
    versions(Box::new(has_changed), Arc::new(draw))
}

/// The part of [`Keyed`] that is the same for every type, and so is compiled once.
fn versions(
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
    draw: Arc<dyn Fn() -> Option<AnyView> + Send + Sync>,
) -> AnyView {
    let version =
        Memo::new(move |last: Option<&usize>| last.unwrap_or(&0) + usize::from(has_changed()));
    view! {
        <For
            each=move || [version.get()]
            key=|version| *version
            children=move |_| untrack(|| draw())
        />
    }
    .into_any()
}

/// Text that follows a signal. While it is empty, so is its parent.
#[component]
pub fn Text<S: Into<String>>(text: impl Fn() -> S + Send + Sync + 'static) -> impl IntoView {
    fn span(text: Box<dyn Fn() -> String + Send + Sync>) -> impl IntoView {
        view! {
            <Keyed value=move || Some(text()).filter(|text| !text.is_empty()) let:text>
                <span>{text}</span>
            </Keyed>
        }
    }
    span(Box::new(move || text().into()))
}
