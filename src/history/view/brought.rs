//! "Já jogava outro?": a starting balance for a daily.

use leptos::ev::SubmitEvent;
use leptos::html::Button;
use leptos::prelude::*;
use rules::brought::Brought;
use rules::mode::Mode;

use super::dialog::Dialog;
use super::mode_select::ModeSelect;
use crate::history::records::scores;
use crate::history::state::HistoryState;
use crate::ui::live;

const TITLE: &str = "Já jogava outro?";
const FIELDS: [&str; 4] = ["Partidas", "Vitórias", "Sequência atual", "Recorde"];

/// Opens on the daily of `mode`'s game, and leaves `mode` on the one that was saved.
#[component]
pub fn BringButton(state: HistoryState, mode: RwSignal<Mode>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let dialog = move || {
        is_open.get().then(|| {
            untrack(|| {
                view! {
                    <Dialog title=TITLE on_close=move || is_open.set(false)>
                        <BringForm state saved=mode />
                    </Dialog>
                }
            })
        })
    };
    view! {
        <button class="quiet" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{TITLE}</button>
        {live(dialog)}
    }
}

#[component]
fn BringForm(state: HistoryState, saved: RwSignal<Mode>) -> impl IntoView {
    let (store, mode) = (state.services.store, RwSignal::new(saved.get_untracked().daily()));
    let typed = FIELDS.map(|_| RwSignal::new(String::new()));
    let (problem, close) = (RwSignal::new(""), NodeRef::<Button>::new());
    Effect::new(move || {
        let mode = mode.get();
        let figures = untrack(|| store.brought(mode)).map(Brought::figures);
        for (place, text) in typed.iter().enumerate() {
            text.set(figures.map(|figures| figures[place].to_string()).unwrap_or_default());
        }
    });

    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let (mode, texts) = (mode.get(), typed.map(|text| text.get()));
        let (scores, now) = (scores(&state.records().games(mode)), state.services.host.now());
        match Brought::from_typed(
            texts.each_ref().map(String::as_str),
            store.brought(mode),
            &scores,
            now,
        ) {
            Ok(balance) => {
                store.bring(mode, balance);
                saved.set(mode);
                close.get().inspect(|close| close.click());
            }
            Err(cause) => problem.set(cause),
        }
    };
    let field = |(name, text): (&'static str, RwSignal<String>)| {
        view! {
            <label>{name} <input type="text" inputmode="numeric" autocomplete="off" bind:value=text /></label>
        }
    };

    view! {
        <p>"Traga seus números de lá. Eles se somam aos daqui, e a sequência continua com a sua próxima vitória."</p>
        <ModeSelect mode among=Mode::DAILIES.to_vec() />
        <form class="stack" on:submit=save on:input=move |_| problem.set("")>
            <div class="fields">{FIELDS.into_iter().zip(typed).map(field).collect_view()}</div>
            <p class="problem" role="alert">{live(move || problem.get())}</p>
            <div class="actions">
                <button class="primary">"SALVAR"</button>
                <button type="button" node_ref=close data-closes>"CANCELAR"</button>
            </div>
        </form>
    }
}
