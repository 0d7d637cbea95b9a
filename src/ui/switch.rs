use leptos::prelude::*;

use super::aria;

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(optional)] hint: Option<&'static str>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(optional, into)] is_locked: Signal<bool>,
    on_toggle: impl Fn(bool) + 'static,
) -> impl IntoView {
    // `aria-disabled` keeps the focus on a switch that locks itself when it is turned off.
    let toggle = move |_| {
        if !is_locked.get() {
            on_toggle(!is_on.get());
        }
    };
    view! {
        <div>
            <button
                class="switch"
                role="switch"
                aria-checked=move || aria(is_on.get())
                aria-disabled=move || aria(is_locked.get())
                on:click=toggle
            >
                {label}
            </button>
            {hint.map(|hint| view! { <p class="aside">{hint}</p> })}
        </div>
    }
}
