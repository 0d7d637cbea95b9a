use leptos::prelude::*;
use rules::Day;
use rules::turma::{Cell, Week, WeekRow};

/// A row for each person, a column for each day, and the week's points.
#[component]
pub fn WeekTable(week: Week, today: Day) -> impl IntoView {
    let heading = |offset| {
        let day = week.monday.plus(offset);
        let name = day.weekday_name();
        view! {
            <th scope="col" aria-label=name aria-current=(day == today).then_some("date")>
                <span translate="no">{name[..1].to_ascii_uppercase()}</span>
            </th>
        }
    };
    view! {
        <table class="week">
            <thead>
                <tr>
                    <th scope="col">"Tentativas"</th>
                    {(0..7).map(heading).collect_view()}
                    <th scope="col" aria-label="Pontos">
                        "Pts"
                    </th>
                </tr>
            </thead>
            <tbody>
                {week.rows.into_iter().map(|row| view! { <PersonRow row /> }).collect_view()}
            </tbody>
        </table>
    }
}

#[component]
fn PersonRow(row: WeekRow) -> impl IntoView {
    view! {
        <tr data-testid="standing" data-me=row.is_me>
            <th scope="row">
                <bdi translate="no">{row.name}</bdi>
                <small>{row.is_me.then_some(" (você)")}</small>
            </th>
            {row.days.into_iter().map(|cell| view! { <DayScore cell /> }).collect_view()}
            <td data-testid="points">{row.points.to_string()}</td>
        </tr>
    }
}

#[component]
fn DayScore(cell: Cell) -> impl IntoView {
    let (style, shown, said) = match cell {
        Cell::NoResult => ("none", String::new(), "sem resultado".into()),
        Cell::Lost => ("lost", "×".into(), "perdeu".into()),
        Cell::Won(tries) => ("won", tries.to_string(), format!("acertou em {tries}")),
        Cell::Best(tries) => (
            "best",
            tries.to_string(),
            format!("acertou em {tries}, o melhor do dia"),
        ),
    };
    view! {
        <td>
            <span role="img" aria-label=said data-score=style>
                {shown}
            </span>
        </td>
    }
}
