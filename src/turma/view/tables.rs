use leptos::prelude::*;
use rules::Mode;
use rules::turma::{Row, Table, tries_for};

use crate::ui::{Emblem, Icon, hue, icon};

#[component]
pub fn Champion(champion: (String, String)) -> impl IntoView {
    let (who, points) = champion;
    view! {
        <p class="strip hero champion">
            <Icon path=icon::CUP />
            <span><b translate="no">{who}</b> " " <small>{points}</small></span>
        </p>
    }
}

/// A number is a win, a cross a loss and an empty place "not yet". No news is said in words.
#[component]
pub fn TodayTable(table: Table) -> impl IntoView {
    let heading =
        |&mode: &Mode| view! { <th scope="col"><Emblem mode /> {mode.short_game_name()}</th> };
    let cell = |row: &Row, column: usize| {
        let mode = table.games[column];
        let (status, shown, said) = match row.today[column].map(|points| tries_for(mode, points)) {
            None => ("open", String::new(), "ainda sem resultado"),
            Some(None) => ("lost", "×".into(), " não acertou"),
            Some(Some(tries)) if table.is_best_today(row, column) => {
                ("best", tries.to_string(), ", o melhor do dia")
            }
            Some(Some(tries)) => ("won", tries.to_string(), ""),
        };
        view! { <td data-game=hue(mode) data-score=status>{shown}<span class="spoken">{said}</span></td> }
    };
    let line = |row: &Row| {
        let cells = match row.days_silent {
            0 => (0..table.games.len()).map(|column| cell(row, column)).collect_view().into_any(),
            _ => view! { <td data-score="open" colspan=table.games.len().to_string()>"Sem notícias hoje"</td> }.into_any(),
        };
        view! { <tr><th scope="row" translate="no">{row.name.clone()}</th>{cells}</tr> }
    };

    view! {
        <section class="panel">
            <div class="split"><h2>"Hoje"</h2> <p class="aside">"Tentativas até acertar"</p></div>
            <table class="day-table" aria-label="Resultados de hoje">
                <thead><tr><td />{table.games.iter().map(heading).collect_view()}</tr></thead>
                <tbody>{table.rows.iter().map(line).collect_view()}</tbody>
            </table>
        </section>
    }
}

#[component]
pub fn Ranking(table: Table) -> impl IntoView {
    let standing = |row: &Row| {
        view! {
            <li data-testid="standing" data-me=row.is_me>
                {table.place_of(row)} " "
                <span>
                    <b><bdi translate="no">{row.name.clone()}</bdi>{row.is_me.then_some(" (você)")}</b>
                    " "
                    <small>{table.freshness(row)}</small>
                </span>
                " "
                <strong data-testid="points">{row.points}</strong>
            </li>
        }
    };
    view! {
        <section class="panel">
            <div class="split"><h2>"Semana"</h2> <p class="aside">"De segunda a domingo"</p></div>
            <ol class="ranking">{table.rows.iter().map(standing).collect_view()}</ol>
            <p class="aside">"Vencer vale 1 ponto, mais 1 por tentativa que sobrar. Jogo atrasado não pontua."</p>
        </section>
    }
}
