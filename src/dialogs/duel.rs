use leptos::prelude::*;
use rules::links::Duel;
use rules::number::lie_note;
use rules::{AnyGame, Standing};

use crate::services::use_services;
use crate::sharing::duel_text;
use crate::ui::{DayLine, GameBoards, Keyed, NameField, ShareOutcome, ShareState, without_reload};

/// Every game of the puzzle on screen, side by side. `game` is this device's.
#[component]
pub fn DuelPanel(game: Signal<Option<AnyGame>>) -> impl IntoView {
    let store = use_services().store;
    let finished = move || game.get().filter(|game| game.score().is_over());
    let sides = move || {
        let game = finished()?;
        Some((store.duels().rivals(&game.id()), game))
    };
    let give_up = move |_| {
        if let Some(game) = game.get() {
            store.reveal(&game, Standing::GaveUp);
        }
    };
    view! {
        <Keyed value=sides let((rivals, game))>
            <SideBySide game rivals />
        </Keyed>
        <Show when=move || finished().is_none()>
            <p>
                "As partidas dos outros mostram a resposta. Se olhar agora, você desiste da sua. Quer desistir?"
            </p>
            <div class="actions even">
                <button class="primary" data-closes>
                    "JOGAR"
                </button>
                <button on:click=give_up>"DESISTIR E VER AS PARTIDAS"</button>
            </div>
        </Show>
    }
}

#[component]
fn SideBySide(game: AnyGame, rivals: Duel) -> impl IntoView {
    let today = use_services().today.get();
    let is_own_pick = game.score().is_own_pick();
    let theirs = Vec::from_iter(rivals.0.iter().filter_map(|entry| game.as_played(entry)));
    let scores = Vec::from_iter(theirs.iter().map(AnyGame::score));
    let headline = rivals.verdict(game.score(), &scores);

    let own = (!is_own_pick).then(|| ("Você".into(), game.clone()));
    let named = theirs
        .into_iter()
        .enumerate()
        .map(|(place, game)| (rivals.name(place), game));
    let sides = own
        .into_iter()
        .chain(named)
        .map(|(name, game)| view! { <Side name game /> });
    let mode = game.mode();
    let past_day = game.score().daily.filter(|&day| day != today);
    view! {
        {is_own_pick.then(|| view! { <OwnAnswer game=game.clone() /> })}
        <h3 class="headline">{headline}</h3>
        {past_day
            .map(|day| {
                view! {
                    <p class="context">
                        <DayLine mode day today />
                    </p>
                }
            })}
        <div class="side-by-side">{sides.collect_view()}</div>
        <SendOn game is_own_pick />
    }
}

#[component]
fn OwnAnswer(game: AnyGame) -> impl IntoView {
    let services = use_services();
    let answer = move || match &game {
        AnyGame::Number(round) => round.secret().number().to_string(),
        AnyGame::Word(game) => services
            .speller(game)
            .map(|it| it.list(game.puzzle().answers()))
            .unwrap_or_default(),
    };
    view! { <p class="aside">"No desafio que você criou, com " <b translate="no">{answer}</b> ":"</p> }
}

#[component]
fn Side(name: String, game: AnyGame) -> impl IntoView {
    let lie = match &game {
        AnyGame::Number(round) if !round.rules().has_true_hints() => Some(lie_note(round)),
        _ => None,
    };
    view! {
        <section>
            <h3>
                <bdi translate="no">{name}</bdi>
            </h3>
            <p>{game.score().text()}</p>
            <GameBoards game />
            {lie.map(|lie| view! { <p class="aside">{lie}</p> })}
        </section>
    }
}

/// Sends the player's result on or, for whoever picked the answer, the challenge again.
#[component]
fn SendOn(game: AnyGame, is_own_pick: bool) -> impl IntoView {
    let services = use_services();
    let sharing = ShareState::new();
    let send = move || sharing.share(duel_text(services, &game));
    view! {
        <form class="stack" on:submit=without_reload(send) on:input=move |_| sharing.forget()>
            {(!is_own_pick).then(NameField)}
            <button class="primary">
                {if is_own_pick { "COMPARTILHAR O DESAFIO" } else { "MANDAR MEU RESULTADO" }}
            </button>
            <ShareOutcome sharing />
        </form>
    }
}
