//! The buttons of a finished game.

use leptos::prelude::*;
use rules::mode::{Kind, Mode};
use rules::page::message::{Panel, Scene};

use super::{Keyed, ShareOutcome, Sharing, Show};
use crate::services::use_services;

/// What the player most likely wants next.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Duel,
    NextDaily(Mode),
    Share,
    NewGame,
}

/// One main button, then the quieter ones.
#[component]
pub fn ResultActions(
    scene: Callback<(), Scene>,
    /// A link can bring a rival to a game that is already over.
    has_rivals: impl Fn() -> bool + Send + Sync + 'static,
    share_text: impl Fn() -> String + Send + Sync + 'static,
    /// NOVA PARTIDA, which is the main button where there is no other.
    children: Children,
    /// Takes the place of the quiet COMPARTILHAR.
    #[prop(optional_no_strip)]
    other: Option<AnyView>,
) -> impl IntoView {
    let services = use_services();
    let (mode, sharing) = (scene.run(()).mode, Sharing::new(services.platform));
    let lead = Memo::new(move |_| match mode.kind() {
        _ if has_rivals() => Lead::Duel,
        Kind::Daily => services.next_daily(Some(mode)).map_or(Lead::Share, Lead::NextDaily),
        Kind::Challenge => Lead::Share,
        Kind::Free => Lead::NewGame,
    });
    let share = Callback::new(move |()| sharing.share(share_text()));
    let share = move |_| share.run(());
    let open = move |panel| move |_| services.open_panel(panel, scene.run(()));
    let main_button = move |lead| {
        match lead {
        Lead::Duel => {
            view! { <button class="primary" aria-haspopup="dialog" on:click=open(Panel::Duel)>"VER O DUELO"</button> }
                .into_any()
        }
        Lead::NextDaily(next) => {
            view! { <a class="button primary" href=next.hash()>{format!("Próximo: {}", next.game_name())}</a> }
                .into_any()
        }
        Lead::Share => view! { <button class="primary" on:click=share>"COMPARTILHAR"</button> }.into_any(),
        Lead::NewGame => ().into_any(),
    }
    };
    let has_other = other.is_some();

    view! {
        <div class="result-actions">
            <div class="actions"><Keyed value=move || Some(lead.get()) children=main_button /> {children()}</div>
            <div class="actions">
                {other}
                <Show when=move || !has_other && lead.get() != Lead::Share>
                    <button class="quiet" on:click=share>"COMPARTILHAR"</button>
                </Show>
                <button class="quiet" aria-haspopup="dialog" on:click=open(Panel::Review)>"ANALISAR"</button>
                <button class="quiet" aria-haspopup="dialog" on:click=open(Panel::Challenge)>"DESAFIAR"</button>
            </div>
            <ShareOutcome sharing />
        </div>
    }
}
