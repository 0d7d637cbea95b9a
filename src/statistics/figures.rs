use leptos::prelude::*;
use rules::Mode;
use rules::stats::{StartingBalance, Stats, Streak, streak_unit};
use rules::text::counted;

#[component]
pub fn Figures(mode: Mode, stats: Stats) -> impl IntoView {
    let streak = stats.streak.current;
    let streak_unit = match streak {
        _ if mode.is_daily() => streak_unit(streak),
        1 => "vitória",
        _ => "vitórias seguidas",
    };
    let percent = stats
        .percent_won
        .map_or("–".into(), |percent| format!("{percent}%"));
    view! {
        <ul class="figures panel">
            <li data-figure="streak">
                <b>{streak.to_string()}</b>
                " "
                {streak_unit}
            </li>
            <li data-figure="record">
                <b>{stats.streak.best.to_string()}</b>
                " recorde"
            </li>
            <li data-figure="games">
                <b>{stats.games.to_string()}</b>
                {if stats.games == 1 { " partida" } else { " partidas" }}
            </li>
            <li data-figure="won">
                <b>{percent}</b>
                " de vitórias"
            </li>
        </ul>
    }
}

#[component]
pub fn BalanceNote(balance: StartingBalance) -> impl IntoView {
    let [games, percent, streak, best] = balance.figures();
    let games = counted(games, "partida");
    let text = format!(
        "Trazido de outro jogo: {games}, {percent}% de vitórias, sequência de {streak} e recorde de {best}."
    );
    view! { <p class="aside">{text}</p> }
}

/// The day's streak, which any daily keeps.
#[component]
pub fn DayFigures(streak: Streak) -> impl IntoView {
    view! {
        <ul class="figures panel hero" aria-label="Sequência de dias, somando todos os jogos">
            <li data-figure="day-streak">
                <b>{streak.current.to_string()}</b>
                " "
                {streak_unit(streak.current)}
                " (todos os jogos)"
            </li>
            <li data-figure="day-record">
                <b>{streak.best.to_string()}</b>
                " recorde"
            </li>
        </ul>
    }
}
