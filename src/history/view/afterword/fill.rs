use leptos::html::Div;
use leptos::prelude::*;
use rules::mode::Mode;

use crate::platform::dom;

/// Moves its children to the `Slot` of that name in the game of `mode`. `<Portal>` would too, but
/// renders nothing under plain `cargo test`.
#[component]
pub fn Fill(
    mode: Mode,
    name: &'static str,
    /// Its main action does, unless the player has gone on to something else.
    #[prop(optional)]
    takes_focus: bool,
    children: Children,
) -> impl IntoView {
    let content = NodeRef::<Div>::new();
    content.on_load(move |content| {
        let slot = format!("main.{} [data-slot={name}]", mode.page().name());
        if let Some(slot) = dom::find(&slot) {
            slot.replace_children_with_node_1(&content);
        }
        if takes_focus && dom::find(".result:focus, .new-game:focus").is_some() {
            dom::focus(&format!("{slot} .primary"));
        }
    });
    view! { <div hidden><div node_ref=content>{children()}</div></div> }
}
