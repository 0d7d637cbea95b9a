use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::number::state::{NumberState, Phase};
use crate::ui::{ignore_held_enter, on_page_key};

#[component]
pub fn GuessForm(state: NumberState) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let is_over = Memo::new(move |_| state.is_over());

    Effect::new(move || {
        // A new range is a new round too.
        state.range();
        if let Some(field) = field.get().filter(|_| !is_over.get()) {
            // A disabled field takes no focus, and the attribute may not have caught up yet.
            field.set_disabled(false);
            _ = field.focus();
        }
    });

    // A digit finds the field wherever the focus is.
    Effect::new(move || {
        let Some(field) = field.get() else { return };
        on_page_key(move |event| {
            if matches!(event.key().as_bytes(), [b'0'..=b'9']) {
                _ = field.focus();
            }
        });
    });

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get() else { return };
        if state.submit(&field.value()) {
            field.set_value("");
        }
        _ = field.focus();
    };

    view! {
        <form class="guess-form" on:submit=submit on:keydown=ignore_held_enter>
            <input
                node_ref=field
                type="text"
                inputmode="numeric"
                enterkeyhint="send"
                autocomplete="off"
                placeholder="Digite o palpite"
                aria-label=move || format!("Digite o palpite, de 1 a {}", state.range().max())
                disabled=move || is_over.get()
            />
            <button class="primary" disabled=move || state.phase() != Phase::Playing>
                "ENVIAR"
            </button>
        </form>
    }
}
