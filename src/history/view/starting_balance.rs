//! "Já jogava outro?": a starting balance for a daily.

use leptos::ev::SubmitEvent;
use leptos::html::Button;
use leptos::prelude::*;
use rules::mode::Mode;
use rules::stats::starting_balance::StartingBalance;

use super::dialog::Dialog;
use super::mode_select::ModeSelect;
use crate::history::records::scores;
use crate::history::state::use_history;
use crate::ui::{Show, Text};

const TITLE: &str = "Já jogava outro?";
const FIELDS: [&str; 4] = ["Partidas", "% de vitórias", "Sequência atual", "Recorde"];

/// Opens on the daily of `mode`'s game, and leaves `mode` on the one that was saved.
#[component]
pub fn BalanceButton(mode: RwSignal<Mode>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button class="quiet" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{TITLE}</button>
        <Show when=move || is_open.get()>
            <Dialog title=TITLE on_close=move || is_open.set(false)>
                <BalanceForm saved=mode />
            </Dialog>
        </Show>
    }
}

#[component]
fn BalanceForm(saved: RwSignal<Mode>) -> impl IntoView {
    let state = use_history();
    let (store, mode) = (state.services.store, RwSignal::new(saved.get_untracked().daily()));
    let typed = FIELDS.map(|_| RwSignal::new(String::new()));
    let (problem, close) = (RwSignal::new(String::new()), NodeRef::<Button>::new());
    let fill_in = move |mode: &Mode, _: Option<&Mode>, _| {
        let figures = store.starting_balance(*mode).map(StartingBalance::figures);
        for (place, text) in typed.iter().enumerate() {
            text.set(figures.map(|figures| figures[place].to_string()).unwrap_or_default());
        }
    };
    Effect::watch(move || mode.get(), fill_in, true);

    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let (mode, texts) = (mode.get(), typed.map(|text| text.get()));
        let (scores, now) = (scores(&state.records.games(mode)), state.services.platform.now());
        match StartingBalance::from_typed(
            texts.each_ref().map(String::as_str),
            store.starting_balance(mode),
            &scores,
            now,
        ) {
            Ok(balance) => {
                store.set_starting_balance(mode, balance);
                saved.set(mode);
                if let Some(close) = close.get() {
                    close.click();
                }
            }
            Err(cause) => problem.set(cause.into()),
        }
    };
    let field = |(name, text): (&'static str, RwSignal<String>)| {
        view! {
            <label>{name} <input type="text" inputmode="numeric" autocomplete="off" bind:value=text /></label>
        }
    };

    view! {
        <p>"Copie os números de lá, e eles se somam aos daqui. A sequência continua se a sua próxima partida do dia for uma vitória, hoje ou amanhã."</p>
        <ModeSelect mode among=Mode::DAILIES.to_vec() />
        <form class="stack" on:submit=save on:input=move |_| problem.set(String::new())>
            <div class="fields">{FIELDS.into_iter().zip(typed).map(field).collect_view()}</div>
            <p class="problem" role="alert"><Text text=move || problem.get() /></p>
            <div class="actions">
                <button class="primary">"SALVAR"</button>
                <button type="button" node_ref=close data-closes>"CANCELAR"</button>
            </div>
        </form>
    }
}
