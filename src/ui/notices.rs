use leptos::prelude::*;

use super::live;
use crate::storage::{Store, Trouble};

/// Trouble with storage, in a strip below the game.
#[component]
pub fn Notices(store: Store) -> impl IntoView {
    let dismissed = RwSignal::new(None);
    let notice = move || {
        let trouble = store.trouble().filter(|&trouble| dismissed.get() != Some(trouble))?;
        Some(view! {
            <p class="notice">
                {describe(trouble)}
                <button on:click=move |_| dismissed.set(Some(trouble))>"ENTENDI"</button>
            </p>
        })
    };

    view! { <div class="notices" role="status">{live(notice)}</div> }
}

fn describe(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => "O navegador bloqueou o armazenamento: o progresso não será salvo.",
        Trouble::Full => "Sem espaço para salvar. Exporte o histórico, em Estatísticas.",
        Trouble::Damaged => "Alguns dados salvos estavam danificados e foram guardados à parte.",
        Trouble::Newer => "Seus dados são de uma versão mais nova. Atualize a página para salvar.",
    }
}
