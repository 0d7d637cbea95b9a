use leptos::prelude::*;
use rules::played::Played;
use rules::settings::{
    CONTRAST, Contrast, DRAW_ON_DEVICE, HARD, MARK_CONTRADICTIONS, SHARE_IN_WORDS, Setting, THEME,
    Theme,
};
use rules::word::boards::Boards;

use crate::history::state::HistoryState;
use crate::ui::Picker;

/// `played` is the game on screen, if any.
#[component]
pub fn Settings(state: HistoryState, played: Option<Played>) -> impl IntoView {
    let (host, store) = (state.services.host, state.services.store);
    let switch = move |setting: Setting<bool>, label, hint| {
        let is_on = Signal::derive(move || store.setting(setting));
        view! { <Switch label hint is_on on_toggle=Callback::new(move |on| store.choose(setting, on)) /> }
    };
    let themes = [(Theme::System, "Do aparelho"), (Theme::Light, "Claro"), (Theme::Dark, "Escuro")];

    view! {
        <h3>"Aparência"</h3>
        <Picker
            label="Tema"
            options=themes.map(|(theme, name)| (theme, name.into())).into()
            chosen=move || store.setting(THEME)
            on_pick=move |theme| store.choose(THEME, theme)
        />
        <Switch
            label="Alto contraste"
            hint="Azul e laranja no lugar de verde e amarelo, com formas diferentes."
            is_on=Signal::derive(move || store.setting(CONTRAST).is_high(host.asks_for_contrast()))
            on_toggle=Callback::new(move |on| {
                store.choose(CONTRAST, Contrast::chosen(on, host.asks_for_contrast()));
            })
        />
        <h3>"Palavra"</h3>
        <HardMode state played />
        {switch(MARK_CONTRADICTIONS, "Avisar de pistas ignoradas", "Marca, enquanto você digita, as letras que contrariam uma pista.")}
        {switch(SHARE_IN_WORDS, "Compartilhar em palavras", "Em vez de quadrados coloridos. Melhor para leitores de tela.")}
        {host.has_rand_api().then(|| view! {
            <h3>"Número"</h3>
            {switch(DRAW_ON_DEVICE, "Sortear no aparelho", "Sem pedir nada ao servidor do sorteio. Funciona sem conexão.")}
        })}
    }
}

/// A game under way has its own mode, which can only be left. Otherwise it is for the next game.
#[component]
fn HardMode(state: HistoryState, played: Option<Played>) -> impl IntoView {
    let (store, records) = (state.services.store, state.records());
    let game = Signal::derive(move || match &played {
        Some(Played::Word(game)) if game.boards() == Boards::One => records.under_way(game),
        _ => None,
    });
    let toggle = move |on| {
        store.choose(HARD, on);
        if let Some(game) = game.get() {
            records.leave_hard_mode(game);
        }
    };
    view! {
        <Switch
            label="Modo difícil"
            hint="Com uma palavra só: cada tentativa tem de respeitar todas as pistas. Só dá para ligar antes da primeira."
            is_on=Signal::derive(move || game.get().map_or_else(|| store.setting(HARD), |game| game.is_hard()))
            is_locked=Signal::derive(move || game.get().is_some_and(|game| !game.is_hard()))
            on_toggle=Callback::new(toggle)
        />
    }
}

#[component]
fn Switch(
    label: &'static str,
    hint: &'static str,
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
    let aria = |flag: Signal<bool>| move || if flag.get() { "true" } else { "false" };
    view! {
        <div>
            <button class="switch" role="switch" aria-checked=aria(is_on) aria-disabled=aria(is_locked) on:click=toggle>
                {label}
            </button>
            <p class="aside">{hint}</p>
        </div>
    }
}
