//! The buttons of a finished game.

use leptos::html::Button;
use leptos::prelude::*;
use rules::mode::Kind;
use rules::panel::{Panel, Scene};

use super::{Icon, ShareOutcome, Sharing, live};
use crate::services::Services;

/// One main button, then the quieter ones.
#[component]
pub fn WaysOn(
    services: Services,
    scene: Scene,
    /// A link can bring a rival to a game that is already over.
    is_duel: Signal<bool>,
    share_text: Callback<(), String>,
    /// NOVA PARTIDA, which is the main button where there is no other.
    children: Children,
    /// Takes the place of the quiet COMPARTILHAR.
    #[prop(optional_no_strip)]
    other: Option<AnyView>,
) -> impl IntoView {
    let (mode, sharing) = (scene.mode, Sharing::new(services));
    let scene = StoredValue::new(scene);
    let share = move |class: &'static str| {
        let share = move |_| sharing.share(share_text.run(()));
        view! { <button class=class on:click=share>"COMPARTILHAR"</button> }.into_any()
    };
    let open = move |class: &'static str, label: &'static str, panel| {
        let open = move |_| services.open_panel(panel, &scene.get_value());
        view! { <button class=class aria-haspopup="dialog" on:click=open>{label}</button> }
            .into_any()
    };
    let next = move || mode.is_daily().then(|| services.next_daily(Some(mode))).flatten();
    let leads_with_sharing =
        move || !is_duel.get() && next().is_none() && mode.kind() != Kind::Free;

    let main = move || match next() {
        _ if is_duel.get() => Some(open("primary", "VER O DUELO", Panel::Duel)),
        Some(next) => {
            let label = format!("Próximo: {}", next.game_name());
            Some(view! { <a class="button primary" href=next.hash()>{label}</a> }.into_any())
        }
        None => leads_with_sharing().then(|| share("primary")),
    };
    let quiet_share = live(move || (!leads_with_sharing()).then(|| share("quiet")));

    view! {
        <div class="ways-on">
            <div class="actions">{live(main)} {children()}</div>
            <div class="actions">
                {other.unwrap_or(quiet_share)}
                {open("quiet", "ANALISAR", Panel::Review)}
                {open("quiet", "DESAFIAR", Panel::Challenge)}
            </div>
            <ShareOutcome sharing />
        </div>
    }
}

#[component]
pub fn NewGameButton(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let button = NodeRef::<Button>::new();
    Effect::new(move || _ = button.get().filter(|_| takes_focus).map(|button| button.focus()));
    view! {
        <button class="new-game" node_ref=button on:click=move |_| on_press.run(())>
            {Icon::REFRESH.view()}
            "NOVA PARTIDA"
        </button>
    }
}
