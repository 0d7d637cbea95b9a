use leptos::prelude::*;

use crate::ui::{Figures, Histogram, Picker, live};
use crate::word::puzzle::Boards;
use crate::word::state::WordState;
use crate::word::stats::{Kind, Stats};

/// Opens on the mode being played.
#[component]
pub fn Statistics(state: WordState) -> impl IntoView {
    let route = untrack(|| state.route());
    let kind = RwSignal::new(route.kind() as usize);
    let boards = RwSignal::new(route.boards() as usize);

    let page = move || {
        let stats = Stats::of(
            &state.results(),
            Kind::ALL[kind.get()],
            Boards::ALL[boards.get()],
            state.today(),
        );
        let figures = vec![
            ("Partidas", stats.games.to_string()),
            ("Dias seguidos", stats.day_streak.current.to_string()),
            ("Vitórias seguidas", stats.win_streak.current.to_string()),
            ("Vitórias", stats.wins.to_string()),
            ("Recorde de dias", stats.day_streak.best.to_string()),
            ("Recorde de vitórias", stats.win_streak.best.to_string()),
        ];
        let mut counts = stats.wins_by_tries;
        counts.push(stats.games - stats.wins);
        view! {
            <Figures figures />
            <Histogram counts last_name="Perdeu" />
        }
    };

    view! {
        <Picker
            label="Modo"
            options=&["Livre", "Diária", "Desafio"]
            chosen=kind.into()
            on_pick=Callback::new(move |index| kind.set(index))
        />
        <Picker
            label="Número de palavras"
            options=&["1 palavra", "2 palavras", "4 palavras"]
            chosen=boards.into()
            on_pick=Callback::new(move |index| boards.set(index))
        />
        {live(page)}
    }
}
