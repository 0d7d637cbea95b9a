use leptos::prelude::*;

use super::{Panel, PanelButton, Text, use_overlays};
use crate::services::use_services;

/// The strip that follows any page. It has one notice at a time, and trouble with storage comes
/// first.
#[component]
pub fn Notices() -> impl IntoView {
    let trouble = use_services().store.raw.notice;
    let tip = use_overlays().tip;

    view! {
        <div class="notices" role="status">
            <Show when=move || trouble.text().is_some()>
                <p class="notice">
                    <Text text=move || trouble.text().unwrap_or_default() />
                    <button on:click=move |_| trouble.dismiss()>"ENTENDI"</button>
                </p>
            </Show>
            <Show when=move || tip.read().is_some() && trouble.text().is_none()>
                <p class="notice tip">
                    {tip.get().unwrap_or_default()}
                    <PanelButton panel=Panel::MakeCopy>"FAZER CÓPIA"</PanelButton>
                    <button on:click=move |_| tip.set(None)>"DEPOIS"</button>
                </p>
            </Show>
        </div>
    }
}
