use leptos::prelude::*;
use rules::Mode;
use rules::stats::Stats;

use crate::ui::Bar;

/// Wins by the number of tries, and losses.
#[component]
pub fn Histogram(mode: Mode, stats: Stats) -> impl IntoView {
    let (&longer, usual) = stats.wins_by_tries.split_last()?;
    let possible = (1..).zip(usual).skip(mode.boards().count() - 1);
    let rows = possible.map(|(tries, &count)| (tries.to_string(), count));
    let rows = rows.chain((longer > 0).then(|| ("Mais".into(), longer)));
    let rows = Vec::from_iter(rows.chain(mode.limit().map(|_| ("Perdeu".into(), stats.losses))));
    let tallest = rows
        .iter()
        .map(|&(_, count)| count)
        .max()
        .filter(|&tallest| tallest > 0)?;

    let row = |(name, count): (String, usize)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>
                    <Bar share=count as f32 / tallest as f32 />
                    {count.to_string()}
                </td>
            </tr>
        }
    };
    Some(view! {
        <section class="panel">
            <div class="split">
                <h3>"Tentativas"</h3>
                <p class="aside mean">{stats.mean_tries.map(|mean| format!("Média de {mean}"))}</p>
            </div>
            <table class="histogram" aria-label="Partidas por número de tentativas">
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </section>
    })
}
