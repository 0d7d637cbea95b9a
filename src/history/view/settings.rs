use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::records::settings::{
    CONTRAST, Contrast, DRAW_ON_DEVICE, HARD, MARK_CONTRADICTIONS, SHARE_IN_WORDS, Setting, THEME,
    Theme, VIBRATE,
};

use crate::history::state::use_history;
use crate::ui::{Picker, aria};

/// `game` is the game on screen, if any.
#[component]
pub fn Settings(game: Option<AnyGame>) -> impl IntoView {
    let state = use_history();
    let (platform, store) = (state.services.platform, state.services.store);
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
            is_on=Signal::derive(move || store.setting(CONTRAST).is_high(platform.asks_for_contrast()))
            on_toggle=Callback::new(move |on| {
                store.choose(CONTRAST, Contrast::chosen(on, platform.asks_for_contrast()));
            })
        />
        <h3>"Palavra"</h3>
        <HardMode game />
        {switch(MARK_CONTRADICTIONS, "Avisar de pistas ignoradas", "Marca, enquanto você digita, as letras que contrariam uma pista.")}
        {platform.can_vibrate().then(|| switch(VIBRATE, "Vibrar ao teclar", "Um toque curto a cada tecla."))}
        {switch(SHARE_IN_WORDS, "Compartilhar em palavras", "Em vez de quadrados coloridos. Melhor para leitores de tela.")}
        {platform.has_rand_api().then(|| view! {
            <h3>"Número"</h3>
            {switch(DRAW_ON_DEVICE, "Sortear no aparelho", "Sem pedir nada ao servidor do sorteio. Funciona sem conexão.")}
        })}
    }
}

/// A game under way has its own mode, which can only be left. Otherwise it is for the next game.
#[component]
fn HardMode(game: Option<AnyGame>) -> impl IntoView {
    let state = use_history();
    let (store, records) = (state.services.store, state.records);
    let game = game.filter(|game| game.mode().has_hard_mode());
    let game = Signal::derive(move || records.under_way(game.as_ref()?));
    let toggle = move |on| {
        store.choose(HARD, on);
        if let Some(game) = game.get() {
            records.leave_hard_mode(game);
        }
    };
    view! {
        <Switch
            label="Modo difícil"
            hint="Em Uma palavra, cada tentativa tem de respeitar todas as pistas. No Mentiroso, a barra some e ficam só as dicas. Só dá para ligar antes da primeira tentativa."
            is_on=Signal::derive(move || game.get().map_or_else(|| store.setting(HARD), |game| game.score().is_hard))
            is_locked=Signal::derive(move || game.get().is_some_and(|game| !game.score().is_hard))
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
    view! {
        <div>
            <button class="switch" role="switch" aria-checked=move || aria(is_on.get()) aria-disabled=move || aria(is_locked.get()) on:click=toggle>
                {label}
            </button>
            <p class="aside">{hint}</p>
        </div>
    }
}
