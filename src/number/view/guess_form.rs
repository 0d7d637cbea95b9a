use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Input;
use leptos::prelude::*;

use crate::platform::dom::on_page_key;
use crate::ui::keep_focus;

#[component]
pub fn GuessForm(
    text: RwSignal<String>,
    max: impl Fn() -> u16 + Copy + Send + Sync + 'static,
    disabled: Memo<bool>,
    /// While it is false ENVIAR is disabled, but the player may type, and Enter still sends.
    can_send: impl Fn() -> bool + Send + Sync + 'static,
    on_guess: impl Fn() + Copy + Send + 'static,
) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    // A memo, since an effect that reads a memo and then its source can miss a change.
    let is_blocked = Memo::new(move |_| disabled.get() || !can_send());
    let focus = move || {
        if let Some(field) = field.get() {
            // A disabled field takes no focus, and the attribute may not have caught up yet.
            field.set_disabled(disabled.get());
            _ = field.focus();
        }
    };
    Effect::new(move || {
        // Another range is another round too.
        max();
        focus();
    });
    // A digit finds the field wherever the focus is.
    field.on_load(move |_| {
        on_page_key(move |event| {
            if matches!(event.key().as_bytes(), [b'0'..=b'9']) {
                focus();
            }
        });
    });

    // A form whose button is disabled ignores Enter, and an early guess would run into the next.
    let send_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            on_guess();
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        focus();
        on_guess();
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
                aria-label=move || format!("Digite o palpite, de 1 a {}", max())
                disabled=move || disabled.get()
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=send_on_enter
            />
            <button class="primary" disabled=move || is_blocked.get() on:mousedown=keep_focus>
                "ENVIAR"
            </button>
        </form>
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::native::{Screen, start_runtime};

    fn form(disabled: bool, can_send: bool) -> Screen {
        start_runtime();
        let text = RwSignal::default();
        Screen::of(|| {
            view! {
                <GuessForm
                    text
                    max=|| 20
                    disabled=Memo::new(move |_| disabled)
                    can_send=move || can_send
                    on_guess=|| ()
                />
            }
        })
    }

    #[test]
    fn the_field_can_be_open_while_the_button_waits() {
        for (disabled, can_send, usable) in [
            (false, true, [true, true]),
            (false, false, [true, false]),
            (true, true, [false, false]),
        ] {
            let screen = form(disabled, can_send);
            assert_eq!([!screen.has("input[disabled]"), screen.button("ENVIAR").unwrap()], usable);
        }
    }

    #[test]
    fn the_field_names_its_range_and_asks_for_the_numeric_keypad() {
        let screen = form(false, true);
        assert_eq!(
            screen.attrs("[inputmode=numeric]", "aria-label"),
            ["Digite o palpite, de 1 a 20"]
        );
    }
}
