//! Hoje: the day's puzzles and the streak.

mod card;
mod my_games;
mod streak;

use leptos::prelude::*;
use rules::calendar::day::{Day, time_to_next_day};
use rules::links::link::DeadEnd;
use rules::links::routes::Place;
use rules::mode::{Kind, Mode};
use rules::share::post::Post;
use rules::word::boards::Boards;

use super::USUAL_MODE;
use super::dialog::DialogButton;
use super::reminder::Reminder;
use super::share::{ShareOutcome, Sharing};
use super::starting_balance::BalanceButton;
use crate::history::state::use_history;
use crate::ui::{For, Icon, Keyed, Obstacle, Show, Text, icon};
use card::Card;
use my_games::MyGames;
pub use streak::DAY_DONE;
use streak::{Heading, StreakNews};

#[component]
pub fn Today() -> impl IntoView {
    let services = use_history().services;
    let day = move || DeadEnd::check_day(services.today.get(), services.today.get());
    let play_freely = move || services.platform.go_to(&Mode::Word(Boards::One, Kind::Free).hash());

    view! {
        <Keyed value=move || day().ok() let:day><Dailies day /></Keyed>
        <Keyed value=move || day().err() let:dead_end>
            <h1 class="spoken">"Hoje"</h1>
            <Obstacle title=dead_end.title() cause=dead_end.cause() action="JOGAR UMA PALAVRA" on_press=play_freely />
        </Keyed>
    }
}

#[component]
fn Dailies(day: Day) -> impl IntoView {
    let records = use_history().records;
    let next = Memo::new(move |_| records.next_daily(day, None));
    let is_done = Memo::new(move |_| next.get().is_none());
    let others = move || {
        Vec::from_iter(Mode::DAILIES.into_iter().filter(|mode| !records.mine.read().contains(mode)))
    };

    view! {
        <div class="today" data-complete=move || is_done.get()>
            <Heading day is_done />
            <StreakNews />
            <ul class="dailies">
                <For each=move || records.mine.get() key=|mode| *mode let:mode><Card mode day next /></For>
            </ul>
            <ul class="other-dailies" aria-label="Outros jogos do dia">
                <For each=others key=|mode| *mode let:mode><Card mode day next /></For>
            </ul>
            <Footer day is_done />
        </div>
    }
}

#[component]
fn Footer(day: Day, is_done: Memo<bool>) -> impl IntoView {
    let (state, sharing) = (use_history(), Sharing::new());
    let (services, records) = (state.services, state.records);
    let post = Memo::new(move |_| {
        let games = records.mine.get().into_iter().filter_map(|mode| records.result_of(mode, day));
        Post::of_day(day, games.collect(), records.run.read().streak.current)
    });
    let share = move |_| {
        let link = services.platform.link_to(&Place::Today.hash());
        sharing.share(post.read().text(state.post_style(), &link));
    };

    view! {
        <Show when=move || is_done.get()>
            <button class="primary" on:click=share><Icon path=icon::SHARE /> "COMPARTILHAR"</button>
        </Show>
        <ShareOutcome sharing />
        <div class="foot">
            <DialogButton label="MEUS JOGOS" title="Meus jogos"><MyGames /></DialogButton>
            <Show when=move || !records.has_results()><BalanceButton mode=RwSignal::new(USUAL_MODE) /></Show>
            <Show when=move || !is_done.get() && !post.read().games.is_empty()>
                <button class="quiet" on:click=share>"COMPARTILHAR"</button>
            </Show>
            <Show when=move || is_done.get()>
                <p class="aside countdown">
                    <Text text=move || format!("Novos jogos em {}", time_to_next_day(services.minute.get())) />
                </p>
                <DialogButton label="LEMBRETE" title="Lembrete"><Reminder /></DialogButton>
            </Show>
        </div>
    }
}
