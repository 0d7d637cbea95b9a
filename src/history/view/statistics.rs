use leptos::prelude::*;
use rules::brought::Brought;
use rules::mode::Mode;
use rules::stats::Stats;
use rules::text::counted;

use super::brought::BringButton;
use super::calendar::Calendar;
use super::keeping::Keeping;
use super::mode_select::ModeSelect;
use super::past_games::PastGames;
use super::tiles::Bar;
use super::transfer::{Report, Transfer};
use crate::history::state::HistoryState;
use crate::ui::live;

/// One mode's history, and what can be done with all of it.
#[component]
pub fn Statistics(state: HistoryState, mode: Mode) -> impl IntoView {
    let (mode, report) = (RwSignal::new(mode), Report::new());
    let of_mode = move || {
        let mode = mode.get();
        let games = state.records().games(mode);
        let stats = state.records().stats(mode, &games);
        view! {
            {figures(mode, &stats)}
            {state.services.store.brought(mode).and_then(brought_note)}
            {histogram(mode, &stats.histogram)}
            {mode.is_daily().then(|| view! { <Calendar state mode /> })}
            <PastGames state games />
        }
    };
    let show_change = move |changed: Vec<Mode>| {
        if let Some(&first) = changed.first().filter(|_| !changed.contains(&mode.get_untracked())) {
            mode.set(first);
        }
    };

    view! {
        <ModeSelect mode among=Mode::all() />
        {live(of_mode)}
        <BringButton state mode />
        <Transfer state report on_import=Callback::new(show_change) />
        <Keeping state report />
    }
}

fn figures(mode: Mode, stats: &Stats) -> impl IntoView + use<> {
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".into());
    let streak = if mode.is_daily() { "Dias seguidos" } else { "Vitórias seguidas" };
    let figures = [
        ("Partidas", stats.games.to_string()),
        (streak, stats.streak.current.to_string()),
        ("Recorde", stats.streak.best.to_string()),
        ("Vitórias", or_dash(stats.percent_won().map(|percent| format!("{percent}%")))),
        ("Média de tentativas", or_dash(stats.mean_tries.clone())),
        ("Melhor partida", or_dash(stats.fewest_tries.map(|tries| tries.to_string()))),
    ];
    let figure = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

fn brought_note(brought: Brought) -> Option<impl IntoView> {
    let [games, wins, streak, best] = brought.figures();
    let (games_text, wins) = (counted(games, "partida"), counted(wins, "vitória"));
    let text = format!(
        "Trazido de outro jogo: {games_text}, {wins}, sequência de {streak} e recorde de {best}."
    );
    (games > 0).then(|| view! { <p class="aside">{text}</p> })
}

/// Games by the number of tries, from one up. The last row has a name of its own.
fn histogram(mode: Mode, counts: &[usize]) -> Option<impl IntoView + use<>> {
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
