//! Hoje: the day's four puzzles.

use leptos::prelude::*;
use rules::day::{Day, time_to_next_day};
use rules::link::DeadEnd;
use rules::mode::Mode;
use rules::page::Page;
use rules::played::Played;
use rules::text::counted;
use rules::today::{self, days_running};

use super::brought::BringButton;
use crate::history::records::{of_day, scores};
use crate::history::state::HistoryState;
use crate::ui::{Icon, Obstacle, ShareOutcome, Sharing, live};

#[component]
pub fn Today(state: HistoryState) -> impl IntoView {
    let (services, sharing) = (state.services, Sharing::new(state.services));
    let share = move |_| sharing.share(share_text(state));
    let day = move || match DeadEnd::check_day(services.today(), services.today()) {
        Ok(day) => {
            let next = services.next_daily(None).map(|next| {
                let label = format!("Jogar: {}", next.game_name());
                view! { <a class="button primary" href=next.hash()>{label}</a> }
            });
            let share_class = if next.is_some() { "" } else { "primary" };
            view! {
                <p class="aside">{format!("Dia #{} · {day}", day.0)}</p>
                <ul class="dailies">{Vec::from(Mode::DAILIES.map(|mode| entry(state, mode, day)))}</ul>
                <div class="actions even">
                    {next}
                    <button class=share_class on:click=share>"COMPARTILHAR"</button>
                </div>
                <ShareOutcome sharing />
                <p class="aside countdown">
                    {live(move || format!("Novos jogos em {}", time_to_next_day(services.minute())))}
                </p>
            }
            .into_any()
        }
        Err(dead_end) => {
            let play = move || services.host.go_to(Mode::LISTED[1][0].hash());
            view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action="JOGAR LIVRE" on_press=play /> }
                .into_any()
        }
    };

    view! {
        <h1>"Hoje"</h1>
        {live(day)}
        <div class="actions">
            <a class="button quiet" href=Page::HISTORY_HASH>"Histórico"</a>
            <BringButton state mode=RwSignal::new(super::USUAL_MODE) />
        </div>
    }
}

fn entry(state: HistoryState, mode: Mode, day: Day) -> AnyView {
    let games = state.records().games(mode);
    let streak = state.services.streak(mode, &scores(&games));
    let game = of_day(&games, day);
    let is_interrupted = games.iter().any(|game| game.score().is_interrupted(day));
    let standing = match game.map(|game| (game, game.score())) {
        Some((game, score)) if score.is_won() => format!("Acertou: {}", game.score_text()),
        Some((game, score)) if score.is_over() => format!("Perdeu: {}", game.score_text()),
        Some((_, score)) => format!("Em andamento: {}", counted(score.tries, "tentativa")),
        None if is_interrupted => "Falta terminar o de ontem".into(),
        None => "Não jogado".into(),
    };
    let result = game.map(Played::score).filter(|score| score.is_over());
    let icon =
        result.map_or(Icon::NEXT, |score| if score.is_won() { Icon::CHECK } else { Icon::CLOSE });

    view! {
        <li data-testid="today" data-done=result.is_some() data-won=result.is_some_and(|it| it.is_won())>
            <a href=mode.hash()>
                <span class="standing">{icon.view()}</span>
                <span><b>{mode.game_name()}</b> " " <small>{standing}</small></span>
                <span class="streak" data-out=streak == 0 role="img" aria-label=days_running(streak)>
                    {Icon::FLAME.view()} {streak.to_string()}
                </span>
            </a>
        </li>
    }
    .into_any()
}

fn share_text(state: HistoryState) -> String {
    let (records, day) = (state.records(), state.services.today());
    let score = |mode| {
        let games = records.games(mode);
        (mode, of_day(&games, day).filter(|game| game.score().is_over()).map(Played::score_text))
    };
    let link = state.services.host.link_to(Page::TODAY_HASH);
    today::share(day, records.longest_streak(), &Mode::DAILIES.map(score), &link)
}
