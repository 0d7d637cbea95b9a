use leptos::prelude::*;

use super::{aria, keep_focus};

/// One choice among a few, all in view.
#[component]
pub fn Picker<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Copy + Send + 'static,
    on_pick: impl Fn(T) + Copy + Send + 'static,
) -> impl IntoView {
    let button = |(option, name): (T, String)| {
        view! {
            <button aria-pressed=move || aria(chosen() == option) on:click=move |_| on_pick(option)>
                {name}
            </button>
        }
    };
    view! {
        <div class="picker" role="group" aria-label=label on:mousedown=keep_focus>
            {options.into_iter().map(button).collect_view()}
        </div>
    }
}
