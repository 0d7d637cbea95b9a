use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::AnyGame;
use rules::number::lie_note;

use crate::services::use_services;
use crate::sharing::duel_text;
use crate::ui::{GameBoards, NameField, ShareOutcome, Sharing};

/// Every game of the puzzle on screen, side by side. `game` is this device's, finished or not.
#[component]
pub fn DuelPanel(game: AnyGame) -> impl IntoView {
    let may_look =
        RwSignal::new(game.score().is_over() || use_services().store.has_made(&game.id()));
    let warning = move || {
        view! {
            <p>"As partidas dos outros mostram a resposta. Se você ainda quer jogar, jogue antes de olhar."</p>
            <div class="actions even">
                <button class="primary" data-closes>"JOGAR"</button>
                <button on:click=move |_| may_look.set(true)>"VER AS PARTIDAS"</button>
            </div>
        }
    };
    view! { <Show when=move || may_look.get() fallback=warning><Games game=game.clone() /></Show> }
}

#[component]
fn Games(game: AnyGame) -> impl IntoView {
    let rivals = use_services().store.rivals(&game.id());
    let theirs = Vec::from_iter(rivals.0.iter().filter_map(|entry| game.as_played(entry)));
    let own = game.score().is_over().then_some(game);
    let verdict = rivals.verdict(
        own.as_ref().map(AnyGame::score),
        &Vec::from_iter(theirs.iter().map(AnyGame::score)),
    );

    let named = theirs.into_iter().enumerate().map(|(place, game)| (rivals.name(place), game));
    let sides = own.clone().map(|game| ("Você".into(), game)).into_iter().chain(named);
    let sides = sides.map(|(name, game)| view! { <Side name game /> }).collect_view();

    view! {
        <p class="headline">{verdict}</p>
        <div class="side-by-side">{sides}</div>
        {own.map(|game| view! { <Reply game /> })}
    }
}

#[component]
fn Side(name: String, game: AnyGame) -> impl IntoView {
    let lie = match &game {
        AnyGame::Number(round) if !round.rules().has_true_hints() => Some(lie_note(round)),
        _ => None,
    };
    view! {
        <section>
            <h3><bdi translate="no">{name}</bdi></h3>
            <p>{game.score().text()}</p>
            <GameBoards game />
            {lie.map(|lie| view! { <p class="aside">{lie}</p> })}
        </section>
    }
}

#[component]
fn Reply(game: AnyGame) -> impl IntoView {
    let (services, sharing) = (use_services(), Sharing::new());
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        sharing.share(duel_text(services, &game));
    };
    view! {
        <form class="stack" on:submit=send on:input=move |_| sharing.forget()>
            <NameField />
            <button class="primary">"MANDAR MEU RESULTADO"</button>
            <ShareOutcome sharing />
        </form>
    }
}
