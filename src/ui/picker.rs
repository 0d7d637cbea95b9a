use leptos::prelude::*;

use super::{keep_focus, live};

/// One choice among a few, all in view.
#[component]
pub fn Picker<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Send + 'static,
    on_pick: impl Fn(T) + Copy + Send + 'static,
) -> impl IntoView {
    let buttons = move || {
        let button = |&(option, ref name): &(T, String)| {
            let is_chosen = if chosen() == option { "true" } else { "false" };
            view! {
                <button aria-pressed=is_chosen on:click=move |_| on_pick(option)>
                    {name.clone()}
                </button>
            }
        };
        options.iter().map(button).collect_view()
    };
    view! {
        <div class="picker" role="group" aria-label=label on:mousedown=keep_focus>
            {live(buttons)}
        </div>
    }
}
