//! Detetive's five witnesses.

use leptos::prelude::*;

use super::state::PuzzleState;
use crate::ui::{Keyed, Text, aria, keep_focus};

#[component]
pub fn Witnesses(state: PuzzleState) -> impl IntoView {
    view! {
        <div class="witnesses">
            <p class="aside" aria-hidden="true">
                <span>"Toque numa testemunha para marcar"</span>
                <span>"Seu palpite"</span>
            </p>
            <ol aria-label="Testemunhas" on:mousedown=keep_focus>
                {(0..5).map(|place| view! { <Witness state place /> }).collect_view()}
            </ol>
        </div>
    }
}

/// The face and the bubble are the witness's, the note is the player's, and the tag is the guess's.
#[component]
fn Witness(state: PuzzleState, place: usize) -> impl IntoView {
    let case = move || state.round.get()?.secret().case();
    let is_over = move || state.status.read().is_over();
    let statement = move || Some(case()?.statements()[place]);
    let is_liar = move || is_over() && case().is_some_and(|case| case.liar() == place);
    let opinion = move || state.notes().opinion(place).filter(|_| !is_over());
    let tag = move || {
        let guess = state.latest_try.get()?;
        Some((guess, statement()?.fits(guess)))
    };
    let remark = move || if is_liar() { "Mentiu!" } else { opinion().unwrap_or_default() };

    view! {
        <li>
            <button
                type="button"
                class="witness"
                data-opinion=opinion
                disabled=move || case().is_none() || is_over()
                on:click=move |_| state.tap_witness(place)
            >
                <svg viewBox="0 0 40 40" aria-hidden="true">
                    <use_ href=format!("icons/witnesses.svg#w{}", place + 1) />
                    <use_ class="nose" href="icons/witnesses.svg#nose" />
                </svg>
                <span class="says">
                    <span
                        data-testid=move || case().map(|_| "claim")
                        data-fits=move || tag().map(|(_, fits)| aria(fits))
                        data-lie=is_liar
                    >
                        <Text text=move || {
                            statement().map_or("…".into(), |statement| statement.to_string())
                        } />
                    </span>
                    " "
                    <small>
                        <Text text=remark />
                    </small>
                </span>
                " "
                <Keyed value=tag let((guess, fits))>
                    <span class="tag">
                        <b>{guess.to_string()}</b>
                        {if fits { " sim" } else { " não" }}
                    </span>
                </Keyed>
            </button>
        </li>
    }
}
