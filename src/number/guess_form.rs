use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;
use rules::number::{Guess, Range};

use crate::platform::dom::on_page_key;
use crate::services::{on_change, use_services};
use crate::ui::{keep_focus, without_reload};

#[component]
pub fn GuessForm(
    range: RwSignal<Range>,
    disabled: Memo<bool>,
    /// While it is false ENVIAR is disabled, but the player may type, and Enter still sends.
    can_send: impl Fn() -> bool + Send + Sync + 'static,
    on_guess: impl Fn(Guess) + Copy + Send + 'static,
    /// The field's text, for a page that needs to know it.
    #[prop(optional)]
    text: RwSignal<String>,
) -> impl IntoView {
    let services = use_services();
    let field = NodeRef::<Input>::new();
    let has_sent = StoredValue::new(false);

    let send = move || {
        // The second half of a double tap finds the field empty, and must not wipe the hint.
        if text.read().is_empty() && has_sent.get_value() {
            return;
        }
        has_sent.set_value(true);
        let guess = Guess::parse(&text.read());
        // What is not a number stays, for the player to mend.
        if guess != Guess::NotWhole {
            text.set(String::new());
        }
        on_guess(guess);
    };

    // What was typed before the app started: a line for each Enter, then the field's text.
    let early = services.take_early_typing();
    let (sent, typed) = early.rsplit_once('\n').unwrap_or(("", &early));
    sent.lines().map(Guess::parse).for_each(on_guess);
    text.set(typed.into());

    Effect::new(move || {
        let text = text.get();
        if let Some(field) = field.get().filter(|field| field.value() != text) {
            field.set_value(&text);
        }
    });

    let focus = move || {
        if let Some(field) = field.get() {
            // A disabled field takes no focus, and the attribute may not have caught up yet.
            field.set_disabled(disabled.get());
            _ = field.focus();
        }
    };
    // Each round starts with the focus here, and ends with the field empty.
    Effect::new(move || {
        range.track();
        has_sent.set_value(false);
        if disabled.get() {
            text.set(String::new());
        }
        focus();
    });
    on_change(services.store.erased, move || text.set(String::new()));
    field.on_load(move |_| {
        on_page_key(move |event| {
            if matches!(event.key().as_bytes(), [b'0'..=b'9']) {
                focus();
            }
        });
    });

    // A form whose button is disabled ignores Enter. Handle the key here, or a guess typed while
    // the secret loads would stay in the field and be joined to the next one.
    let send_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            send();
        }
    };
    let submit = move || {
        focus();
        send();
    };
    view! {
        <form class="guess-form" on:submit=without_reload(submit)>
            <input
                node_ref=field
                type="text"
                inputmode="numeric"
                enterkeyhint="send"
                autocomplete="off"
                placeholder="Digite o palpite"
                aria-label=move || format!("Digite o palpite, de {}", range.get())
                disabled=move || disabled.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=send_on_enter
            />
            <button
                class="primary"
                disabled=move || !can_send() || disabled.get()
                on:mousedown=keep_focus
            >
                "ENVIAR"
            </button>
        </form>
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::Screen;

    fn form(is_disabled: bool, can_send: bool) -> Screen {
        Screen::of(|| {
            let range = RwSignal::new(Range::ALL[0]);
            let disabled = Memo::new(move |_| is_disabled);
            view! { <GuessForm range disabled can_send=move || can_send on_guess=|_| () /> }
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
            assert_eq!(
                [
                    !screen.has("input[disabled]"),
                    screen.button("ENVIAR").unwrap()
                ],
                usable
            );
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
