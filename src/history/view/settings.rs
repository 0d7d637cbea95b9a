use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::records::settings::{
    CONTRAST, Contrast, DRAW_ON_DEVICE, HARD, MARK_CONTRADICTIONS, SHARE_IN_WORDS, Setting, THEME,
    Theme, VIBRATE,
};

use super::give_up::GiveUp;
use super::reminder::Reminder;
use super::share::NameField;
use super::switch::Switch;
use crate::history::state::use_history;
use crate::ui::Picker;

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
        <h3>"Jogo"</h3>
        <HardMode game=game.clone() />
        {switch(MARK_CONTRADICTIONS, "Avisar de pistas ignoradas", "Marca, enquanto você digita, as letras que contrariam uma pista.")}
        {platform.can_vibrate().then(|| switch(VIBRATE, "Vibrar ao teclar", "Um toque curto a cada tecla."))}
        {platform.has_rand_api().then(|| switch(DRAW_ON_DEVICE, "Sortear no aparelho", "O número sai daqui mesmo, e não de um servidor. Funciona sem conexão."))}
        <GiveUp game />
        <h3>"Compartilhar"</h3>
        <NameField />
        {switch(SHARE_IN_WORDS, "Mandar sem quadrados", "O resultado vai só em texto, o que ajuda quem usa leitor de tela.")}
        <h3>"Lembrete"</h3>
        <Reminder />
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
