//! Hoje: the day's four puzzles.

use leptos::prelude::*;
use rules::any_game::AnyGame;
use rules::calendar::day::{Day, time_to_next_day};
use rules::calendar::today::{self, days_running};
use rules::links::link::DeadEnd;
use rules::links::routes::Place;
use rules::mode::{Kind, Mode};
use rules::text::counted;
use rules::word::boards::Boards;

use super::link::OutcomeInView;
use super::share::Sharing;
use super::starting_balance::BalanceButton;
use crate::history::records::of_day;
use crate::history::state::use_history;
use crate::ui::{Icon, Keyed, Obstacle, Show, Text, icon};

#[component]
pub fn Today() -> impl IntoView {
    let services = use_history().services;
    let day = move || DeadEnd::check_day(services.today.get(), services.today.get());
    let play_freely = move || services.platform.go_to(&Mode::Word(Boards::One, Kind::Free).hash());

    view! {
        <h1>"Hoje"</h1>
        <Keyed value=move || day().ok() let:day><Dailies day /></Keyed>
        <Keyed value=move || day().err() let:dead_end>
            <Obstacle title=dead_end.title() cause=dead_end.cause() action="JOGAR LIVRE" on_press=play_freely />
        </Keyed>
        <div class="actions">
            <a class="button quiet" href=Place::History.hash()>"Histórico"</a>
            <BalanceButton mode=RwSignal::new(super::USUAL_MODE) />
        </div>
    }
}

#[component]
fn Dailies(day: Day) -> impl IntoView {
    let state = use_history();
    let (services, records) = (state.services, state.records);
    let score = move |mode| {
        let games = records.games(mode);
        of_day(&games, day).filter(|game| game.score().is_over()).map(|game| game.score().code())
    };
    let next = Memo::new(move |_| records.next_daily(None));
    let sharing = Sharing::new();
    let share = move |_| {
        let link = services.platform.link_to(&Place::Today.hash());
        let scores = Mode::DAILIES.map(|mode| (mode, score(mode)));
        sharing.share(today::share(day, records.longest_streak(), &scores, &link));
    };

    view! {
        <p class="aside">{format!("Dia #{} · {day}", day.0)}</p>
        <ul class="dailies">{Mode::DAILIES.map(|mode| view! { <Daily mode day /> })}</ul>
        <div class="actions even">
            <Keyed value=move || next.get() let:next>
                <a class="button primary" href=next.hash()>{format!("Jogar: {}", next.game_name())}</a>
            </Keyed>
            <Show when=move || Mode::DAILIES.into_iter().any(|mode| score(mode).is_some())>
                <button class:primary=move || next.get().is_none() on:click=share>"COMPARTILHAR"</button>
            </Show>
        </div>
        <OutcomeInView sharing />
        <p class="aside countdown">
            <Text text=move || format!("Novos jogos em {}", time_to_next_day(services.minute.get())) />
        </p>
    }
}

#[component]
fn Daily(mode: Mode, day: Day) -> impl IntoView {
    let state = use_history();
    let games = Memo::new(move |_| state.records.games(mode));
    let streak = Memo::new(move |_| state.records.streak(mode));
    let result =
        move || of_day(&games.read(), day).map(AnyGame::score).filter(|score| score.is_over());
    let sign = move || {
        result().map_or(icon::NEXT, |score| if score.is_won() { icon::CHECK } else { icon::CLOSE })
    };

    view! {
        <li
            data-testid="today"
            data-done=move || result().is_some()
            data-won=move || result().is_some_and(|score| score.is_won())
        >
            <a href=mode.hash()>
                <span class="standing">{move || view! { <Icon path=sign() /> }}</span>
                <span><b>{mode.game_name()}</b> " " <small><Text text=move || standing(&games.read(), day) /></small></span>
                <span class="streak" data-out=move || streak.get() == 0 role="img" aria-label=move || days_running(streak.get())>
                    <Icon path=icon::FLAME />
                    <Text text=move || streak.get().to_string() />
                </span>
            </a>
        </li>
    }
}

fn standing(games: &[AnyGame], day: Day) -> String {
    match of_day(games, day).map(|game| (game, game.score())) {
        Some((_, score)) if score.is_over() => score.text(),
        Some((_, score)) => format!("Em andamento: {}", counted(score.tries, "tentativa")),
        None if games.iter().any(|game| game.score().is_interrupted(day)) => {
            "Falta terminar o de ontem".into()
        }
        None => "Não jogado".into(),
    }
}
