use leptos::prelude::*;

use super::keyed::Keyed;
use super::overlays::{Overlays, Panel, use_overlays};
use crate::services::use_services;

/// The strip that follows any page. It has one notice at a time, and trouble with storage comes
/// first.
#[component]
pub fn Notices() -> impl IntoView {
    let store = use_services().store;
    let overlays @ Overlays { tip, .. } = use_overlays();
    view! {
        <div class="notices" role="status">
            <Keyed value=move || store.raw.notice.text() let:text>
                <p class="notice">
                    {text} <button on:click=move |_| store.raw.notice.dismiss()>"ENTENDI"</button>
                </p>
            </Keyed>
            <Keyed value=move || tip.get().filter(|_| store.raw.notice.text().is_none()) let:text>
                <p class="notice tip">
                    {text}
                    <button aria-haspopup="dialog" on:click=move |_| overlays.open(Panel::MakeCopy)>
                        "FAZER CÓPIA"
                    </button> <button on:click=move |_| tip.set(None)>"DEPOIS"</button>
                </p>
            </Keyed>
        </div>
    }
}
