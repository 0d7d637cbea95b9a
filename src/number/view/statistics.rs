use leptos::prelude::*;

use super::extras::RANGE_NAMES;
use crate::number::history::Stats;
use crate::number::round::Range;
use crate::number::state::NumberState;
use crate::ui::{Figures, Histogram, Picker, live};

/// Opens on the kind of round being played.
#[component]
pub fn Statistics(state: NumberState) -> impl IntoView {
    let range = RwSignal::new(untrack(|| state.range().index()));
    let source = RwSignal::new(usize::from(untrack(|| state.is_practice())));

    let page = move || {
        let stats = Stats::of(&state.wins(), Range::ALL[range.get()], source.get() == 1);
        let mean =
            stats.mean_tries_in_tenths.map(|tenths| format!("{},{}", tenths / 10, tenths % 10));
        let figures = vec![
            ("Vitórias", stats.games.to_string()),
            ("Média de tentativas", mean.unwrap_or("–".into())),
            ("Melhor partida", stats.fewest_tries.map_or("–".into(), |tries| tries.to_string())),
        ];
        view! {
            <Figures figures />
            <Histogram counts=stats.wins_by_tries last_name="Mais" />
        }
    };

    view! {
        <Picker label="Intervalo" options=&RANGE_NAMES chosen=range.into() on_pick=Callback::new(move |index| range.set(index)) />
        <Picker
            label="Tipo de partida"
            options=&["Partidas", "Treinos"]
            chosen=source.into()
            on_pick=Callback::new(move |index| source.set(index))
        />
        {live(page)}
    }
}
