//! Moving both games' history out of this browser, and into it.

use leptos::html::{Input, P, Textarea};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::export::ImportError;
use rules::mode::Mode;
use rules::text::counted;

use crate::history::state::HistoryState;
use crate::platform::{Shared, Task, read_chosen_file};
use crate::ui::{live, no_autocorrect};

/// What came of the latest action, below the buttons that it is about.
#[derive(Clone, Copy)]
pub struct Report(RwSignal<String>);

impl Report {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn say(self, text: impl Into<String>) {
        self.0.try_set(text.into());
    }

    pub fn view(self) -> impl IntoView {
        let line = NodeRef::<P>::new();
        Effect::new(move || {
            if let Some(line) = line.get().filter(|_| !self.0.read().is_empty()) {
                request_animation_frame(move || line.scroll_into_view_with_bool(false));
            }
        });
        view! { <p node_ref=line class="report" role="status">{live(move || self.0.get())}</p> }
    }
}

/// `on_import` gets the modes in which an import changed something.
#[component]
pub fn Transfer(
    state: HistoryState,
    report: Report,
    on_import: Callback<Vec<Mode>>,
) -> impl IntoView {
    let (chooser, paste_box) = (NodeRef::<Input>::new(), NodeRef::<Textarea>::new());
    let import = move |text: Result<String, ImportError>| match text
        .and_then(|text| state.backup().import(&text))
    {
        Ok(imported) => {
            report.say(imported.to_string());
            on_import.try_run(imported.modes);
            paste_box.try_get_untracked().flatten().inspect(|paste_box| paste_box.set_value(""));
        }
        Err(error) => report.say(error.to_string()),
    };

    let import_file = move |_| {
        let Some(chooser) = chooser.get() else { return };
        spawn_local(async move { _ = read_chosen_file(chooser).await.map(import) });
    };
    let import_clipboard = move |_| {
        let (clipboard, paste_box) = (state.device.paste(), paste_box.get());
        spawn_local(async move {
            match clipboard.await.filter(|text| !text.trim().is_empty()) {
                Some(text) => import(Ok(text)),
                None => {
                    report.say("Toque na caixa e cole o histórico nela.");
                    paste_box.inspect(|paste_box| _ = paste_box.focus());
                }
            }
        });
    };
    // A phone's keyboard may send one event for each line, and the first has emptied the box.
    let import_pasted = move |event| {
        let text = event_target_value(&event);
        if !text.trim().is_empty() {
            import(Ok(text));
        }
    };
    view! {
        <h2>"Leve com você"</h2>
        <p class="aside">
            "O histórico fica só neste navegador. Faça uma cópia e abra-a em outro: as partidas dos dois se somam."
        </p>
        <CopyButtons state report />
        <div class="actions even">
            <button on:click=move |_| _ = chooser.get().map(|chooser| chooser.click())>"IMPORTAR"</button>
            <button on:click=import_clipboard>"COLAR"</button>
        </div>
        <input node_ref=chooser type="file" hidden on:change=import_file />
        <textarea
            node_ref=paste_box
            rows="1"
            placeholder="Cole o histórico"
            aria-label="Cole o histórico"
            spellcheck="false"
            {..no_autocorrect()}
            on:input=import_pasted
        />
        {report.view()}
    }
}

/// The ways to make a copy.
#[component]
pub fn CopyButtons(state: HistoryState, report: Report) -> impl IntoView {
    let device = state.device;
    let copy_of = move || {
        let export = state.backup().export();
        (counted(export.games(), "partida"), export.write())
    };
    let tell = move |attempt: Task<Shared>, games: String| {
        spawn_local(async move {
            report.say(match attempt.await {
                Shared::Offered => String::new(),
                Shared::Copied => format!("Copiado, com {games}. Cole onde quiser guardar."),
                Shared::Failed => "O navegador não deixou. Use EXPORTAR.".into(),
            });
        });
    };

    let export = move |_| {
        let (games, text) = copy_of();
        device.download("palpite-historico.json", &text);
        report.say(format!("Arquivo gerado com {games}."));
    };
    let copy = move |_| {
        let (games, text) = copy_of();
        tell(device.copy(text), games);
    };
    let send = move |_| {
        let (games, text) = copy_of();
        tell(device.share_file("palpite-historico.txt", &text), games);
    };

    view! {
        <div class="actions even">
            <button on:click=export>"EXPORTAR"</button>
            <button on:click=copy>"COPIAR"</button>
            {device.can_share_files().then(|| view! { <button on:click=send>"MANDAR"</button> })}
        </div>
    }
}
