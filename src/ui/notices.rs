use leptos::prelude::*;

use super::dialog::Dialog;
use super::keyed::Keyed;
use super::overlays::{Overlays, Panel, use_overlays};
use crate::services::use_services;

/// What follows any page: a strip of notices, and the text that could not be shared.
#[component]
pub fn Notices() -> impl IntoView {
    let (store, overlays @ Overlays { text_to_copy, tip, .. }) =
        (use_services().store, use_overlays());
    view! {
        <div class="notices" role="status">
            <Keyed value=move || store.notice() let:text>
                <p class="notice">
                    {text} <button on:click=move |_| store.dismiss_notice()>"ENTENDI"</button>
                </p>
            </Keyed>
            <Keyed value=move || tip.get() let:text>
                <p class="notice tip">
                    {text}
                    <button aria-haspopup="dialog" on:click=move |_| overlays.open(Panel::MakeCopy)>
                        "FAZER CÓPIA"
                    </button> <button on:click=move |_| tip.set(None)>"DEPOIS"</button>
                </p>
            </Keyed>
        </div>
        <Keyed value=move || text_to_copy.get() let:text>
            <Dialog title="Copie o texto" on_close=move || text_to_copy.set(None)>
                <label>
                    "Não deu para compartilhar. Selecione e copie:"
                    <textarea readonly rows="10" translate="no">
                        {text}
                    </textarea>
                </label>
            </Dialog>
        </Keyed>
    }
}
