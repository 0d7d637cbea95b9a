use leptos::prelude::*;

/// One choice among a few, all in view.
#[component]
pub fn Picker(
    label: &'static str,
    options: &'static [&'static str],
    chosen: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let option = move |(index, &name)| {
        view! {
            <button
                aria-pressed=move || if chosen.get() == index { "true" } else { "false" }
                on:click=move |_| on_pick.run(index)
            >
                {name}
            </button>
        }
    };

    view! {
        <div class="picker" role="group" aria-label=label>
            {options.iter().enumerate().map(option).collect_view()}
        </div>
    }
}
