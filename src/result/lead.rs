use leptos::prelude::*;
use rules::links::Place;
use rules::stats::day_of_post;
use rules::turma::points;
use rules::{AnyGame, Mode};

use crate::platform::dom;
use crate::records::use_records;
use crate::services::{Services, use_services};
use crate::storage::Deed;
use crate::turma::{OthersLine, ShareDay};
use crate::ui::{Icon, Keyed, Panel, Sharing, icon, use_overlays};

/// What the player most likely wants next.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Duel { is_own_pick: bool },
    Daily(Mode),
    Today,
    Share,
}

/// After a daily or a challenge. A member shares today's daily as the day's post, and anything else
/// as a duel.
#[component]
pub fn MainAction(game: AnyGame, sharing: Sharing, send_duel: Callback<()>) -> impl IntoView {
    let (Services { store, today, .. }, records) = (use_services(), use_records());
    let (mode, id, score) = (game.mode(), game.id(), game.score());
    let (day, is_own_pick) = (score.daily, untrack(|| store.has(Deed::Picked, &id)));
    let is_member = move || !records.scoreboards.read().is_empty();
    let caveat = move || {
        let has_no_points = Mode::DAILIES.contains(&mode) && points(score).is_none();
        (has_no_points && is_member()).then_some("Jogo de dia passado não vale pontos na turma.")
    };
    let game = StoredValue::new(game);
    let post_day = move || day_of_post(&game.read_value(), today.get()).filter(|_| is_member());
    let is_for_turma = move || post_day().is_some();
    let has_day_to_see = move || records.day_post(today.get()).games.len() > 1;
    let next = move || match mode.is_daily().then(|| records.next_daily(today.get(), Some(mode))) {
        // A link can bring a rival to a game that is already over.
        _ if !store.rivals(&id).0.is_empty() => Next::Duel { is_own_pick },
        Some(Some(next)) => Next::Daily(next),
        Some(None) if !is_for_turma() && has_day_to_see() => Next::Today,
        _ => Next::Share,
    };
    let action = move |(next, is_for_turma)| match (next, is_for_turma) {
        (Next::Share, true) => view! {
            <Lead>
                <ShareDay day=day.unwrap_or(today.get()) sharing class="primary" />
            </Lead>
        }
        .into_any(),
        (Next::Share, false) => view! {
            <Lead>
                <button class="primary" on:click=move |_| send_duel.run(())>
                    <Icon path=icon::SHARE />
                    "COMPARTILHAR"
                </button>
            </Lead>
        }
        .into_any(),
        (_, true) => view! {
            <Lead>
                <GoOn mode next />
                <ShareDay day=day.unwrap_or(today.get()) sharing class="beside" />
            </Lead>
        }
        .into_any(),
        (_, false) => view! {
            <Lead>
                <GoOn mode next />
                <button
                    class="share"
                    aria-label="COMPARTILHAR"
                    title="Compartilhar"
                    on:click=move |_| send_duel.run(())
                >
                    <Icon path=icon::SHARE />
                </button>
            </Lead>
        }
        .into_any(),
    };

    view! {
        <Keyed value=caveat let:caveat>
            <p class="others">{caveat}</p>
        </Keyed>
        {day.map(|day| view! { <OthersLine mode day /> })}
        <Keyed value=move || Some((next(), is_for_turma())) children=action />
        <Show when=is_for_turma>
            <button class="quiet" on:click=move |_| send_duel.run(())>
                "DESAFIAR"
            </button>
        </Show>
    }
}

#[component]
fn GoOn(mode: Mode, next: Next) -> impl IntoView {
    let (today, overlays) = (use_services().today.get(), use_overlays());
    let (href, text) = match next {
        Next::Duel { is_own_pick } => {
            return view! {
                <button
                    class="primary"
                    aria-haspopup="dialog"
                    on:click=move |_| overlays.open(Panel::Duel)
                >
                    {if is_own_pick { "VER AS PARTIDAS" } else { "VER QUEM VENCEU" }}
                </button>
            }
            .into_any();
        }
        Next::Daily(next) if next == mode => (
            next.hash_of_day(today),
            format!("JOGAR {} DE HOJE", next.game_name().to_ascii_uppercase()),
        ),
        Next::Daily(next) => {
            (next.hash(), format!("JOGAR {}", next.game_name().to_ascii_uppercase()))
        }
        Next::Today | Next::Share => (Place::Today.hash(), "VER MEU DIA".into()),
    };
    view! {
        <a class="button primary" href=href>
            {text}
        </a>
    }
    .into_any()
}

/// The main action's row. It takes the focus, unless the player has gone on to something else.
#[component]
fn Lead(children: Children) -> impl IntoView {
    let row = NodeRef::<leptos::html::Div>::new();
    // After the game's own buttons have asked for it.
    row.on_load(|_| {
        leptos::task::spawn_local(async {
            if dom::find(":focus:not(.result, .new-game)").is_none() {
                dom::focus(".lead .primary");
            }
        })
    });
    view! {
        <div class="lead" node_ref=row>
            {children()}
        </div>
    }
}
