//! Keeping the history safe on this device, or erasing it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dialog::{Dialog, DialogButton};
use super::transfer::{CopyButtons, Report, ReportLine};
use crate::history::state::use_history;
use crate::ui::Show;

#[component]
pub fn Safekeeping(report: Report) -> impl IntoView {
    let state = use_history();
    let protect = move |_| {
        let request = state.ask_to_persist();
        spawn_local(async move {
            report.say(match request.await {
                true => "Pronto: o navegador não vai apagar o histórico para liberar espaço.",
                false => "O navegador não garantiu que guarda o histórico. Faça uma cópia de vez em quando.",
            });
        });
    };
    let erase = move |_| {
        state.backup().erase();
        state.shows_backup_tip.set(false);
        report.say("Tudo foi apagado deste navegador.");
    };

    view! {
        <Show when=move || !state.is_persistent.get()>
            <button class="quiet" on:click=protect>"PROTEGER DADOS"</button>
        </Show>
        <DialogButton label="APAGAR TUDO" title="Apagar tudo?">
            <p>"Partidas, sequências, turmas e ajustes somem deste navegador, sem volta."</p>
            <DialogButton label="FAZER CÓPIA" title="Faça uma cópia"><MakeCopy /></DialogButton>
            <div class="actions even">
                <button data-closes>"CANCELAR"</button>
                <button class="danger" data-closes on:click=erase>"SIM, APAGAR"</button>
            </div>
        </DialogButton>
    }
}

/// In a strip below the page.
#[component]
pub fn BackupTip() -> impl IntoView {
    let (state, is_copying) = (use_history(), RwSignal::new(false));
    view! {
        <div class="notices" role="status">
            <Show when=move || state.shows_backup_tip.get()>
                <p class="notice tip">
                    {state.services.platform.browser_kind().tip()}
                    <button aria-haspopup="dialog" on:click=move |_| is_copying.set(true)>"FAZER CÓPIA"</button>
                    <button on:click=move |_| state.shows_backup_tip.set(false)>"DEPOIS"</button>
                </p>
            </Show>
        </div>
        <Show when=move || is_copying.get()>
            <Dialog title="Faça uma cópia" on_close=move || is_copying.set(false)>
                <MakeCopy />
            </Dialog>
        </Show>
    }
}

#[component]
fn MakeCopy() -> impl IntoView {
    let report = Report::default();
    view! {
        <p>"Guarde a cópia onde quiser. Para usá-la, vá a Estatísticas e toque em Trazer de outro aparelho."</p>
        <CopyButtons report />
        <ReportLine report />
    }
}
