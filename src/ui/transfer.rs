use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::live;
use crate::backup::{Backup, ImportError, SIZE_LIMIT};
use crate::platform::read_file;
use crate::text::counted;

/// Export and import of both games' history.
#[component]
pub fn Transfer(backup: Backup) -> impl IntoView {
    let report = RwSignal::new(String::new());
    let chooser = NodeRef::<Input>::new();

    let export =
        move |_| report.set(format!("Arquivo gerado com {}.", counted(backup.export(), "partida")));
    let import = move |_| {
        let Some(chooser) = chooser.get() else { return };
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again fires no event unless the field is empty.
        chooser.set_value("");
        report.set("Lendo o arquivo…".into());
        spawn_local(async move {
            let bytes = read_file(&file, SIZE_LIMIT + 1).await.ok_or(ImportError::Unopened);
            report.try_set(match bytes.and_then(|bytes| backup.import(&bytes)) {
                Ok(imported) => imported.to_string(),
                Err(error) => error.to_string(),
            });
        });
    };

    view! {
        <h3>"Leve com você"</h3>
        <p class="aside">
            "Exporte seu histórico e importe o arquivo em outro aparelho. As partidas dos dois se somam."
        </p>
        <div class="actions">
            <button on:click=export>"EXPORTAR"</button>
            <button on:click=move |_| _ = chooser.get().map(|chooser| chooser.click())>"IMPORTAR"</button>
            <input node_ref=chooser type="file" hidden on:change=import />
        </div>
        <p class="report" role="status">{live(move || report.get())}</p>
    }
}
