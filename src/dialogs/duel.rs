use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use rules::AnyGame;
use rules::number::lie_note;

use crate::services::{Services, use_services};
use crate::sharing::duel_text;
use crate::storage::Deed;
use crate::ui::{DayLine, GameBoards, NameField, ShareOutcome, Sharing};

/// Every game of the puzzle on screen, side by side. `game` is this device's, finished or not.
#[component]
pub fn DuelPanel(game: AnyGame) -> impl IntoView {
    let (store, id) = (use_services().store, StoredValue::new(game.id()));
    let may_look =
        RwSignal::new(game.score().is_over() || untrack(|| store.knew_answer(&game.id())));
    let peek = move |_| {
        store.remember(Deed::Peeked, &id.read_value());
        may_look.set(true);
    };
    let warning = move || {
        view! {
            <p>
                "As partidas dos outros mostram a resposta. Se você olhar antes de jogar, a sua não vale no desafio nem na turma."
            </p>
            <div class="actions even">
                <button class="primary" data-closes>
                    "JOGAR"
                </button>
                <button on:click=peek>"VER AS PARTIDAS"</button>
            </div>
        }
    };
    view! {
        <Show when=move || may_look.get() fallback=warning>
            <Games game=game.clone() />
        </Show>
    }
}

#[component]
fn Games(game: AnyGame) -> impl IntoView {
    let (Services { store, today, .. }, id) = (use_services(), game.id());
    let (rivals, is_own_pick) = untrack(|| (store.rivals(&id), store.has(Deed::Picked, &id)));
    let theirs = Vec::from_iter(rivals.0.iter().filter_map(|entry| game.as_played(entry)));
    let scores = Vec::from_iter(theirs.iter().map(AnyGame::score));
    let own = Some(game.clone()).filter(|game| game.score().is_over() && !is_own_pick);
    let counts = !untrack(|| store.knew_answer(&id));
    let verdict = match rivals.score_to_beat(&scores).filter(|_| is_own_pick) {
        Some(best) => format!("{best}."),
        None => rivals.verdict(own.as_ref().map(AnyGame::score).filter(|_| counts), &scores),
    };

    let named = theirs.into_iter().enumerate().map(|(place, game)| (rivals.name(place), game));
    let you = if counts { "Você" } else { "Você, depois de olhar" };
    let sides = own.clone().map(|game| (you.into(), game)).into_iter().chain(named);
    let sides = sides.map(|(name, game)| view! { <Side name game /> }).collect_view();
    let past_day = game.score().daily.filter(|&day| day != today.get_untracked());

    view! {
        {is_own_pick.then(|| view! { <p class="aside">"No desafio que você criou:"</p> })}
        <p class="headline">{verdict}</p>
        {past_day
            .map(|day| {
                view! {
                    <p class="about aside">
                        <DayLine mode=game.mode() day today=today.get_untracked() />
                    </p>
                }
            })}
        <div class="side-by-side">{sides}</div>
        {own.filter(|_| counts).map(|game| view! { <Reply game /> })}
        {is_own_pick.then(|| view! { <InviteAgain game /> })}
    }
}

#[component]
fn InviteAgain(game: AnyGame) -> impl IntoView {
    let (services, sharing) = (use_services(), Sharing::new());
    view! {
        <button class="primary" on:click=move |_| sharing.share(duel_text(services, &game))>
            "COMPARTILHAR O DESAFIO"
        </button>
        <ShareOutcome sharing />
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
            <h3>
                <bdi translate="no">{name}</bdi>
            </h3>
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
