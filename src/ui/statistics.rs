//! The parts of a statistics page.

use leptos::prelude::*;

/// Large numbers, each with its name.
#[component]
pub fn Figures(figures: Vec<(&'static str, String)>) -> impl IntoView {
    let figure = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

/// Games by the number of tries, from one up. The last row has a name of its own.
#[component]
pub fn Histogram(counts: Vec<usize>, last_name: &'static str) -> impl IntoView {
    let tallest = counts.iter().copied().max().unwrap_or(0);
    let row = |(index, &count): (usize, &usize)| {
        let name =
            if index + 1 == counts.len() { last_name.into() } else { (index + 1).to_string() };
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>
                    <Bar span=0..count whole=tallest />
                    {count.to_string()}
                </td>
            </tr>
        }
    };

    view! {
        <table class="histogram">
            <caption>"Partidas por número de tentativas"</caption>
            <tbody>{counts.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}

/// A part of `0..whole`, drawn. It only illustrates a number that stands beside it.
#[component]
pub fn Bar(span: std::ops::Range<usize>, whole: usize) -> impl IntoView {
    let percent = |part: usize| part * 100 / whole.max(1);
    // Anything more than nothing stays visible.
    let width = percent(span.len()).max(2 * span.len().min(1));
    let start = percent(span.start).min(100 - width.min(100));

    view! {
        <svg class="bar" aria-hidden="true">
            <rect x=format!("{start}%") width=format!("{width}%") height="100%" />
        </svg>
    }
}
