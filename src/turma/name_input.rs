use leptos::html::Input;
use leptos::prelude::*;

use crate::services::use_services;

/// A name field. It has no `maxlength`, which counts UTF-16 units and could split an emoji.
#[component]
pub fn NameInput(
    placeholder: &'static str,
    limit: usize,
    text: RwSignal<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let platform = use_services().platform;
    view! {
        <input
            node_ref=node_ref
            type="text"
            autocomplete="off"
            placeholder=placeholder
            aria-label=format!("{placeholder}, com até {limit} letras")
            prop:value=text
            on:input=move |event| text.set(platform.device().normalize(&event_target_value(&event)))
        />
    }
}
