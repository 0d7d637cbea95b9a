use std::cmp::Reverse;

use leptos::prelude::*;
use rules::{AnyGame, Day, Mode};

use crate::review::GameReview;
use crate::ui::{Dialog, DuelButton, GameBoards, Icon, ShareOutcome, ShareState, icon};

const FIRST_PAGE: usize = 5;
const PAGE: usize = 20;

/// Finished games, the latest first. Each opens its board and its review.
#[component]
pub fn PastGames(results: Memo<Vec<AnyGame>>, mode: RwSignal<Mode>) -> impl IntoView {
    let count = RwSignal::new(FIRST_PAGE);
    let opened = RwSignal::new(None::<AnyGame>);
    // One more than is shown, to tell whether there are more.
    let latest = Memo::new(move |_| {
        let results = results.read();
        let mode = mode.get();
        let mut newest = Vec::from_iter(results.iter().rev().filter(|game| game.mode() == mode));
        newest.sort_by_cached_key(|game| Reverse(game.score().played_at));
        Vec::from_iter(newest.into_iter().take(count.get() + 1).cloned())
    });
    let item = move |game: AnyGame| {
        let score = game.score();
        view! {
            <li>
                <button aria-haspopup="dialog" on:click=move |_| opened.set(Some(game.clone()))>
                    <span>{Day::at(score.played_at).full_date()}</span>
                    " "
                    <b>{score.text()}</b>
                    <Icon path=icon::NEXT />
                </button>
            </li>
        }
    };

    view! {
        <Show when=move || !latest.read().is_empty()>
            <section class="stack latest">
                <h3>"Últimas partidas"</h3>
                <ul class="past-games">
                    <For
                        each=move || latest.get().into_iter().take(count.get())
                        key=|game| (game.id(), game.score().text(), game.score().played_at)
                        children=item
                    />
                </ul>
                <Show when=move || { latest.read().len() > count.get() }>
                    <button class="quiet" on:click=move |_| *count.write() += PAGE>
                        "MOSTRAR MAIS"
                    </button>
                </Show>
            </section>
        </Show>
        <ShowLet some=opened let:game>
            <Dialog title="Partida" on_close=move || opened.set(None)>
                <PastGame game />
            </Dialog>
        </ShowLet>
    }
}

#[component]
fn PastGame(game: AnyGame) -> impl IntoView {
    let sharing = ShareState::new();
    view! {
        <GameBoards game=game.clone() />
        <DuelButton game=game.clone() sharing>
            "COMPARTILHAR"
        </DuelButton>
        <ShareOutcome sharing />
        <GameReview game />
    }
}
