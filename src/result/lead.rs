use super::{Lead, ShareLead};
use leptos::prelude::*;
use rules::links::Place;
use rules::{AnyGame, Mode};

use crate::records::{DAY_DONE, use_records};
use crate::services::{Services, use_services};
use crate::turma::OthersLine;
use crate::ui::{Icon, Keyed, Panel, icon, use_overlays};

/// What the player most likely wants next.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Duel,
    Daily(Mode),
    Today,
    Share,
}

/// After a daily or a challenge.
#[component]
pub fn MainAction(game: AnyGame, share: Callback<()>) -> impl IntoView {
    let (Services { store, today, .. }, records, overlays) =
        (use_services(), use_records(), use_overlays());
    let (mode, id, day) = (game.mode(), game.id(), game.score().daily);
    let next = move || match mode.is_daily().then(|| records.next_daily(today.get(), Some(mode))) {
        // A link can bring a rival to a game that is already over.
        _ if !store.rivals(&id).0.is_empty() => Next::Duel,
        Some(Some(next)) => Next::Daily(next),
        Some(None) if !store.has_seen(DAY_DONE, today.get()) => Next::Today,
        _ => Next::Share,
    };
    let action = move |next| {
        let link = |href: String, text: String| {
            view! { <a class="button primary" href=href>{text}</a> }.into_any()
        };
        let main = match next {
            Next::Duel => view! { <button class="primary" aria-haspopup="dialog" on:click=move |_| overlays.open(Panel::Duel)>"VER QUEM VENCEU"</button> }.into_any(),
            Next::Daily(next) if next == mode => link(next.hash_of_day(today.get()), "JOGAR O DE HOJE".into()),
            Next::Daily(next) => link(next.hash(), format!("JOGAR {}", next.game_name().to_ascii_uppercase())),
            Next::Today => link(Place::Today.hash(), "VER MEU DIA".into()),
            Next::Share => return view! { <ShareLead share /> }.into_any(),
        };
        view! {
            <Lead>
                {main}
                <button class="share" aria-label="COMPARTILHAR" title="Compartilhar" on:click=move |_| share.run(())><Icon path=icon::SHARE /></button>
            </Lead>
        }
        .into_any()
    };

    view! {
        {day.map(|day| view! { <OthersLine mode day /> })}
        <Keyed value=move || Some(next()) children=action />
    }
}
