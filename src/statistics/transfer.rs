//! Moving both games' history out of this browser, and into it.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::Mode;
use rules::text::counted;
use rules::transfer::{Export, ImportError, MESSAGE_LIMIT, Pieces};

use crate::platform::{Shared, Task, read_chosen_file};
use crate::services::use_services;
use crate::storage::backup;
use crate::ui::{ActionMessage, MessageLine, PasteArea};

/// Export and import. `is_open` starts both sections expanded. `on_import` gets the modes that an
/// import changed.
#[component]
pub fn Transfer(
    message: ActionMessage,
    is_open: bool,
    #[prop(into)] on_import: Callback<Vec<Mode>>,
) -> impl IntoView {
    let services = use_services();
    let chooser = NodeRef::<Input>::new();
    let paste_box = NodeRef::<Textarea>::new();
    let import = move |file: Result<Export, ImportError>| match file {
        Ok(file) => {
            let imported = backup::import(services.store, file);
            message.say(imported.to_string());
            on_import.try_run(imported.modes);
        }
        Err(error) => message.say(error.to_string()),
    };
    let pieces = StoredValue::new(Pieces::default());
    let import_text = move |text: &str| {
        if let Some(file) = pieces.try_update_value(|pieces| pieces.add(text)) {
            import(file);
        }
    };

    let choose_file = move |_| {
        if let Some(chooser) = chooser.get() {
            chooser.click();
        }
    };
    let import_file = move |event| {
        let reading = read_chosen_file(event_target(&event));
        spawn_local(async move {
            if let Some(text) = reading.await {
                import(text.and_then(|text| Export::read(&text)));
            }
        });
    };
    let import_clipboard = move |_| {
        let clipboard = services.platform.sharing().paste();
        let paste_box = paste_box.get();
        spawn_local(async move {
            if let Some(text) = clipboard.await.filter(|text| !text.trim().is_empty()) {
                import_text(&text);
            } else if let Some(paste_box) = paste_box {
                message.say("Toque na caixa e cole o histórico nela.");
                _ = paste_box.focus();
            }
        });
    };

    view! {
        <div class="panel">
            <details open=is_open>
                <summary>"Levar para outro aparelho"</summary>
                <div class="stack">
                    <p class="aside">
                        "Seu histórico fica só neste navegador. Faça uma cópia, em arquivo ou em texto."
                    </p>
                    <CopyButtons message />
                </div>
            </details>
            <details open=is_open>
                <summary>"Trazer de outro aparelho"</summary>
                <div class="stack">
                    <p class="aside">
                        "Abra aqui a cópia feita lá: as partidas dos dois se somam."
                    </p>
                    <div class="actions even">
                        <button on:click=choose_file>"IMPORTAR"</button>
                        <button on:click=import_clipboard>"COLAR"</button>
                    </div>
                    <input node_ref=chooser type="file" hidden on:change=import_file />
                    <PasteArea
                        placeholder="Cole o histórico"
                        on_paste=import_text
                        node_ref=paste_box
                    />
                </div>
            </details>
        </div>
        <MessageLine message />
    }
}

/// The ways to make a copy.
#[component]
pub fn CopyButtons(message: ActionMessage) -> impl IntoView {
    let services = use_services();
    let platform = services.platform;
    let history = move || {
        let export = backup::export(services.store);
        (counted(export.results().len(), "partida"), export)
    };
    let tell = move |attempt: Task<Shared>, when_copied: String| {
        spawn_local(async move {
            message.say(match attempt.await {
                Shared::Offered => String::new(),
                Shared::Copied => when_copied,
                Shared::Failed => "O navegador não deixou. Use EXPORTAR.".into(),
            });
        });
    };

    let export = move |_| {
        let (games, export) = history();
        platform.sharing().download(
            "palpite-historico.json",
            "application/json",
            &export.write(),
        );
        // A page never learns whether a download was saved.
        message.say(if platform.device().browser_kind().can_download() { format!("Pedimos ao navegador para baixar o arquivo, com {games}. Se ele não aparecer, use COPIAR.") } else { "Dentro de outro aplicativo, baixar arquivos costuma não funcionar. Use COPIAR, e cole onde quiser guardar.".into() });
    };
    let copy = move |_| {
        let (games, export) = history();
        let text = export.copy();
        let advice = match text.len() > MESSAGE_LIMIT {
            true => {
                "Não cabe em uma mensagem do WhatsApp: para mandar por lá, use o arquivo, em EXPORTAR."
            }
            false => "Cole onde quiser guardar.",
        };
        tell(
            platform.sharing().copy(&text),
            format!("Copiado, com {games}. {advice}"),
        );
    };
    let send = move |_| {
        tell(
            platform
                .sharing()
                .share_file("palpite-historico.txt", &history().1.write()),
            String::new(),
        );
    };

    view! {
        <div class="actions even">
            <button on:click=export>"EXPORTAR"</button>
            <button on:click=copy>"COPIAR"</button>
            {platform
                .sharing()
                .can_share_files()
                .then(|| view! { <button on:click=send>"MANDAR"</button> })}
        </div>
    }
}
