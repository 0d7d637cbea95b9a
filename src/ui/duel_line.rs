use leptos::prelude::*;
use leptos::task::spawn_local;
use rules::page::message::{Panel, Scene};

use super::keep_focus;
use crate::platform::dom::has_open_dialog;
use crate::services::use_services;

/// Time for the last guess to show before a dialog covers it.
const PAUSE_MILLIS: u32 = 900;

/// The score to beat. Once the game is over, a duel's link opens all the games side by side.
#[component]
pub fn DuelLine(
    to_beat: String,
    is_over: bool,
    is_from_link: bool,
    scene: impl Fn() -> Scene + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let services = use_services();
    let open = move || services.open_panel(Panel::Duel, scene());
    if is_over && is_from_link {
        let hash = services.platform.hash();
        spawn_local(async move {
            services.platform.sleep(PAUSE_MILLIS).await;
            if services.platform.hash() == hash && !has_open_dialog() {
                open();
            }
        });
    }

    let peek = move || {
        view! { <button class="peek" aria-haspopup="dialog" on:mousedown=keep_focus on:click=move |_| open()>"SÓ OLHAR"</button> }
    };
    view! {
        <b class="to-beat">{to_beat}</b>
        {(!is_over).then(peek)}
    }
}
