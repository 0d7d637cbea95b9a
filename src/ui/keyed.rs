//! Views whose text changes.
//!
//! A browser that translates the page swaps our text nodes for its own, and Leptos would go on
//! writing to the old ones. So text that changes gets a new element, which is translated in its
//! turn. Under `translate="no"`, a plain closure will do.

use leptos::prelude::*;

/// Like `<ShowLet>`, but it builds `children` anew when the value changes, state and all.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    // A memo would do the same, but its code is compiled again for each type of value.
    let latest = StoredValue::new(None);
    let has_changed = move || {
        let value = value();
        let mut latest = latest.write_value();
        std::mem::replace(&mut *latest, value) != *latest
    };
    rebuilt_on_change(
        ViewFn::from(move || latest.get_value().map(&children)),
        Box::new(has_changed),
    )
}

/// A closure would update its elements in place. `<For>` replaces an item whose key has changed.
fn rebuilt_on_change(
    view: ViewFn,
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
) -> impl IntoView {
    let version =
        Memo::new(move |last: Option<&usize>| last.unwrap_or(&0) + usize::from(has_changed()));
    view! {
        <For
            each=move || [version.get()]
            key=|version| *version
            children=move |_| untrack(|| view.run())
        />
    }
}

/// Text that follows a signal. Empty text renders no element, so the parent can match `:empty`.
#[component]
pub fn Text(#[prop(into)] text: TextProp) -> impl IntoView {
    let unless_empty = move || Some(text.get()).filter(|text| !text.is_empty());
    view! {
        <Keyed value=unless_empty let:text>
            <span>{text.to_string()}</span>
        </Keyed>
    }
}
