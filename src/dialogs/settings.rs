use leptos::prelude::*;
use rules::settings::{
    CONTRAST, Contrast, DRAW_ON_DEVICE, HARD, MARK_CONTRADICTIONS, SHARE_IN_WORDS, Setting, THEME,
    Theme, VIBRATE,
};
use rules::{AnyGame, Score};

use super::give_up::GiveUp;
use crate::services::{Services, use_services};
use crate::ui::{NameField, Picker, Reminder, Switch};

#[component]
pub fn Settings(game: Signal<Option<AnyGame>>) -> impl IntoView {
    let Services {
        platform, store, ..
    } = use_services();
    let switch = move |setting: Setting<bool>, label, hint| {
        let is_on = Signal::derive(move || store.setting(setting));
        view! { <Switch label hint is_on on_toggle=Callback::new(move |on| store.choose(setting, on)) /> }
    };
    let themes = [
        (Theme::System, "Do aparelho"),
        (Theme::Light, "Claro"),
        (Theme::Dark, "Escuro"),
    ];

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
            is_on=Signal::derive(move || {
                store.setting(CONTRAST).is_high(platform.device().asks_for_contrast())
            })
            on_toggle=Callback::new(move |on| {
                store.choose(CONTRAST, Contrast::chosen(on, platform.device().asks_for_contrast()));
            })
        />
        <h3>"Jogo"</h3>
        <HardMode game />
        {switch(
            MARK_CONTRADICTIONS,
            "Marcar pistas ignoradas",
            "Marca, enquanto você digita, as letras que contrariam uma pista.",
        )}
        {platform
            .device()
            .can_vibrate()
            .then(|| switch(VIBRATE, "Vibrar ao teclar", "Um toque curto a cada tecla."))}
        {platform
            .site()
            .rand_endpoint()
            .is_some()
            .then(|| switch(
                DRAW_ON_DEVICE,
                "Sortear no aparelho",
                "O número sai daqui mesmo, e não de um servidor. Funciona sem conexão.",
            ))}
        <GiveUp game />
        <h3>"Compartilhar"</h3>
        <NameField />
        {switch(
            SHARE_IN_WORDS,
            "Mandar sem quadrados",
            "O resultado vai só em texto, o que ajuda quem usa leitor de tela.",
        )}
        <h3>"Lembrete"</h3>
        <Reminder />
    }
}

/// During a game the switch shows that game's mode, and can only turn it off. Otherwise it sets the
/// next game's.
#[component]
fn HardMode(game: Signal<Option<AnyGame>>) -> impl IntoView {
    let store = use_services().store;
    let is_under_way = |score: &Score| score.is_begun() && !score.is_over();
    let score = Signal::derive(move || {
        game.get()
            .filter(|game| game.mode().has_hard_mode())
            .map(|game| game.score())
            .filter(is_under_way)
    });
    let toggle = move |on| {
        store.choose(HARD, on);
        match game.get().filter(|_| score.read().is_some()) {
            Some(AnyGame::Word(game)) => store
                .saves()
                .change(&game, |game| game.with_hard_mode(false)),
            Some(AnyGame::Number(round)) => store
                .saves()
                .change(&round, |round| round.with_hard_mode(false)),
            None => {}
        }
    };
    view! {
        <Switch
            label="Modo difícil"
            hint="Em Palavra, cada tentativa precisa respeitar todas as pistas. No Mentiroso, a barra some e ficam só as dicas. Só dá para ligar antes da primeira tentativa."
            is_on=Signal::derive(move || {
                score.get().map_or_else(|| store.setting(HARD), |score| score.is_hard)
            })
            is_locked=Signal::derive(move || score.get().is_some_and(|score| !score.is_hard))
            on_toggle=Callback::new(toggle)
        />
    }
}
