use leptos::ev::MouseEvent;
use leptos::html::Button;
use leptos::prelude::*;

use super::{Icon, ignore_held_enter};

#[component]
pub fn NewGameButton(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let button = NodeRef::<Button>::new();
    Effect::new(move || {
        if let Some(button) = button.get().filter(|_| takes_focus) {
            _ = button.focus();
        }
    });

    // A request can fail between the two clicks of a double click, which brings the button back.
    let press = move |event: MouseEvent| {
        if event.detail() != 2 {
            on_press.run(());
        }
    };

    view! {
        <button class="new-game" node_ref=button on:click=press on:keydown=ignore_held_enter>
            {Icon::REFRESH.view()}
            "NOVA PARTIDA"
        </button>
    }
}
