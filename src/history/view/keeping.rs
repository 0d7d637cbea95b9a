//! Keeping the history safe on this device, or erasing it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dialog::Dialog;
use super::transfer::{CopyButtons, Report};
use crate::history::state::HistoryState;
use crate::ui::live;

#[component]
pub fn Keeping(state: HistoryState, report: Report) -> impl IntoView {
    let is_confirming = RwSignal::new(false);
    let protect = move |_| {
        let request = state.ask_to_persist();
        spawn_local(async move {
            report.say(match request.await {
                true => "Pronto: o navegador não vai apagar o histórico para liberar espaço.",
                false => "O navegador não aceitou. Faça uma cópia de vez em quando.",
            });
        });
    };
    let protect = move || {
        let button = view! { <button class="quiet" on:click=protect>"PROTEGER DADOS"</button> };
        (!state.is_persistent.get()).then_some(button)
    };

    let erase = move |_| {
        state.backup().erase();
        state.shows_keeping_tip.set(false);
        report.say("Tudo foi apagado deste navegador.");
    };
    let confirmation = move || {
        let copies = Report::new();
        is_confirming.get().then(|| {
            view! {
                <Dialog title="Apagar tudo?" on_close=move || is_confirming.set(false)>
                    <p>"Partidas, sequências e ajustes somem deste navegador, sem volta. Quer fazer uma cópia antes?"</p>
                    <CopyButtons state report=copies />
                    {copies.view()}
                    <div class="actions even">
                        <button data-closes>"CANCELAR"</button>
                        <button class="danger" data-closes on:click=erase>"SIM, APAGAR"</button>
                    </div>
                </Dialog>
            }
        })
    };

    view! {
        <div class="actions">
            {live(protect)}
            <button class="quiet" aria-haspopup="dialog" on:click=move |_| is_confirming.set(true)>
                "APAGAR TUDO"
            </button>
        </div>
        {live(confirmation)}
    }
}

/// In a strip below the page.
#[component]
pub fn KeepingTip(state: HistoryState) -> impl IntoView {
    let is_copying = RwSignal::new(false);
    let tip = move || {
        state.shows_keeping_tip.get().then(|| {
            view! {
                <p class="notice tip">
                    {state.device.habitat().tip()}
                    <button aria-haspopup="dialog" on:click=move |_| is_copying.set(true)>"FAZER CÓPIA"</button>
                    <button on:click=move |_| state.shows_keeping_tip.set(false)>"DEPOIS"</button>
                </p>
            }
        })
    };
    let dialog = move || {
        let report = Report::new();
        is_copying.get().then(|| {
            view! {
                <Dialog title="Faça uma cópia" on_close=move || is_copying.set(false)>
                    <p>"Guarde-a onde quiser. Para trazê-la de volta, use IMPORTAR ou COLAR, em Estatísticas."</p>
                    <CopyButtons state report />
                    {report.view()}
                </Dialog>
            }
        })
    };
    view! { <div class="notices" role="status">{live(tip)}</div> {live(dialog)} }
}
