use leptos::prelude::*;

use super::Picker;
use crate::settings::{Setting, Settings};

#[component]
pub fn Appearance(settings: Settings) -> impl IntoView {
    view! {
        <h3>"Tema"</h3>
        <Picker
            label="Tema"
            options=&["Do aparelho", "Claro", "Escuro"]
            chosen=Signal::derive(move || settings.get(Setting::Theme))
            on_pick=Callback::new(move |theme| settings.set(Setting::Theme, theme))
        />
        <Switch
            label="Alto contraste"
            hint="Traços mais fortes, e azul e laranja no lugar de verde e amarelo."
            is_on=Signal::derive(move || settings.is_on(Setting::Contrast))
            on_toggle=Callback::new(move |on: bool| settings.set(Setting::Contrast, on.into()))
        />
    }
}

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
