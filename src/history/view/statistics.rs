use leptos::prelude::*;
use rules::mode::Mode;
use rules::stats::starting_balance::StartingBalance;
use rules::stats::statistics::Stats;
use rules::text::counted;

use super::calendar::Calendar;
use super::mode_select::ModeSelect;
use super::past_games::PastGames;
use super::safekeeping::Safekeeping;
use super::starting_balance::BalanceButton;
use super::tiles::Bar;
use super::transfer::{Report, Transfer};
use crate::history::state::use_history;
use crate::ui::Keyed;

/// One mode's history, and what can be done with all of it.
#[component]
pub fn Statistics(mode: Mode) -> impl IntoView {
    let state = use_history();
    let (mode, report) = (RwSignal::new(mode), Report::default());
    let games = Memo::new(move |_| state.records.games(mode.get()));
    let stats = move || Some((mode.get(), state.records.stats(mode.get(), &games.read())));
    let balance =
        move || state.services.store.starting_balance(mode.get()).filter(|it| it.games > 0);
    let show_change = move |changed: Vec<Mode>| {
        if let Some(&first) = changed.first().filter(|_| !changed.contains(&mode.get_untracked())) {
            mode.set(first);
        }
    };

    view! {
        <ModeSelect mode among=Mode::all() />
        <Keyed value=stats let((mode, stats))>
            <Figures mode stats=stats.clone() />
            <Histogram mode counts=[&stats.wins_by_tries[..stats.wins_by_tries.len() - 1], &[stats.losses]].concat() />
        </Keyed>
        <Keyed value=balance let:balance><BalanceNote balance /></Keyed>
        <Keyed value=move || Some(mode.get()) let:mode>
            {mode.is_daily().then(|| view! { <Calendar mode /> })}
            <PastGames games />
        </Keyed>
        <BalanceButton mode />
        <Transfer report on_import=Callback::new(show_change) />
        <Safekeeping report />
    }
}

#[component]
fn Figures(mode: Mode, stats: Stats) -> impl IntoView {
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".into());
    let streak = if mode.is_daily() { "Dias seguidos" } else { "Vitórias seguidas" };
    let figures = [
        ("Partidas", stats.games.to_string()),
        (streak, stats.streak.current.to_string()),
        ("Recorde", stats.streak.best.to_string()),
        ("Vitórias", or_dash(stats.percent_won.map(|percent| format!("{percent}%")))),
        ("Média de tentativas", or_dash(stats.mean_tries)),
        ("Melhor partida", or_dash(stats.fewest_tries.map(|tries| tries.to_string()))),
    ];
    let figure = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

#[component]
fn BalanceNote(balance: StartingBalance) -> impl IntoView {
    let [games, percent, streak, best] = balance.figures();
    let games = counted(games, "partida");
    let text = format!(
        "Trazido de outro jogo: {games}, {percent}% de vitórias, sequência de {streak} e recorde de {best}."
    );
    view! { <p class="aside">{text}</p> }
}

/// Games by the number of tries, from one up. The last row has a name of its own.
#[component]
fn Histogram(mode: Mode, counts: Vec<usize>) -> impl IntoView {
    let tallest = counts.iter().copied().max().filter(|&tallest| tallest > 0)?;
    let last_name = if matches!(mode, Mode::Word(..)) { "Perdeu" } else { "Mais" };
    let row = |(index, &count): (usize, &usize)| {
        let name =
            if index + 1 == counts.len() { last_name.into() } else { (index + 1).to_string() };
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td><Bar share=count as f32 / tallest as f32 /> {count.to_string()}</td>
            </tr>
        }
    };
    Some(view! {
        <table class="histogram">
            <caption>"Partidas por número de tentativas"</caption>
            <tbody>{counts.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    })
}
