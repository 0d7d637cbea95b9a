use leptos::prelude::*;
use rules::Mode;

use super::aria;

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(optional)] hint: Option<&'static str>,
    is_on: Signal<bool>,
    #[prop(default = false.into())] is_locked: Signal<bool>,
    on_toggle: Callback<bool>,
) -> impl IntoView {
    // `aria-disabled` keeps the focus on a switch that locks itself when it is turned off.
    let toggle = move |_| {
        if !is_locked.get() {
            on_toggle.run(!is_on.get());
        }
    };
    view! {
        <div>
            <button class="switch" role="switch" aria-checked=move || aria(is_on.get()) aria-disabled=move || aria(is_locked.get()) on:click=toggle>
                {label}
            </button>
            {hint.map(|hint| view! { <p class="aside">{hint}</p> })}
        </div>
    }
}

/// A switch for each daily. The last one that is on cannot be turned off.
#[component]
pub fn DailySwitches(
    #[prop(into)] chosen: Signal<Vec<Mode>>,
    on_toggle: Callback<(Mode, bool)>,
) -> impl IntoView {
    let switch = move |mode: Mode| {
        view! {
            <Switch
                label=mode.game_name()
                is_on=Signal::derive(move || chosen.read().contains(&mode))
                is_locked=Signal::derive(move || *chosen.read() == [mode])
                on_toggle=Callback::new(move |on| on_toggle.run((mode, on)))
            />
        }
    };
    view! { <div>{Mode::DAILIES.map(switch)}</div> }
}
