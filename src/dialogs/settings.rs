use leptos::prelude::*;
use rules::AnyGame;
use rules::settings::{
    CONTRAST, Contrast, DRAW_ON_DEVICE, HARD, MARK_CONTRADICTIONS, SHARE_IN_WORDS, Setting, THEME,
    Theme, VIBRATE,
};

use super::give_up::GiveUp;
use super::reminder::Reminder;
use crate::services::{Services, use_services};
use crate::ui::{NameField, Picker, Switch};

#[component]
pub fn Settings(game: Signal<Option<AnyGame>>) -> impl IntoView {
    let Services {
        platform, store, ..
    } = use_services();
    let switch = move |setting: Setting<bool>, label, hint| {
        let is_on = move || store.setting(setting);
        view! { <Switch label hint is_on on_toggle=move |on| store.choose(setting, on) /> }
    };
    let system_asks = move || platform.device().asks_for_contrast();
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
            is_on=move || store.setting(CONTRAST).is_high(system_asks())
            on_toggle=move |on| store.choose(CONTRAST, Contrast::chosen(on, system_asks()))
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
    let under_way = move || {
        game.get()
            .filter(|game| game.mode().has_hard_mode() && game.score().is_under_way())
    };
    let is_hard = move || Some(under_way()?.score().is_hard);
    let on_toggle = move |on| {
        store.choose(HARD, on);
        match under_way() {
            Some(AnyGame::Word(game)) => store.saves().change(&game, |it| it.with_hard_mode(false)),
            Some(AnyGame::Number(round)) => {
                store.saves().change(&round, |it| it.with_hard_mode(false))
            }
            None => {}
        }
    };
    view! {
        <Switch
            label="Modo difícil"
            hint="Em Palavra, cada tentativa precisa respeitar todas as pistas. No Mentiroso, a barra some e ficam só as dicas. Só dá para ligar antes da primeira tentativa."
            is_on=move || is_hard().unwrap_or_else(|| store.setting(HARD))
            is_locked=move || is_hard() == Some(false)
            on_toggle
        />
    }
}
