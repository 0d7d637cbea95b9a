use std::cmp::Reverse;

use leptos::prelude::*;
use rules::day::Day;
use rules::played::Played;

use super::dialog::Dialog;
use super::review;
use super::tiles::GameBoards;
use crate::history::state::HistoryState;
use crate::ui::{Icon, live};

const FIRST_PAGE: usize = 5;
const PAGE: usize = 20;

/// Finished games, the latest first. Each opens its board and its review.
#[component]
pub fn PastGames(state: HistoryState, mut games: Vec<Played>) -> impl IntoView {
    games.retain(|game| game.score().is_over());
    games.reverse();
    games.sort_by_cached_key(|game| Reverse(game.score().played_at));
    let total = games.len();
    let (shown, opened) = (RwSignal::new(FIRST_PAGE), RwSignal::new(None::<Played>));

    let item = move |game: &Played| {
        let (score, chosen) = (game.score(), game.clone());
        let day = score.daily.map_or_else(
            || Day::at(score.played_at).to_string(),
            |day| format!("#{} · {day}", day.0),
        );
        view! {
            <li>
                <button aria-haspopup="dialog" on:click=move |_| opened.set(Some(chosen.clone()))>
                    <span>{day}</span> " " <b>{game.score_text()}</b> {Icon::NEXT.view()}
                </button>
            </li>
        }
    };
    let items = move || games.iter().take(shown.get()).map(item).collect_view();
    let more = move || {
        let more = move |_| *shown.write() += PAGE;
        (shown.get() < total)
            .then(|| view! { <button class="quiet" on:click=more>"Mostrar mais"</button> })
    };
    let dialog = move || {
        let played = opened.get()?;
        Some(untrack(|| {
            view! {
                <Dialog title="Partida" on_close=move || opened.set(None)>
                    <div class="boards-played"><GameBoards state played=played.clone() /></div>
                    {review(state, played)}
                </Dialog>
            }
        }))
    };

    (total > 0).then(|| {
        view! {
            <h2>"Últimas partidas"</h2>
            <ul class="past-games">{live(items)}</ul>
            {live(more)}
            {live(dialog)}
        }
    })
}
