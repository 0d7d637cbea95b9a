mod context;
mod display;
mod ending;
mod guess_form;
mod progress;
mod status;

use leptos::prelude::*;
use rules::mode::Mode;
use rules::number::secret::Range;

use super::state::{NumberState, Table};
use crate::ui::{Obstacle, Picker, TopBar, live};
use context::Context;
use display::Display;
use ending::{Failure, Win};
use guess_form::GuessForm;
use progress::Progress;
use status::Status;

#[component]
pub fn NumberGame(state: NumberState) -> impl IntoView {
    let phase = move || match state.table() {
        Table::Drawing => "loading",
        Table::Set(round) if round.is_won() => "won",
        Table::Set(_) => "playing",
        Table::Failed(_) => "failed",
        Table::Blocked(_) => "blocked",
    };
    let below_display = move || match state.table() {
        Table::Set(round) if round.is_won() => view! { <Win state round /> }.into_any(),
        Table::Failed(_) => view! { <Failure state /> }.into_any(),
        Table::Blocked(dead_end) => {
            let (action, hash) = match dead_end.leads_to_today() {
                true => ("IR PARA HOJE", Mode::NumberDaily.hash()),
                false => ("JOGAR OUTRO NÚMERO", Mode::Number(Range::CLASSIC).hash()),
            };
            let go_on = move || state.services.host.go_to(hash);
            view! { <Obstacle title=dead_end.title() cause=dead_end.cause() action on_press=go_on /> }
                .into_any()
        }
        _ => view! { <Progress range=state.range() round=state.round() /> }.into_any(),
    };
    let ranges = move || {
        state.can_choose_range().then(|| {
            view! {
                <Picker
                    label="Intervalo"
                    options=Range::ALL.iter().map(|&range| (range, range.to_string())).collect()
                    chosen=move || state.range()
                    on_pick=move |range| state.change_range(range)
                />
            }
        })
    };

    view! {
        <main class="number" data-phase=phase>
            <TopBar services=state.services scene=Callback::new(move |()| state.scene()) />
            <header>
                <h1 class="title">"QUAL É O NÚMERO?"</h1>
            </header>
            <Context state />
            <Status state />
            <Display state />
            {live(below_display)}
            <GuessForm state />
            {live(ranges)}
        </main>
    }
}
