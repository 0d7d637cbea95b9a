//! Keeping the history safe on this device, or erasing it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::STREAK_TO_LOSE;
use rules::settings::HAS_SEEN_BACKUP_TIP;

use super::transfer::CopyButtons;
use crate::records::use_records;
use crate::services::{Services, use_services};
use crate::ui::{ActionMessage, Confirmation, DialogButton, MessageLine, use_overlays};

#[component]
pub fn Safekeeping(message: ActionMessage) -> impl IntoView {
    let Services {
        platform, store, ..
    } = use_services();
    let tip = use_overlays().tip;
    let is_persistent =
        LocalResource::new(move || async move { platform.storage().is_persistent().await });
    let protect = move |_| {
        spawn_local(async move {
            let is_granted = platform.storage().ask_to_persist().await;
            is_persistent.try_set(Some(is_granted));
            message.say(if is_granted {
                "Pronto: o navegador não vai apagar o histórico para liberar espaço."
            } else {
                "O navegador não garantiu que guarda o histórico. Faça uma cópia de vez em quando."
            });
        });
    };
    let erase = move || {
        store.erase();
        tip.set(None);
        message.say("Tudo foi apagado deste navegador.");
    };

    view! {
        <Show when=move || is_persistent.get() != Some(true)>
            <button class="quiet" on:click=protect>
                "PROTEGER DADOS"
            </button>
        </Show>
        <DialogButton label="APAGAR TUDO" title="Apagar tudo?">
            <p>"Partidas, sequências, turmas e ajustes somem deste navegador, sem volta."</p>
            <DialogButton label="FAZER CÓPIA" title="Faça uma cópia">
                <MakeCopy />
            </DialogButton>
            <Confirmation yes="SIM, APAGAR" on_yes=erase />
        </DialogButton>
    }
}

/// For a result or Hoje, never the middle of a game. Asks the browser to keep the history, where
/// that shows no prompt, and suggests a copy once, when there is a streak to lose.
pub fn keep_history_safe(has_results: impl Fn() -> bool + 'static) {
    let Services {
        platform, store, ..
    } = use_services();
    let records = use_records();
    let tip = use_overlays().tip;
    let protect = move |&has_results: &bool, _: Option<&bool>, _| {
        if !has_results {
            return;
        }
        let browser = platform.device().browser_kind();
        if !browser.prompts_to_persist() {
            spawn_local(async move { _ = platform.storage().ask_to_persist().await });
        }
        let has_streak = records.dailies.read_untracked().overall.streak.current >= STREAK_TO_LOSE;
        if has_streak && !store.setting(HAS_SEEN_BACKUP_TIP) {
            tip.set(Some(browser.tip()));
            store.choose(HAS_SEEN_BACKUP_TIP, true);
        }
    };
    Effect::watch(has_results, protect, true);
}

#[component]
pub fn MakeCopy() -> impl IntoView {
    let message = ActionMessage::default();
    view! {
        <p>
            "Guarde a cópia onde quiser. Para usá-la, vá a Estatísticas e toque em Trazer de outro aparelho."
        </p>
        <CopyButtons message />
        <MessageLine message />
    }
}
