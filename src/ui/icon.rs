//! Line drawings, each a path in a 24 x 24 box.

use leptos::prelude::*;

pub const BACKSPACE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
pub const CHART: &str = "M5 20v-7M12 20V4M19 20V9";
pub const CHECK: &str = "m5 13 4 4L19 7";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const EXPAND: &str = "m7 10 5 5 5-5";
pub const HELP: &str = "M8 8.5a4 4 0 1 1 6 3.4c-1.2.7-2 1.4-2 3.1M12 19.5v.1";
pub const LAMP: &str = "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21.5h4";
pub const NEXT: &str = "m9 5 7 7-7 7";
pub const PENCIL: &str = "m4 20 1-5L16.5 3.5l4 4L9 19zM14 6l4 4";
pub const PREVIOUS: &str = "m15 5-7 7 7 7";
pub const REFRESH: &str = "M19.5 15A8 8 0 1 1 18 6.7L20 9M20 4v5h-5";
pub const SHARE: &str = "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7";
pub const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

/// Opens a dialog.
#[component]
pub fn IconButton(
    path: &'static str,
    label: &'static str,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    view! {
        <button
            class="tool"
            aria-label=label
            title=label
            aria-haspopup="dialog"
            on:click=move |_| on_press()
        >
            <Icon path />
        </button>
    }
}

/// A button that sets `value` to `next`, if there is one. It uses `aria-disabled` because
/// `disabled` would drop the focus after the last step.
#[component]
pub fn Arrow<T: Send + Sync + 'static>(
    path: &'static str,
    label: &'static str,
    value: RwSignal<T>,
    next: impl Fn() -> Option<T> + Copy + Send + 'static,
) -> impl IntoView {
    let step = move |_| {
        if let Some(next) = next() {
            value.set(next);
        }
    };
    view! {
        <button
            class="tool"
            aria-label=label
            aria-disabled=move || super::aria(next().is_none())
            on:click=step
        >
            <Icon path />
        </button>
    }
}
