use leptos::prelude::*;

#[component]
pub fn Switch(
    label: &'static str,
    hint: &'static str,
    is_on: Signal<bool>,
    #[prop(into, default = false.into())] is_locked: Signal<bool>,
    on_toggle: Callback<bool>,
) -> impl IntoView {
    // `aria-disabled` keeps the focus on a switch that locks itself when it is turned off.
    let toggle = move |_| {
        if !is_locked.get() {
            on_toggle.run(!is_on.get());
        }
    };
    let aria = |flag: Signal<bool>| move || if flag.get() { "true" } else { "false" };

    view! {
        <button class="switch" role="switch" aria-checked=aria(is_on) aria-disabled=aria(is_locked) on:click=toggle>
            {label}
        </button>
        <p class="aside">{hint}</p>
    }
}
