use leptos::prelude::*;

use crate::storage::{Store, Trouble};

/// What the player should know about the app itself, in a strip below the game.
#[component]
pub fn Notices(store: Store) -> impl IntoView {
    let dismissed = RwSignal::new(None);
    let storage_notice = move || {
        let trouble = store.trouble().filter(|&trouble| dismissed.get() != Some(trouble))?;
        Some(notice(
            describe(trouble),
            "ENTENDI",
            Callback::new(move |()| dismissed.set(Some(trouble))),
        ))
    };

    view! { <aside class="notices" aria-live="polite">{storage_notice}</aside> }
}

fn notice(text: &'static str, action: &'static str, on_press: Callback<()>) -> impl IntoView {
    view! {
        <p class="notice">
            <span>{text}</span>
            <button on:click=move |_| on_press.run(())>{action}</button>
        </p>
    }
}

fn describe(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => "O navegador bloqueou o armazenamento: o progresso não será salvo.",
        Trouble::Full => "Sem espaço para salvar. Exporte o histórico, em Estatísticas.",
        Trouble::Damaged => "Alguns dados salvos estavam danificados e foram guardados à parte.",
        Trouble::Newer => "Seus dados são de uma versão mais nova. Atualize a página para salvar.",
    }
}
