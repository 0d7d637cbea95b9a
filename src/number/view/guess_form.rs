use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Input;
use leptos::prelude::*;

use crate::number::state::NumberState;
use crate::platform::dom::on_page_key;
use crate::ui::keep_focus;

#[component]
pub fn GuessForm(state: NumberState) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let is_over = Memo::new(move |_| state.is_over());

    Effect::new(move || {
        // Another range or mode is another round too.
        state.range();
        if let Some(field) = field.get().filter(|_| !is_over.get()) {
            // A disabled field takes no focus, and the attribute may not have caught up yet.
            field.set_disabled(false);
            _ = field.focus();
        }
    });
    Effect::new(move || {
        let (text, Some(field)) = (state.typed.get(), field.get()) else { return };
        if field.value() != text {
            field.set_value(&text);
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

    let read = move || field.get().inspect(|field| state.typed.set(field.value()));
    let send = move || {
        read().inspect(|field| _ = field.focus());
        state.send();
    };
    // A form whose button is disabled ignores Enter, and an early guess would run into the next.
    let send_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            (!event.repeat()).then(send);
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send();
    };

    view! {
        <form class="guess-form" on:submit=submit>
            <input
                node_ref=field
                type="text"
                inputmode="numeric"
                enterkeyhint="send"
                autocomplete="off"
                placeholder="Digite o palpite"
                aria-label=move || format!("Digite o palpite, de 1 a {}", state.range().max())
                disabled=move || is_over.get()
                on:input=move |_| _ = read()
                on:keydown=send_on_enter
            />
            <button
                class="primary"
                disabled=move || is_over.get() || state.round().is_none()
                on:mousedown=keep_focus
            >
                "ENVIAR"
            </button>
        </form>
    }
}
