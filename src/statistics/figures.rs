use leptos::prelude::*;
use rules::Mode;
use rules::stats::{StartingBalance, Stats, streak_unit};
use rules::text::counted;

use crate::records::use_records;
use crate::ui::Keyed;

#[component]
pub fn ModeFigures(mode: Mode, stats: Stats) -> impl IntoView {
    let unit = match stats.streak.current {
        days if mode.is_daily() => streak_unit(days),
        1 => "vitória",
        _ => "vitórias seguidas",
    };
    let percent = stats.percent_won.map_or("–".into(), |it| format!("{it}%"));
    view! {
        <ul class="figures panel">
            {figure("streak", stats.streak.current, unit)}
            {figure("record", stats.streak.best, "recorde")}
            {figure("games", stats.games, if stats.games == 1 { "partida" } else { "partidas" })}
            {figure("won", percent, "de vitórias")}
        </ul>
    }
}

/// The day's streak, which any daily keeps.
#[component]
pub fn DayFigures() -> impl IntoView {
    let dailies = use_records().dailies;
    let streak = move || Some(dailies.read().overall.streak).filter(|streak| streak.best > 0);
    let unit = |days| format!("{} (todos os jogos)", streak_unit(days));
    view! {
        <Keyed value=streak let:streak>
            <ul class="figures panel hero" aria-label="Sequência de dias, somando todos os jogos">
                {figure("day-streak", streak.current, &unit(streak.current))}
                {figure("day-record", streak.best, "recorde")}
            </ul>
        </Keyed>
    }
}

fn figure(name: &'static str, value: impl ToString, label: &str) -> AnyView {
    view! {
        <li data-figure=name>
            <b>{value.to_string()}</b>
            {format!(" {label}")}
        </li>
    }
    .into_any()
}

#[component]
pub fn BalanceNote(balance: Option<StartingBalance>) -> impl IntoView {
    let [games, percent, streak, best] = balance.filter(|balance| balance.games > 0)?.figures();
    let games = counted(games, "partida");
    let text = format!(
        "Trazido de outro jogo: {games}, {percent}% de vitórias, sequência de {streak} e recorde de {best}."
    );
    Some(view! { <p class="aside">{text}</p> })
}
