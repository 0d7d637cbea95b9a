use leptos::html::Button;
use leptos::prelude::*;

use crate::platform::dom;
use crate::ui::{Icon, icon};

/// NOVA PARTIDA. It takes the focus when it appears, since the field is disabled by then.
#[component]
pub fn NewGameButton(
    on_press: impl Fn() + Send + 'static,
    #[prop(default = "new-game")] class: &'static str,
) -> impl IntoView {
    let button = NodeRef::<Button>::new();
    button.on_load(|button| dom::focus_in_place(&button));
    view! {
        <button class=class node_ref=button on:click=move |_| on_press()>
            <Icon path=icon::REFRESH />
            "NOVA PARTIDA"
        </button>
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::Screen;

    #[test]
    fn it_is_named_by_its_text_alone() {
        let screen = Screen::of(|| view! { <NewGameButton on_press=|| () /> });
        assert_eq!(screen.button("NOVA PARTIDA"), Some(true));
        assert_eq!(screen.attrs("button svg", "aria-hidden"), ["true"]);
    }
}
