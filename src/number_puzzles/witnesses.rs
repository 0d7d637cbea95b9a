//! Detetive's five witnesses.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use rules::number::{DeductionStep, WitnessNotes};

use super::state::PuzzleState;
use crate::platform::dom;
use crate::review::Face;
use crate::ui::{Icon, Keyed, Text, aria, icon, keep_focus};

#[component]
pub fn Witnesses(state: PuzzleState) -> impl IntoView {
    let free_step = Memo::new(move |_| state.round.read().as_ref()?.free_step());
    let notes = Memo::new(move |_| state.notes());
    // On a touch screen, keep the focus so that the keypad stays open. A mouse can still select
    // text.
    let keep_keypad = move |event: MouseEvent| {
        if state.services.platform.device().is_touch_screen() {
            keep_focus(event);
        }
    };
    view! {
        <div class="witnesses">
            <header>
                <h2>"Só uma testemunha mente"</h2>
                <div role="status">
                    <ShowLet some=free_step let:step>
                        <p class="free-step">
                            <Icon path=icon::LAMP />
                            <span class="spoken">"Dica grátis: "</span>
                            {step.title}
                        </p>
                    </ShowLet>
                </div>
            </header>
            <ol aria-label="Testemunhas" on:mousedown=keep_keypad>
                {(0..5)
                    .map(|place| view! { <Witness state place notes free_step /> })
                    .collect_view()}
            </ol>
            <p class="aside">"Toque numa testemunha para marcar"</p>
        </div>
    }
}

/// One witness: its face and statement, the player's opinion of it, and whether the latest guess
/// fits the statement. When the round ends, only the liar stays visible.
#[component]
fn Witness(
    state: PuzzleState,
    place: usize,
    notes: Memo<WitnessNotes>,
    free_step: Memo<Option<DeductionStep>>,
) -> impl IntoView {
    let case = move || state.round.get()?.secret().case();
    let is_over = move || state.status.read().is_over();
    let statement = move || Some(case()?.statements()[place]);
    let text = move || statement().map_or("…".into(), |statement| statement.to_string());
    let is_liar = move || is_over() && case().is_some_and(|case| case.liar() == place);
    let is_suspect = move || {
        free_step
            .get()
            .is_some_and(|step| step.witnesses.contains(&place))
    };
    let opinion = move || notes.get().opinion(place).filter(|_| !is_over());
    let remark = move || {
        if is_liar() {
            "Mentiu!"
        } else {
            opinion().unwrap_or_default()
        }
    };
    let tag = move || {
        let guess = state.status.read().latest_try?;
        Some((guess, statement()?.fits(guess)))
    };
    let tap = move |event: MouseEvent| {
        let is_selecting =
            dom::target_within(&event, "button").is_none() && dom::has_selected_text();
        if !is_over() && !is_selecting {
            state.tap_witness(place);
        }
    };

    view! {
        <li
            class="witness"
            class:hero=is_liar
            class:spoken=move || is_over() && !is_liar()
            data-opinion=opinion
            on:click=tap
        >
            <button
                type="button"
                aria-label=move || {
                    format!(
                        "Marcar a {}ª testemunha: {}",
                        place + 1,
                        opinion().unwrap_or("sem marca"),
                    )
                }
                disabled=move || case().is_none() || is_over()
            >
                <Face place />
            </button>
            <p class="says" data-suspect=is_suspect>
                <span
                    data-testid=move || case().map(|_| "claim")
                    data-fits=move || tag().map(|(_, fits)| aria(fits))
                    data-lie=is_liar
                >
                    <Text text />
                </span>
                " "
                <small>
                    <Text text=remark />
                </small>
                <Show when=is_suspect>
                    <Icon path=icon::LAMP />
                    <span class="spoken">" (uma das suspeitas)"</span>
                </Show>
            </p>
            " "
            <Keyed value=move || tag().filter(|_| !is_over()) let((guess, fits))>
                <p class="tag" class:fits=fits>
                    {format!("{guess} ")}
                    <b>{if fits { "sim" } else { "não" }}</b>
                </p>
            </Keyed>
        </li>
    }
}
