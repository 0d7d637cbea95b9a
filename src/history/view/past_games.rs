use std::cmp::Reverse;

use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::calendar::day::Day;

use super::Review;
use super::dialog::Dialog;
use super::tiles::GameBoards;
use crate::ui::{For, Icon, Keyed, Show, icon};

const FIRST_PAGE: usize = 5;
const PAGE: usize = 20;

/// Finished games, the latest first. Each opens its board and its review.
#[component]
pub fn PastGames(games: Memo<Vec<AnyGame>>) -> impl IntoView {
    let (count, opened) = (RwSignal::new(FIRST_PAGE), RwSignal::new(None::<AnyGame>));
    // One more than is shown, to tell whether there are more.
    let latest = Memo::new(move |_| {
        let games = games.read();
        let mut finished = Vec::from_iter(games.iter().rev().filter(|game| game.score().is_over()));
        finished.sort_by_cached_key(|game| Reverse(game.score().played_at));
        Vec::from_iter(finished.into_iter().take(count.get() + 1).cloned())
    });
    let item = move |game: AnyGame| {
        let (score, text) = (game.score(), game.score().text());
        let day = match score.daily {
            Some(day) => format!("#{} · {day}", day.0),
            None => Day::at(score.played_at).to_string(),
        };
        view! {
            <li>
                <button aria-haspopup="dialog" on:click=move |_| opened.set(Some(game.clone()))>
                    <span>{day}</span> " " <b>{text}</b> <Icon path=icon::NEXT />
                </button>
            </li>
        }
    };

    view! {
        <Show when=move || !latest.read().is_empty()>
            <h2>"Últimas partidas"</h2>
            <ul class="past-games">
                <For
                    each=move || latest.get().into_iter().take(count.get())
                    key=|game| (game.id(), game.score().text(), game.score().played_at)
                    children=item
                />
            </ul>
        </Show>
        <Show when=move || { latest.read().len() > count.get() }>
            <button class="quiet" on:click=move |_| *count.write() += PAGE>"Mostrar mais"</button>
        </Show>
        <Keyed value=move || opened.get() let:game>
            <Dialog title="Partida" on_close=move || opened.set(None)>
                <div class="boards-played"><GameBoards game=game.clone() /></div>
                <Review game />
            </Dialog>
        </Keyed>
    }
}
